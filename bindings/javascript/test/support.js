import assert from "node:assert/strict";
import { Card, Game, StoError } from "sto";

export const texts = (list) => list.map(String);

/** Asserts that a call throws a StoError with this status, and returns the error. */
export function refused(status, call) {
  let caught;
  assert.throws(call, (error) => (caught = error) instanceof StoError);
  assert.equal(caught.status, status);
  return caught;
}

export function dealt(rules = "sto52", players = 3, seed = 1) {
  const game = new Game(rules, { players, seed });
  game.deal();
  return game;
}

/** The deck with some cards moved to its top. */
export function stack(rules, top) {
  const cards = top.split(" ").map((text) => new Card(text));
  return [...cards, ...rules.deck.filter((card) => !cards.includes(card))];
}

/** A game of three in which seats 0, 1 and 2 are dealt `top` in turn, and seat 0 leads. */
export function stacked(rules, top) {
  const game = new Game(rules, { players: 3, seed: 1, dealer: 2 });
  game.deal(stack(game.rules, top));
  return game;
}

/** Takes one step in a game, or in a record whose game is `table`. */
export function advance(player, table = player) {
  if (table.phase === "deal") player.deal();
  else player.play(table.chooseMove("easy", { seed: table.step }));
}
