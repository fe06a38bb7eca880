import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord, Rules } from "sto";
import { dealt, refused, stacked } from "./support.js";

test("apply insists on a seat", () => {
  const record = new GameRecord(dealt());
  for (const [player, game] of [Array(2).fill(dealt()), [record, record.game]]) {
    const [move] = game.legalMoves();
    for (const seat of [undefined, null, "0"]) {
      assert.throws(() => player.apply(seat, move), /^TypeError: seat must be a number/);
    }
    refused("bad_seat", () => player.apply(-1, move));
    refused("not_your_turn", () => player.apply((game.turn + 1) % 3, move));
    assert.equal(game.step, 1);
    player.apply(game.turn, move);
    assert.equal(game.step, 2);
  }
});

test("a refused number comes with the range that is allowed", () => {
  const record = new GameRecord(dealt());
  const range = (status, call) => Object.values(refused(status, call).range);
  assert.deepEqual(
    range("bad_players", () => new Game("sto52", { players: 9 })),
    [3, 5],
  );
  assert.deepEqual(
    range("bad_players", () => new Game("sto52", { players: 1, seed: 1 })),
    [3, 5],
  );
  for (const name of ["hand", "lives", "view", "observe", "resign"]) {
    assert.deepEqual(
      range("bad_seat", () => dealt()[name](3)),
      [0, 2],
    );
  }
  assert.deepEqual(
    range("bad_seat", () => record.viewAt(0, -2)),
    [0, 2],
  );
  record.resign(0);
  assert.deepEqual(
    range("bad_step", () => record.seek(2)),
    [0, 1],
  );
  assert.deepEqual(
    range("bad_step", () => record.step(0)),
    [1, 1],
  );
  assert.deepEqual(
    range("range", () => new Rules("sto52").outcomes("AS", 101)),
    [-999, 100],
  );
  assert.match(refused("bad_seat", () => record.resign(7)).message, /\(allowed: 0 to 2\)$/);
  assert.equal(refused("wrong_phase", () => dealt().deal()).range, null);
});

test("a wrong or missing total comes with the card's legal totals", () => {
  const game = stacked("ninety-nine", "AS");
  const calls = [
    (move) => game.play(move),
    (move) => game.validate(move),
    (move) => game.wouldBust(move),
    (move) => game.rate(move),
    (move) => new GameRecord(game).apply(0, move),
  ];
  for (const call of calls) {
    assert.deepEqual(refused("choice_needed", () => call("AS")).totals, [1, 11]);
    assert.match(refused("wrong_total", () => call("AS=5")).message, /\(allowed: 1 or 11\)$/);
  }
  const error = refused("choice_needed", () => stacked("sto52", "AS").play("AS"));
  assert.deepEqual([error.totals.length, error.message.split("(")[1]], [101, "allowed: 0 to 100)"]);
  assert.equal(refused("not_your_turn", () => game.apply(1, "AS")).totals, null);
});

test("isLegal answers where validate throws", () => {
  const game = stacked("sto32", "10C QC 7C");
  assert.deepEqual(
    ["10C", "10C=10", "10C=11", "QC", "nonsense"].map((move) => game.isLegal(move)),
    [true, true, false, false, false],
  );
  assert.equal(game.isLegal("10C", 1), false);
  assert.throws(() => game.isLegal(undefined), TypeError);
});
