import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { Bot, Card, Game, GameRecord, Move, Rules, View } from "sto";
import { advance, dealt, refused } from "./support.js";

const makers = {
  games: (n) => dealt("sto52", 3, n),
  "games that differ only in their key": (n) =>
    new Game("sto52", { players: 3, seed: n, dealer: 0 }),
  views: (n) => dealt().view(n),
  rules: (n) => new Rules("sto52").replace({ hand: n }),
  records: (n) => new GameRecord(new Game("sto52", { players: 3, seed: n })),
  "records' games": (n) => new GameRecord(dealt("sto52", 3, n)).game,
  bots: (n) => new Bot({ skill: n, seed: 1 }),
  "bots' seeds": (n) => new Bot({ seed: n }),
};

for (const [name, make] of Object.entries(makers)) {
  test(`deepStrictEqual tells ${name} apart`, () => {
    assert.deepStrictEqual(make(1), make(1));
    assert.notDeepStrictEqual(make(1), make(2));
  });
}

test("a comparison sees the game as it is now", () => {
  const [game, twin] = [dealt(), dealt()];
  advance(game);
  assert.notDeepStrictEqual(game, twin);
  advance(twin);
  assert.deepStrictEqual(game, twin);
});

test("structuredClone gives the data that loads the object again", () => {
  const game = dealt();
  const record = new GameRecord(new Game("sto32", { players: 3 }));
  record.deal();
  assert.deepStrictEqual(Game.load(structuredClone(game).bytes), game);
  assert.deepStrictEqual(View.load(structuredClone(game.view(1)).bytes), game.view(1));
  assert.deepStrictEqual(Rules.parse(structuredClone(game.rules).text), game.rules);
  assert.deepStrictEqual(GameRecord.parse(structuredClone(record).text), record);
  assert.deepStrictEqual(Object.keys(structuredClone(game.view(1))), ["bytes"]);
});

test("an entry of the JSON's legal moves is a move", () => {
  const game = dealt("ninety-nine");
  const entries = JSON.parse(JSON.stringify(game)).legal_moves;
  assert.deepEqual(
    entries.map((entry) => new Move(entry)),
    game.legalMoves(),
  );
  game.play(entries.at(-1));
  assert.equal(game.total, entries.at(-1).total);
});

test("a move or a card as data is checked like any other", () => {
  assert.equal(new Card(structuredClone(new Card("QH"))), new Card("QH"));
  for (const bare of [{ card: "QH" }, structuredClone(new Card("QH"))]) {
    assert.deepEqual(new Move(bare), new Move("QH"));
  }
  refused("bad_card", () => new Move({ card: "1H", total: 1 }));
  refused("range", () => new Move({ card: "QH", total: 1.5 }));
  assert.throws(() => new Move({ card: "QH", total: "3" }), TypeError);
  assert.throws(() => new Card(new Move("QH=3")), TypeError);
});

test("a worker takes a view, and its move is played", async () => {
  const game = dealt();
  const code = `
    const { parentPort, workerData } = require("node:worker_threads");
    import(workerData.sto).then(({ View }) =>
      parentPort.postMessage(View.load(workerData.view.bytes).chooseMove("medium")));`;
  const workerData = {
    sto: new URL("../dist/index.js", import.meta.url).href,
    view: game.view(game.turn),
  };
  const [move] = await once(new Worker(code, { eval: true, workerData }), "message");
  const expected = game.chooseMove("medium");
  game.apply(game.turn, move);
  assert.deepEqual(game.pile()[0].move, expected);
});
