import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord } from "sto";
import { advance, dealt, refused, stack } from "./support.js";

const fresh = () => new GameRecord(new Game("sto52", { players: 3, seed: 4, dealer: 2 }));

test("a record's game follows it through undo, redo and seek", () => {
  const record = fresh();
  const { game } = record;
  const saves = [game.save()];
  while (!game.isOver) {
    advance(record, game);
    saves.push(game.save());
  }
  assert.equal(record.length, saves.length - 1);
  refused("bad_step", () => record.redo());
  record.undo();
  assert.deepEqual(game.save(), saves.at(-2));
  record.seek(0);
  refused("bad_step", () => record.undo());
  record.redo();
  assert.deepEqual(game.save(), saves[1]);
});

test("copies of a record and of its game are independent", () => {
  const record = fresh();
  const [twin, game] = [record.copy(), record.game.copy()];
  twin.deal();
  game.deal();
  assert.deepEqual([record.length, twin.length, game.step], [0, 1, 1]);
  assert.deepEqual(twin.game.view(0).save(), game.view(0).save());
});

test("the text keeps stacked deals, resignations and undone steps", () => {
  const record = fresh();
  record.deal(stack(record.game.rules, "AS 9C"));
  record.play("AS=37");
  refused("not_your_turn", () => record.play("9C", 2));
  record.resign(2);
  record.undo();
  const read = GameRecord.parse(String(record));
  assert.deepEqual([read.length, read.game.step, read.game.total], [3, 2, 37]);
  read.redo();
  assert.equal(read.game.lives(2), 0);

  const lines = String(record).replace("AS=37", "9C=9").split("\n");
  const error = refused("not_in_hand", () => GameRecord.parse(lines.join("\n")));
  assert.equal(lines[error.line - 1], "9C=9");
});

test("a record starts from a full game at any step, and counts from there", () => {
  const record = new GameRecord(dealt());
  advance(record, record.game);
  assert.deepEqual([record.length, record.current, record.game.step], [1, 1, 2]);
  record.undo();
  assert.deepEqual(record.game.copy(), dealt());
  refused("view", () => new GameRecord(fresh().game.view()));
  refused("bad_record", () => GameRecord.parse(""));
});
