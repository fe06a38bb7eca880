// Every loop here is synchronous, so no finalizer could help it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Game, GameRecord, Rules } from "sto";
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

function assertNoLeak(makeAndDrop) {
  for (let i = 0; i < 3000; i++) makeAndDrop(i);
  const [library, live] = [c.memory.buffer.byteLength, liveBytes()];
  for (let i = 0; i < 20000; i++) makeAndDrop(i);
  assert.equal(c.memory.buffer.byteLength, library);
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
    refused("view", () => Game.load(save));
  });
});

test("dropped records leave nothing behind, and a kept one stays whole", () => {
  const kept = new GameRecord(new Game("sto52", { players: 3 }));
  const { game } = kept;
  for (let i = 0; i < 5; i++) advance(kept, game);
  const last = game.save();
  kept.undo();
  const text = String(kept);

  assertNoLeak((seed) => new GameRecord(new Game("sto32", { players: 3, seed })).deal());
  assert.equal(game.step, 4);
  assert.equal(String(kept), text);
  kept.redo();
  assert.deepEqual(game.save(), last);
});

test("games and results outlive the growth of the library's memory", () => {
  const game = dealt();
  const save = game.save();
  const size = c.memory.buffer.byteLength;
  refused("bad_record", () => GameRecord.parse("x".repeat(2 * size)));
  assert.ok(c.memory.buffer.byteLength > size);
  assert.deepEqual(Game.load(save).legalMoves(), game.legalMoves());
});
