// Calls one function of games.h, and prints its hash and the bytes of stack and heap that it used:
// node wasm.mjs MODULE.wasm FUNCTION
import { readFile } from "node:fs/promises";
import process from "node:process";

const PAINT = 0x5ac33ca5;
const [file, name] = process.argv.slice(2);

// This fails if the module imports anything.
const { exports } = (await WebAssembly.instantiate(await readFile(file))).instance;

// The stack comes first in memory, and grows down from where the data starts.
const stack = new Uint32Array(exports.memory.buffer, 0, exports.__global_base.value / 4).fill(PAINT);
const hash = exports[name]() >>> 0;
const stackUsed = 4 * (stack.length - stack.findIndex((word) => word !== PAINT));
process.stdout.write(`${hash} ${stackUsed} ${exports.heap_peak()}\n`);
