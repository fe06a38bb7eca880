// The one instance of the C library.
import { BASE64, type Library } from "./library.js";

interface Exports extends Library {
  memory: { buffer: ArrayBuffer };
  malloc: (size: number) => number;
  free: (address: number) => void;
  _initialize: () => void;
}

const WASI_NOT_SUPPORTED = 58;

/** The library's one request to the system, which sto_key_generate() makes. */
function randomGet(address: number, size: number): number {
  try {
    crypto.getRandomValues(heap().subarray(address, address + size));
    return 0;
  } catch {
    return WASI_NOT_SUPPORTED;
  }
}

const code = new WebAssembly.Module(Uint8Array.from(atob(BASE64), (byte) => byte.charCodeAt(0)));
const imports = { wasi_snapshot_preview1: { random_get: randomGet } };

export const c = new WebAssembly.Instance(code, imports).exports as unknown as Exports;
c._initialize();

let bytes = new Uint8Array(c.memory.buffer);
const decoder = new TextDecoder();

/** The library's memory. Growth empties older views of it, so never keep one across a call. */
export function heap(): Uint8Array<ArrayBuffer> {
  if (bytes.length === 0) bytes = new Uint8Array(c.memory.buffer);
  return bytes;
}

export function readInts(address: number, count: number): number[] {
  const view = new DataView(heap().buffer, address);
  const ints: number[] = [];
  for (let i = 0; i < count; i++) ints.push(view.getInt32(4 * i, true));
  return ints;
}

export function readText(address: number): string {
  return decoder.decode(heap().subarray(address, heap().indexOf(0, address)));
}
