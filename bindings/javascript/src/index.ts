// The entry "sto", which is ready on import.
import { binary } from "./library.js";
import { IMPORTS, install, isLoaded } from "./wasm.js";

export * from "./api.js";

if (!isLoaded()) {
  install(new WebAssembly.Instance(new WebAssembly.Module(binary()), IMPORTS).exports);
}
