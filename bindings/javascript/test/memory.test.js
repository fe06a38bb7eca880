import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Batch, Bot, Game, GameRecord, Rules } from "sto";
import { Resident } from "../dist/resident.js";
import { c } from "../dist/wasm.js";
import { advance, dealt, refused } from "./support.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function liveBytes() {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Where the used part of the library's memory ends. Its size would hide a small leak. */
function libraryBytes() {
  const address = c.malloc(2 ** 20);
  c.free(address);
  return address;
}

/** The loops are synchronous, so no finalizer could help. */
function assertNoLeak(makeAndDrop) {
  for (let i = 0; i < 3000; i++) makeAndDrop(i);
  const [library, live] = [libraryBytes(), liveBytes()];
  for (let i = 0; i < 20000; i++) makeAndDrop(i);
  assert.ok(libraryBytes() - library < 1e5);
  assert.ok(liveBytes() - live < 1e6);
}

test("dropped games, views and rules leave nothing behind", () => {
  assertNoLeak((seed) => {
    const game = dealt(Rules.parse("base = sto52").replace({ hand: 3 }), 3, seed);
    Game.load(game.copy().view(0).sample(seed).save());
  });
});

test("refused calls leave nothing behind", () => {
  const rules = new Rules("sto52");
  const save = dealt().view().save();
  assertNoLeak(() => {
    refused("bad_rules", () => rules.replace({ hand: 99 }));
    refused("bad_rules", () => Rules.parse("base = sto53"));
    refused("range", () => new Bot({ press: 101 }));
    refused("view", () => Game.load(save));
  });
});

test("dropped records leave nothing behind, and a kept one stays whole", () => {
  const kept = new GameRecord(dealt());
  const { game } = kept;
  kept.swap(game.hand(0)[0], game.stock()[0]);
  kept.setTag("name", " Bob\n");
  kept.setComment(1, "  # odd  \n\nlines ");
  const notes = () => [kept.tags(), kept.comment(1), kept.key, kept.overrides];
  const before = notes();
  for (let i = 0; i < 5; i++) advance(kept, game);
  const last = game.save();
  kept.undo();
  const text = String(kept);

  assertNoLeak((seed) => new GameRecord(new Game("sto32", { players: 3, seed })).deal());
  assert.deepEqual([game.step, notes()], [6, before]);
  assert.equal(String(kept), text);
  kept.redo();
  assert.deepEqual(game.save(), last);
});

test("dropped bots leave nothing behind, and a kept one goes on thinking", () => {
  const game = dealt("sto32");
  const [kept, twin] = [0, 1].map(() => new Bot({ effort: 400, press: 50, seed: 2 }));
  const slicesLeft = (bot) => (bot.think(10) ? 1 + slicesLeft(bot) : 0);
  for (const bot of [kept, twin]) {
    bot.start(game);
    assert.ok(bot.think(100));
  }
  const expected = [twin.move(), slicesLeft(twin), twin.move()];
  advance(game);
  assertNoLeak((seed) => new Bot({ seed }));
  assert.deepEqual([kept.move(), slicesLeft(kept), kept.move()], expected);
});

test("a dropped batch is freed", async () => {
  const sizes = [];
  for (let i = 0; i < 30; i++) {
    new Batch("sto32", { players: 3, games: 5000 }).reset();
    collectGarbage();
    await setImmediate();
    sizes.push(c.memory.buffer.byteLength);
  }
  assert.equal(sizes.at(-1), sizes[10]);
});

test("more games than there are slots take turns unharmed", () => {
  const games = Array.from({ length: 700 }, (_, seed) => dealt("sto52", 3, seed));
  for (let turn = 0; turn < 3; turn++)
    for (const game of games) advance(game, game.view(game.turn));
  for (const [seed, game] of games.entries()) {
    const alone = dealt("sto52", 3, seed);
    for (let turn = 0; turn < 3; turn++) advance(alone);
    assert.deepEqual(game, alone);
  }
});

test("50,000 objects in use are not parked again, and are freed once dropped", () => {
  let [made, held] = [0, 0];
  const make = () => (held++, ++made);
  const park = () => (held--, make);
  const live = Array.from({ length: 50000 }, () => new Resident(make, park));
  const useAll = () => live.every(({ address }) => address > 0);
  useAll();
  made = 0;
  for (let round = 0; round < 3; round++) useAll();
  assert.deepEqual([made, held], [0, 50000]);
  for (let i = 0; i < 1e6; i++) new Resident(make, park);
  assert.equal(held, 1024);
});

test("a text over its limit is refused before it is copied", () => {
  const size = c.memory.buffer.byteLength;
  const game = dealt();
  const text = "#".repeat(2 ** 28 + 1);
  const bytes = new Uint8Array(text.length);
  for (const huge of [text, bytes]) {
    assert.equal(refused("too_large", () => Rules.parse(huge)).fault.high, 65536);
    refused("too_large", () => GameRecord.parse(huge));
  }
  refused("too_large", () => Rules.parse("ї".repeat(40000)));
  refused("too_large", () => game.rules.replace({ hand: text }));
  refused("bad_rules", () => new Rules(text));
  refused("bad_move", () => game.play(text));
  refused("not_save", () => Game.load(bytes));
  bytes.set(game.save());
  refused("damaged", () => Game.load(bytes));
  assert.equal(c.memory.buffer.byteLength, size);
});

test("games and results outlive the growth of the library's memory", () => {
  const game = dealt();
  const save = game.save();
  const size = c.memory.buffer.byteLength;
  new Batch("sto32", { players: 3, games: Math.ceil(size / c.sto_game_size()) }).free();
  assert.ok(c.memory.buffer.byteLength > size);
  assert.deepEqual(Game.load(save).legalMoves(), game.legalMoves());
});
