import { expect } from "@playwright/test";
import {
  after,
  atTheLimit,
  button,
  gameWhere,
  houseRules,
  open,
  outEarly,
  yourTurn,
  playUntil,
  status,
  storedGame,
  test,
  youLead,
} from "./support.js";

const finished = (rules, players, holds) =>
  gameWhere(rules, players, (game) => game.isOver && holds(game));
const places = (game) =>
  Array.from({ length: game.players }, (_, seat) => game.place(seat)).join("");

const OUTCOMES = [
  [
    "1431",
    "You share the win!",
    "Fox loses, with # penalty points. You and Owl tie for first place, and share the win.",
  ],
  [
    "3312",
    "You lose this time",
    "You and Fox tie for the most penalty points, #, so they share the loss. Bear wins.",
  ],
  ["2413", "You are safe, in place 2", "Fox loses, with # penalty points. Bear wins."],
];
for (const [order, verdict, outcome] of OUTCOMES) {
  test(`the result of sto32 names who lost and won, with places ${order}`, async ({ page }) => {
    const record = finished("sto32", 4, (game) => places(game) === order);
    await open(page, record);
    await expect(page.locator("#verdict")).toHaveText(verdict);
    await expect(page.locator("#outcome")).toHaveText(outcome.replace("#", record.game.penalty(1)));
  });
}

test("the result explains a tie of everyone", async ({ page }) => {
  await open(
    page,
    finished("sto32", 3, (game) => places(game) === "111"),
  );
  await expect(page.locator("#outcome")).toContainText("so everyone loses");
});

test("a long result keeps the winner's row, the last and yours", async ({ page }) => {
  await open(
    page,
    finished("ninety-nine", 12, (game) => game.place(0) === 8),
  );
  await expect(page.locator("#standings td:first-child")).toHaveText(["1", "2", "3", "8", "12"]);
  await expect(page.locator("#outcome")).toContainText("and 8 others are out");
});

/** Opens the rules while the card is still in the air. */
async function playAndOpenRules(page, record) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, record);
  await button(page, /9 of diamonds/).focus();
  await page.evaluate(() => {
    document.activeElement.click();
    document.querySelector("#rules").click();
  });
  await expect(status(page)).toContainText(/You (bust|are out)/);
  await page.keyboard.press("Escape");
}

test("a game that ends behind the rules shows its result when they close", async ({ page }) => {
  await playAndOpenRules(page, atTheLimit(houseRules("base = sto52", "after_bust = end")));
  await expect(page.locator("#verdict")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Result")).toBeFocused();
});

test("a round that ends behind the rules leaves the focus on the way on", async ({ page }) => {
  await playAndOpenRules(page, atTheLimit(houseRules("base = sto52", "lives = 2")));
  await expect(button(page, "Next round")).toBeFocused();
});

test("once you are out, you watch the rest, and may take the bust back", async ({ page }) => {
  const record = outEarly();
  await open(page, record);
  await expect(page.locator("#log li").nth(record.length + 2)).toBeAttached();
  await button(page, "Undo").click();
  await yourTurn(page);
});

test("skipping to the result leaves the page drawing, even with the best bots", async ({
  page,
}) => {
  const rules = houseRules("base = sto32", "scoring = lives", "lives = 2");
  await open(
    page,
    gameWhere(rules, 8, (game) => game.lives(0) === 0 && game.place(0) === 8),
    100,
  );
  // Work that never yields would show the log at two lengths only: before it and after it.
  const lengths = await button(page, "Skip to the result").evaluate(async (skip) => {
    const seen = new Set();
    skip.click();
    while (!document.querySelector("#result").open) {
      seen.add(document.querySelector("#log").children.length);
      await new Promise(requestAnimationFrame);
    }
    return seen.size;
  });
  expect(lengths).toBeGreaterThan(2);
  expect((await storedGame(page)).isOver).toBe(true);
  await expect(page.locator("#verdict")).toHaveText("You lose this time");
});

test("the log keeps every step, with its reversals and knock-outs", async ({ page }) => {
  const record = playUntil(after(youLead("sto52", 3, "4C"), "4C"));
  await open(page, record);
  await expect(page.locator("#log li")).toHaveCount(record.length);
  await expect(page.locator("#log li").nth(-2)).toContainText("Play reverses.");
  await expect(page.locator("#log li").first()).toContainText(/with \d+! \w+ (is|are) out\./);
});

test("the log tells penalties", async ({ page }) => {
  const record = playUntil(youLead("sto32", 3), (game) => game.phase === "deal");
  await open(page, record);
  await expect(page.locator("#log li").first()).toContainText(
    `That costs ${record.game.total - 100} penalty`,
  );
});
