import { expect } from "@playwright/test";
import { Rules } from "sto";
import { button, open, storedGame, test } from "./support.js";

async function openEditor(page) {
  await page.locator("#new-game").click();
  await page.locator("#write-rules").click();
  return page.locator("#house-text");
}

/** What follows a line of `base = sto52`, the place to mark, and the fault in each language. */
const FAULTS = [
  [
    "lmit = 99",
    "lmit",
    "Line 2: a line starts with “base”,",
    "Рядок 2: на початку рядка має бути «base»,",
  ],
  [
    "# 🃏 мої\nlimit = 1000",
    "1000",
    "Line 3: expected a number from 1 to 999.",
    "Рядок 3: тут має бути число від 1 до 999.",
  ],
  ["hand =", "", "from 1 to 25, or “all”.", "від 1 до 25 або «all»."],
  ["bust = <b>", "<b>", "expected “any” or “forced”.", "має бути «any» або «forced»."],
  ["hand = 3 cards", "cards", "should end here", "кінець рядка"],
  ["hand = 3\nhand = 4", "hand", "already given on line 2", "вже вказано в рядку 2"],
  [
    "rounds = 2",
    "rounds = 2",
    "only with “scoring = penalty”",
    "лише разом із «scoring = penalty»",
  ],
  ["opening = spare", "opening = spare", "needs “hand = all”", "разом із «hand = all»"],
  ["hand = all\nopening = card", "opening = card", "needs a stock", "потрібна колода"],
  ["hand = 20", "hand = 20", "at most 17", "щонайбільше 17"],
  ["card X = add 1", "X", "expected a card", "має бути карта"],
  [
    "deck = 32\ncard 2S = add 1",
    "2S",
    "the deck of 32 has no 2 of spades",
    "двійка пік не входить",
  ],
  [
    "limit = 99",
    "limit = 99",
    "Warning. Line 2: the 10 of clubs always goes over",
    "Застереження. Рядок 2: десятка треф завжди",
  ],
  ["card T = add 1", "T", "Warning. Line 2: a Latin T", "латинська T"],
];

for (const [language, locale] of ["en", "uk"].entries()) {
  test.describe(locale, () => {
    test.use({ locale });

    test("faults and warnings are marked in place, and put into words", async ({ page }) => {
      await open(page);
      const editor = await openEditor(page);
      for (const [lines, place, ...messages] of FAULTS) {
        await editor.fill(`base = sto52\n${lines}`);
        const isWarning = messages[0].startsWith("Warning");
        await expect.soft(page.locator("#faults")).toContainText(messages[language]);
        await expect
          .soft(page.locator(isWarning ? "mark.warning" : "mark.error"))
          .toHaveText(place);
        await expect(page.locator("#house-use")).toBeEnabled({ enabled: isWarning });
      }
    });
  });
}

test("house rules are played, and their text is kept as it was typed", async ({ page }) => {
  const text = "base = sto52  # <img src=x> ours\nplayers = 2 to 3\nHand=2\nlead = loser\n";
  await open(page);
  await (await openEditor(page)).fill(text);
  await button(page, "Use them").click();
  await expect(page.getByRole("radio", { name: "House rules" })).toBeChecked();
  await button(page, "Deal").click();
  await expect(page.locator("#hand button")).toHaveCount(2);
  const game = await storedGame(page);
  expect([game.rules.equals(Rules.parse(text)), game.players]).toEqual([true, 3]);

  await page.reload();
  await expect(await openEditor(page)).toHaveValue(text);
});
