// Prints src/library.ts: a WebAssembly file as text, and its functions' types from the headers.
// With the bytes inside a module, the package needs no loader in Node, a browser or a bundler.
import { readdirSync, readFileSync } from "node:fs";

const include = new URL("../../include/sto/", import.meta.url);
const headers = readdirSync(include).map((name) => readFileSync(new URL(name, include), "utf8"));

/** @param {string} declaration Such as "const uint8_t key[32]". */
function parameter(declaration) {
  const name = declaration.replace(/^.*[ *]|\[\d+\]/gs, "");
  return `${name}: ${/uint64_t \w+$/.test(declaration) ? "bigint" : "number"}`;
}

console.log("// Written by embed.js.\nexport interface Library {");
for (const [, result, name, list] of headers
  .join("")
  .matchAll(/^STO_API (.+?)(\w+)\(([^)]*)\);/gm)) {
  const parameters = list === "void" ? "" : list.split(",").map(parameter).join(", ");
  console.log(`  ${name}: (${parameters}) => ${result === "void " ? "void" : "number"};`);
}
const bytes = readFileSync(process.argv[2]).toString("base64");
console.log(`}\n\n/** @internal */\nexport const BASE64 = "${bytes}";`);
