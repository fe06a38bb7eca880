// Reading texts, and explaining their faults.
import { StoError } from "./error.js";
import { output, readInts, withBytes } from "./memory.js";
import { nameOf } from "./names.js";
import { MAX_MESSAGE, STATUS_CODE } from "./raw.js";
import { c, readText } from "./wasm.js";

/** Calls a C function that explains a refusal in a message, and perhaps a line number. */
export function explained(call: (message: number, capacity: number, line: number) => number): void {
  withBytes(new Uint8Array(4 + MAX_MESSAGE), (line) => {
    const message = line + 4;
    const status = call(message, MAX_MESSAGE, line);
    if (status >= 0) return;
    throw new StoError(
      nameOf(STATUS_CODE, status),
      readText(message),
      readInts(line, 1)[0] || null,
    );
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
