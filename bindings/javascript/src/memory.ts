// The C API's calling conventions. Whatever these functions allocate, they free before returning.
import { MAX_MESSAGE } from "./constants.js";
import { check, StoError } from "./error.js";
import { c, heap, readInts, readText } from "./wasm.js";

/** A C function that fills a buffer and returns the full count. */
type Fill = (buffer: number, capacity: number) => number;

export function withMemory<T>(size: number, use: (address: number) => T): T {
  if (size >= 2 ** 31) throw new StoError("too_large");
  const address = c.malloc(size) >>> 0;
  if (address === 0) throw new StoError("no_memory");
  try {
    return use(address);
  } finally {
    c.free(address);
  }
}

export function withBytes<T>(bytes: Uint8Array, use: (address: number) => T): T {
  return withMemory(bytes.length, (address) => {
    heap().set(bytes, address);
    return use(address);
  });
}

export function withInts<T>(ints: readonly number[], use: (address: number) => T): T {
  return withMemory(4 * ints.length, (address) => {
    const view = new DataView(heap().buffer, address);
    for (const [i, int] of ints.entries()) view.setInt32(4 * i, int, true);
    return use(address);
  });
}

/** The number or handle that a C function leaves in its `out` argument. */
export function output(call: (out: number) => number): number {
  return withMemory(4, (out) => {
    check(call(out));
    return readInts(out, 1)[0];
  });
}

/** Calls `fill` again, with more room, if its first buffer proves short. */
function filled<T>(
  fill: Fill,
  itemSize: number,
  capacity: number,
  read: (buffer: number, count: number) => T,
): T {
  return withMemory(itemSize * capacity, (buffer) => {
    const count = check(fill(buffer, capacity));
    return count < capacity ? read(buffer, count) : filled(fill, itemSize, count + 1, read);
  });
}

export function outputText(fill: Fill): string {
  return filled(fill, 1, 4096, readText);
}

export function outputBytes(fill: Fill): Uint8Array<ArrayBuffer> {
  return filled(fill, 1, 4096, (buffer, count) => heap().slice(buffer, buffer + count));
}

export function outputInts(fill: Fill): number[] {
  return filled(fill, 4, 256, readInts);
}

/** A list of structs, each as its `fields` 32-bit numbers. */
export function outputStructs(fill: Fill, fields: number, capacity = 256): number[][] {
  return filled(fill, 4 * fields, capacity, (buffer, count) =>
    Array.from({ length: count }, (_, i) => readInts(buffer + 4 * fields * i, fields)),
  );
}

/** Calls a C function that explains a refusal in a message, and perhaps a line number. */
export function explained(call: (message: number, capacity: number, line: number) => number): void {
  withBytes(new Uint8Array(4 + MAX_MESSAGE), (line) => {
    const message = line + 4;
    const status = call(message, MAX_MESSAGE, line);
    check(status, readText(message), readInts(line, 1)[0] || null);
  });
}

/** The handle that sto_rules_parse() or sto_record_parse() makes of a text. */
export function parsed(parse: typeof c.sto_rules_parse, text: Uint8Array): number {
  return withBytes(text, (address) =>
    output((out) => {
      explained((message, capacity, line) =>
        parse(address, text.length, out, line, message, capacity),
      );
      return 0;
    }),
  );
}
