import { moveOf, type Move } from "./card.js";
import type { Struct } from "./memory.js";
import { nameOf, namesOf, type Grade, type Reason } from "./names.js";
import { GRADE, REASON, RISK_CERTAIN, type HINT_LAYOUT, type RATING_LAYOUT } from "./raw.js";
import { seatOrNull } from "./turn.js";

export interface Hint {
  readonly move: Move;
  /** The chance, from 0 to 1, of busting first, or under penalty scoring of losing the game. */
  readonly risk: number;
}

/** How good a move is, and why. */
export interface Rating extends Hint {
  /** How far its risk is above the lowest of any move. */
  readonly loss: number;
  /** Every move that is as good as equal to the best has the grade "best". */
  readonly grade: Grade;
  /** Facts for a host to put into words. The first matters most. */
  readonly reasons: readonly Reason[];
  /** The seat that then moves, or null if the move busts. */
  readonly nextSeat: number | null;
  /** The move that `advise` lists first. */
  readonly best: Move;
}

export function toHint({ move, risk }: Struct<typeof HINT_LAYOUT>): Hint {
  return { move: moveOf(move), risk: risk / RISK_CERTAIN };
}

export function toRating(rating: Struct<typeof RATING_LAYOUT>): Rating {
  return {
    ...toHint(rating),
    loss: rating.loss / RISK_CERTAIN,
    grade: nameOf(GRADE, rating.grade),
    reasons: namesOf(REASON, rating.reasons),
    nextSeat: seatOrNull(rating.next_seat),
    best: moveOf(rating.best),
  };
}
