// Jest runs this with no configuration, and again in jsdom.
/* global test, expect */
const { Card, Game, GameRecord, Rules } = require("sto");

const game = (seed) => new Game("sto52", { players: 3, seed });

test("texts, saves and the system's randomness work", () => {
  expect(new Card("Д♥")).toBe(new Card("QH"));
  expect(() => Rules.parse("base = Сто")).toThrow(/line 1: .*Сто/);
  const record = new GameRecord(game());
  record.deal();
  record.play(record.game.chooseMove("easy"));
  expect(Game.load(GameRecord.parse(String(record)).game.save()).step).toBe(2);
});

test.each([
  ["games", game],
  ["views", (n) => game(1).view(n)],
  ["records", (n) => new GameRecord(game(n))],
  ["rules", (n) => new Rules("sto52").replace({ hand: n })],
])("toEqual tells %s apart", (_, make) => {
  expect(make(1)).toEqual(make(1));
  expect(make(1)).toStrictEqual(make(1));
  expect(make(1)).not.toEqual(make(2));
});
