import type { Cause, Status } from "./names.js";

/** The whole numbers from `min` to `max`. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What is wrong with a text, as data to put into any language. What does not apply is null. */
export interface Fault {
  readonly cause: Cause;
  /** The status with which the text is refused, or null for a warning. */
  readonly status: Status | null;
  /** Counted from 1. */
  readonly line: number | null;
  /** Where the place starts in its line, in code points from 1. */
  readonly column: number | null;
  /** The place is `text.slice(start, end)`, which is empty where something is missing. */
  readonly start: number;
  readonly end: number;
  /** The key of the line, such as "limit". */
  readonly key: string | null;
  /** What could be written, such as "add 99" and "set 99". */
  readonly choices: readonly string[];
  /** The least and the most that are allowed. */
  readonly low: number | null;
  readonly high: number | null;
  /** A number that the cause describes. */
  readonly value: number | null;
  /** The card concerned, such as "QH". */
  readonly card: string | null;
  readonly seat: number | null;
  /** In a record whose header is sound, the last step that was read whole. */
  readonly step: number | null;
  /** A code point in the place that does not belong there, and may be invisible. */
  readonly character: number | null;
  /** All this in English, without the line. */
  readonly message: string;
}
