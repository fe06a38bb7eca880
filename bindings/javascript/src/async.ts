// The entry "sto/async", which compiles nothing on import.
import { wrongType } from "./arguments.js";
import { IMPORTS, install, isLoaded } from "./wasm.js";

export * from "./api.js";

/**
 * Loads the library. Everything else in this entry works once the promise has resolved.
 * @param module A `WebAssembly.Module` compiled from "sto/sto.wasm", or a promise of one. Without
 * it, the copy inside the package is compiled.
 */
export async function init(module?: object): Promise<void> {
  if (isLoaded()) return;
  const compiled = await Promise.resolve(module ?? compileOwnCopy());
  if (!(compiled instanceof WebAssembly.Module)) {
    throw wrongType("module", "a WebAssembly.Module", compiled);
  }
  install((await WebAssembly.instantiate(compiled, IMPORTS)).exports);
}

async function compileOwnCopy(): Promise<WebAssembly.Module> {
  const { binary } = await import("./library.js");
  return WebAssembly.compile(binary());
}
