// Seats and moves on their way to a game, and what to advise when it refuses one.
import { toInt32 } from "./arguments.js";
import { checkRange, refusal } from "./error.js";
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

/** As `checkSeat`, for a call that takes a move too. */
export function checkMove(result: number, game: number, move: number): number {
  if (result !== STATUS_CODE.choice_needed && result !== STATUS_CODE.wrong_total) {
    return checkSeat(result, game);
  }
  const totals = outputInts(c.sto_game_legal_moves.bind(null, game))
    .filter((legal) => c.sto_move_card(legal) === c.sto_move_card(move))
    .map((legal) => c.sto_move_total(legal));
  throw refusal(result, { totals });
}
