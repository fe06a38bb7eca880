import type { Fault, Range } from "./fault.js";
import { nameOf, type Status } from "./names.js";
import { STATUS_CODE } from "./raw.js";
import { c, readText } from "./wasm.js";

/** What would have been right. */
export type Advice = Partial<Pick<StoError, "range" | "totals" | "fault">>;

function describe({ range, totals }: Advice): string {
  if (range) return ` (allowed: ${range.min} to ${range.max})`;
  if (!totals?.length) return "";
  const [low, high] = [totals[0], totals[totals.length - 1]];
  const isRun = totals.length > 2 && high - low === totals.length - 1;
  return ` (allowed: ${isRun ? `${low} to ${high}` : totals.join(" or ")})`;
}

/** A call that the library refused. Nothing was changed. */
export class StoError extends Error {
  override readonly name = "StoError";
  /** The cause, such as "not_your_turn". */
  readonly status: Status;
  /** The line at fault in a text, counted from 1, or else null. */
  readonly line: number | null;
  /** The numbers allowed where one was refused, such as the players or a seat, or else null. */
  readonly range: Range | null;
  /** The legal totals of a card that was played for another or for none, or else null. */
  readonly totals: readonly number[] | null;
  /** What is wrong with a text of rules, a position or a record, or else null. */
  readonly fault: Fault | null;

  constructor(status: Status, detail = "", line: number | null = null, advice: Advice = {}) {
    const cause = detail || readText(c.sto_status_message(STATUS_CODE[status])) + describe(advice);
    super(line === null ? cause : `line ${line}: ${cause}`);
    this.status = status;
    this.line = line;
    this.range = advice.range ?? null;
    this.totals = advice.totals ?? null;
    this.fault = advice.fault ?? null;
  }
}

export function refusal(status: number, advice?: Advice): StoError {
  return new StoError(nameOf(STATUS_CODE, status), "", null, advice);
}

/** Passes a count through, and throws a negative status. */
export function check(result: number): number {
  if (result < 0) throw refusal(result);
  return result;
}

/** As `check`, for a call that gives `status` when a number is not from `min` to `max`. */
export function checkRange(result: number, status: Status, min: number, max: number): number {
  if (result === STATUS_CODE[status]) throw refusal(result, { range: { min, max } });
  return check(result);
}
