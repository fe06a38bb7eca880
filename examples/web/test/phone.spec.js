import { expect } from "@playwright/test";
import { open, test, yourTurn, youLead } from "./support.js";

test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, locale: "uk" });

/** What scrolls sideways, or reaches past an edge of the screen. */
function overflowing() {
  const scrollers = [...document.querySelectorAll("html, dialog[open]")];
  const parts = [...document.querySelectorAll("button, .seat, #centre > *")];
  return [
    ...scrollers.filter((part) => part.scrollWidth > part.clientWidth),
    ...parts.filter((part) => {
      const { left, right } = part.getBoundingClientRect();
      return left < 0 || right > innerWidth;
    }),
  ].map((part) => part.id || part.className || part.tagName);
}

const TABLES = [
  ["sto32", 3],
  ["sto32", 32],
  ["one-hundred", 6],
  ["ninety-nine", 12],
];
for (const [preset, players] of TABLES) {
  test(`${preset} for ${players} fits the width of a phone, dialogs too`, async ({ page }) => {
    await open(page, youLead(preset, players));
    await yourTurn(page);
    await page.locator("#hint").tap();
    expect(await page.evaluate(overflowing)).toEqual([]);
    for (const control of ["#rules", "#new-game"]) {
      await page.locator(control).tap();
      expect(await page.evaluate(overflowing)).toEqual([]);
      await page.locator("dialog[open] .close").tap();
    }
  });
}

test("the end of a round fits the width of a phone", async ({ page }) => {
  const record = youLead("one-hundred", 6);
  while (record.game.phase === "play") record.play(record.game.legalMoves().at(-1));
  await open(page, record);
  await expect(page.locator("#proceed")).toHaveText("Наступний тур");
  expect(await page.evaluate(overflowing)).toEqual([]);
});
