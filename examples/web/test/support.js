import { test as base, expect } from "@playwright/test";
import { Card, Game, GameRecord } from "sto";

/** Any test fails if its page logs an error or asks another site for anything. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(baseURL)) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** A record in which you lead, holding these cards first. */
export function youLead(preset, players, yours = "") {
  const record = new GameRecord(new Game(preset, { players, seed: 1, dealer: players - 1 }));
  const cards = yours
    .split(" ")
    .filter(Boolean)
    .map((text) => new Card(text));
  const deck = record.game.rules.deck.filter((card) => !cards.includes(card));
  for (const [i, card] of cards.entries()) deck.splice(i * players, 0, card);
  record.deal(deck);
  return record;
}

/** Opens the page at the fast pace, with a game that a reload does not put back. */
export async function open(page, record) {
  const game = typeof record === "string" ? record : JSON.stringify({ level: "easy", record });
  await page.addInitScript((json) => {
    if (localStorage.length > 0) return;
    localStorage.setItem("sto.fast", "true");
    if (json) localStorage.setItem("sto.game", json);
  }, record && game);
  await page.goto("/");
}

export async function storedGame(page) {
  const json = await page.evaluate(() => localStorage.getItem("sto.game"));
  return GameRecord.parse(JSON.parse(json).record).game;
}

export const button = (page, name) => page.getByRole("button", { name });
export const yourTurn = (page) =>
  expect(page.locator("#hand [aria-disabled=false]").first()).toBeVisible();
