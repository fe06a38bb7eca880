// Compiled and run outside the checkout, against the packed tarball.
import { Game, GameRecord, Rules, StoError, type Card, type Status, type Table } from "sto";

function expect(holds: boolean, what: string): void {
  if (!holds) throw new Error(`expected ${what}`);
}

function statusOf(call: () => unknown): Status | null {
  try {
    call();
    return null;
  } catch (error) {
    if (error instanceof StoError) return error.status;
    throw error;
  }
}

const game = new Game("sto32", { players: 3, seed: 1 });
while (!game.isOver) {
  game.deal();
  while (game.legalMoves().length > 0) game.play(game.legalMoves()[0]);
}
expect(game.round === 3 && game.total > 100, "three rounds and a bust");

const record = new GameRecord(new Game(new Rules("sto52").replace({ hand: 3 }), { players: 4 }));
record.deal();
const hand: Card[] = record.game.hand(0);
const view: Table = record.game.view(1);
expect(hand.length === 3 && view.hand(0)[0] === null, "a hand of three that a view hides");

// @ts-expect-error: the types know the levels, as the library does.
expect(statusOf(() => view.chooseMove("expert")) === "range", "an unknown level to be refused");
