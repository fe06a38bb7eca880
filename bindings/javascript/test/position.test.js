import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "sto";
import { advance, dealt, refused, texts } from "./support.js";

test("the stock tells the coming draws, and a swap changes them", () => {
  const game = dealt();
  const seat = game.turn;
  const [[next, after], [held]] = [game.stock(), game.hand((seat + 1) % 3)];
  game.swap(next, held);
  assert.deepEqual(game.stock().slice(0, 2), [held, after]);
  assert.deepEqual(
    game
      .events()
      .slice(0, 2)
      .map(({ kind, card }) => `${kind} ${card}`),
    [`swapped ${next}`, `swapped ${held}`],
  );
  refused("bad_swap", () => game.swap(next, next));
  advance(game);
  assert.ok(game.hand(seat).includes(held));
});

test("one key deals the same cards in any game", () => {
  const hands = (seed, byte) => {
    const game = new Game("sto52", { players: 3, seed });
    game.dealKeyed(Buffer.alloc(32, byte));
    return [0, 1, 2].map((seat) => game.hand(seat));
  };
  assert.deepEqual(hands(1, 7), hands(2, 7));
  assert.notDeepEqual(hands(1, 7), hands(1, 8));
  refused("range", () => dealt().dealKeyed(new Uint8Array(31)));
});

test("a hash is an unsigned number that equal positions share", () => {
  const hashes = Array.from({ length: 20 }, (_, seed) => dealt("sto52", 3, seed).hash());
  assert.equal(new Set(hashes).size, 20);
  assert.ok(hashes.every((hash) => hash > 0n && hash < 2n ** 64n));
  const game = dealt("sto52", 3, 0);
  game.swap(...game.hand(0).slice(0, 2));
  assert.equal(game.hash(), hashes[0]);
});

test("a position is read, played and written", () => {
  const game = Game.fromPosition(
    "base = sto52\nhand = 2\nseats = 3\ntotal = 93\nhand 0 = 7H 8C\nstock = 5D",
  );
  assert.deepEqual([game.total, texts(game.hand(0))], [93, ["8C", "7H"]]);
  game.apply(0, "7H");
  assert.deepEqual([game.total, texts(game.hand(0))], [100, ["8C", "5D"]]);
  assert.equal(Game.fromPosition(game.toPosition()).hash(), game.hash());
  refused("not_save", () => Game.load(Buffer.from(game.toPosition())));
});

test("a position's fault names the broken condition", () => {
  const text = "base = sto52\nseats = 3\nhand 0 = 7H\nhand 1 = 7H";
  const { line, fault } = refused("bad_position", () => Game.fromPosition(text));
  assert.deepEqual([line, fault.cause, fault.card], [4, "card_twice", "7H"]);
});
