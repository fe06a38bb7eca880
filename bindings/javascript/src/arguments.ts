// Checks on the way in. WebAssembly would silently truncate whatever does not fit.
import type { Status } from "./constants.js";
import { StoError } from "./error.js";

/** A whole number from 0 to 2⁶⁴ − 1. One above `Number.MAX_SAFE_INTEGER` must be a bigint. */
export type Seed = number | bigint;

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(
    `${name} must be ${expected}, not ${value === null ? "null" : typeof value}`,
  );
}

export function toInt32(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if ((value | 0) !== value) {
    throw new StoError("range", `${name} must be a whole number of 32 bits, not ${value}`);
  }
  return value | 0;
}

/** With no seed, this gives a random one. */
export function toSeed(value: unknown): bigint {
  if (value === undefined) return crypto.getRandomValues(new BigUint64Array(1))[0];
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw wrongType("seed", "a number or a bigint", value);
  }
  const exact = typeof value === "bigint" || Number.isSafeInteger(value);
  if (!exact || value < 0 || value >= 2n ** 64n) {
    const range = "a whole number from 0 to 2^64 - 1, and a bigint from 2^53 up";
    throw new StoError("range", `seed must be ${range}, not ${value}`);
  }
  return BigInt(value);
}

/** A plain view of a Uint8Array or Buffer, even one from another frame or test sandbox. */
export function toBytes(value: unknown, name: string, expected = "a Uint8Array"): Uint8Array {
  if (!ArrayBuffer.isView(value) || (value as Uint8Array).BYTES_PER_ELEMENT !== 1) {
    throw wrongType(name, expected, value);
  }
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

const encoder = new TextEncoder();

/** A NUL-terminated copy. C would stop at a NUL inside, so one is refused with `status`. */
export function toCString(text: string, status: Status): Uint8Array {
  if (text.includes("\0")) throw new StoError(status, "the text holds a NUL character");
  return encoder.encode(`${text}\0`);
}

/** The bytes of a rules text or a record. A NUL could make a string pass for UTF-16. */
export function toDocument(text: unknown, status: Status): Uint8Array {
  if (typeof text !== "string") return toBytes(text, "text", "a string or a Uint8Array");
  const nul = text.indexOf("\0");
  if (nul >= 0) {
    const line = text.slice(0, nul).split("\n").length;
    throw new StoError(status, "the text holds a NUL character", line);
  }
  return encoder.encode(text);
}
