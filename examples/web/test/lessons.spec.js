import { expect } from "@playwright/test";
import { misfits } from "./misfits.js";
import { button, open, status, stored, test, youLead } from "./support.js";

const ANSWERS = { sto32: ["KH", "10D", "QH", "AS"], sto52: ["3D", "JC", "10S", "AS"] };

test("the first screen gives the goal, and Rules and the language work on it", async ({ page }) => {
  await open(page);
  await expect(page.locator("#welcome")).toContainText("Whoever takes the total over 100 busts");
  await expect(page.getByRole("radio")).toHaveCount(0);
  await button(page, "Українська").click();
  await expect(page.locator("#welcome")).toContainText("у того перебір");
  await button(page, "Правила").click();
  await expect(page.locator("#help")).toContainText("Рівно 100");
});

for (const locale of ["en", "uk"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 568, height: 320 } });

    for (const [variant, answers] of Object.entries(ANSWERS)) {
      test(`the lesson for ${variant} fits a small screen, and leads to a game of it`, async ({
        page,
      }) => {
        await open(page);
        await page.locator(`#welcome [data-lesson=${variant}]`).click();
        for (const [i, card] of answers.entries()) {
          await expect(page.locator("#caption")).toContainText(new RegExp(`${i + 1} \\S+ 4$`));
          await expect.poll(() => page.evaluate(misfits)).toEqual([]);
          await page.locator(`[data-card="${card}"]`).click();
          if (await page.locator("#chooser").isVisible()) await page.locator("#announce").click();
          await expect(page.locator("#proceed")).toBeVisible();
          expect(await page.evaluate(misfits)).toEqual([]);
          await page.locator("#proceed").click();
        }
        await expect(page.locator(".choice:has(:checked)")).toContainText(variant.slice(3));
        expect(await stored(page)).toBeNull();
      });
    }
  });
}

test("a wrong card is tried again, and a lesson leaves the stored game alone", async ({ page }) => {
  await open(page, youLead("sto32", 5));
  const game = await stored(page);
  await button(page, "Rules").click();
  await button(page, "Lesson").click();
  await button(page, /7 of clubs/).click();
  await expect(status(page)).toHaveText("You bust with 103! That costs 3 penalty points.");
  await button(page, "Try again").click();
  await button(page, /jack of spades/).click();
  await button(page, "Next").click();
  await button(page, /jack of clubs/).click();
  await expect(status(page)).toContainText("not what this step asks for");
  await button(page, "Try again").click();
  await button(page, /10 of diamonds/).click();
  await expect(page.locator("#log")).toContainText("Fox busts");

  await button(page, "Leave the lesson").click();
  await expect(page.locator(".seat")).toHaveCount(5);
  expect(await stored(page)).toEqual(game);
});
