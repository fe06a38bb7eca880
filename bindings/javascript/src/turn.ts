// Seats and moves on their way to a game, and what to advise when it refuses one.
import { toInt32 } from "./arguments.js";
import { checkRange, refusal, type StoError } from "./error.js";
import { outputInts } from "./memory.js";
import { NO_SEAT, STATUS_CODE } from "./raw.js";
import { c } from "./wasm.js";

export function seatOrNull(seat: number): number | null {
  return seat === NO_SEAT ? null : seat;
}

/** The seat that a caller names, or else the one on turn. */
export function mover(game: number, seat: number | undefined): number {
  return seat === undefined ? c.sto_game_turn(game) : toInt32(seat, "seat");
}

/** As `check`, for a call that takes a seat. */
export function checkSeat(result: number, game: number): number {
  return result >= 0 ? result : checkRange(result, "bad_seat", 0, c.sto_game_players(game) - 1);
}

export function isAboutTotal(status: number): boolean {
  return status === STATUS_CODE.choice_needed || status === STATUS_CODE.wrong_total;
}

/** A refusal that gives the legal totals of some cards. */
export function totalRefusal(status: number, game: number, cards: number[]): StoError {
  const totals = outputInts(c.sto_game_legal_moves.bind(null, game))
    .filter((move) => cards.includes(c.sto_move_card(move)))
    .map((move) => c.sto_move_total(move));
  return refusal(status, { totals: [...new Set(totals)].sort((a, b) => a - b) });
}

/** As `checkSeat`, for a call that takes a move too. */
export function checkMove(result: number, game: number, move: number): number {
  if (isAboutTotal(result)) throw totalRefusal(result, game, [c.sto_move_card(move)]);
  return checkSeat(result, game);
}
