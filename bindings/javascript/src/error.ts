import { STATUSES, type Status } from "./constants.js";
import { c, readText } from "./wasm.js";

/** A call that the library refused. Nothing was changed. */
export class StoError extends Error {
  override readonly name = "StoError";
  /** The cause, such as "not_your_turn". */
  readonly status: Status;
  /** The line at fault in a text, counted from 1, or else null. */
  readonly line: number | null;

  constructor(status: Status, detail = "", line: number | null = null) {
    const cause = detail || readText(c.sto_status_message(-STATUSES.indexOf(status)));
    super(line === null ? cause : `line ${line}: ${cause}`);
    this.status = status;
    this.line = line;
  }
}

/** Passes a count through, and throws a negative status. */
export function check(result: number, detail?: string, line?: number | null): number {
  if (result < 0) throw new StoError(STATUSES[-result] as Status, detail, line);
  return result;
}
