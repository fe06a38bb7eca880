import { expect } from "@playwright/test";
import { Rules } from "sto";
import { button, open, storedGame, test, youLead } from "./support.js";

async function expectTableToMatchGame(page) {
  const game = await storedGame(page);
  const held = await page
    .locator("#hand button")
    .evaluateAll((all) => all.map((b) => b.dataset.card));
  expect(held.sort()).toEqual(game.hand(0).map(String).sort());
  await expect(page.locator("#total")).toHaveText(String(game.total).replace("-", "−"));
  return game;
}

/** Plays the first card, or goes on, until the result is shown. */
async function playToTheEnd(page, press) {
  const next = page.locator("#hand [aria-disabled=false], #status.waiting").first();
  for (;;) {
    await expect(next).toBeVisible();
    const game = await expectTableToMatchGame(page);
    if (game.isOver) return game;
    await press(page.locator(game.phase === "play" ? "#hand button" : "#proceed").first());
    if (await page.locator("#chooser").isVisible()) await press(page.locator("#announce"));
  }
}

async function expectResult(page, game) {
  const yours = page.locator("#result .yours td");
  await expect(yours.first()).toBeVisible();
  await expect(yours.first()).toHaveText(String(game.place(0)));
  await expect(page.locator("#standings tbody tr")).toHaveCount(game.players);
}

test("sto32 is set up and played to the end with the mouse", async ({ page }) => {
  await open(page);
  await page.getByRole("radio", { name: "Sto with 32 cards" }).check();
  await page.getByRole("slider", { name: "Players" }).fill("5");
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Deal").click();

  const game = await playToTheEnd(page, (target) => target.click());
  expect([game.rules.equals(new Rules("sto32")), game.players, game.round]).toEqual([true, 5, 3]);
  await expectResult(page, game);
  await expect(page.locator("#result .yours td").last()).toHaveText(String(game.penalty(0)));

  await page.locator("#again").click();
  await expect(page.locator("#caption")).toHaveText("Sto with 32 cards · round 1 of 3");
  await expect.poll(async () => (await storedGame(page)).round).toBe(1);
});

test("sto52 is played to the end with the Enter key alone", async ({ page }) => {
  await open(page);
  await page.keyboard.press("Enter");
  const game = await playToTheEnd(page, () => page.keyboard.press("Enter"));
  expect(game.rules.equals(new Rules("sto52"))).toBe(true);
  await expectResult(page, game);
});

test("once you are out, you may skip to the result, or take the bust back", async ({ page }) => {
  const record = youLead("sto52", 3, "10H 9D");
  for (const move of ["10H", "AC=100", "10C"]) record.play(move);
  await open(page, record);
  await button(page, /9 of diamonds, adds 9, makes 109, bust/).click();
  await expect(page.locator("#status")).toHaveText("You bust with 109! You are out.");
  await button(page, "Skip to the result").click();
  await expect(page.locator("#verdict")).toHaveText("You lose this time");
  await expectResult(page, await storedGame(page));
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await expect(page.locator("#total")).toHaveText("100");
});
