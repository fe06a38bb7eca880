import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as ready from "sto";
import * as later from "sto/async";

/** Runs a module in a new process, where `compiled` is the only WebAssembly that may be compiled. */
function runWithoutCompiling(body) {
  const prelude = `
    import assert from "node:assert/strict";
    import { readFileSync } from "node:fs";
    import { createRequire } from "node:module";
    const { Module, compile } = WebAssembly;
    const file = createRequire(process.cwd() + "/").resolve("sto/sto.wasm");
    const compiled = new Module(readFileSync(file));
    const empty = new Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    const forbid = () => { throw new WebAssembly.CompileError("forbidden"); };
    WebAssembly.Module = new Proxy(Module, { construct: forbid });
    WebAssembly.compile = async () => forbid();
    const { init, Game, PRESETS } = await import("sto/async");
    const start = () => new Game(PRESETS[0], { players: 3 });`;
  const input = `${prelude}\n${body}\nconsole.log(start().phase);`;
  const options = { input, cwd: new URL(".", import.meta.url), encoding: "utf8" };
  assert.equal(execFileSync(process.execPath, ["--input-type=module"], options), "deal\n");
}

test("both entries offer the same classes", () => {
  const { init, ...rest } = later;
  assert.equal(typeof init, "function");
  assert.deepEqual(rest, { ...ready });
});

test("where compiling is forbidden, sto/async loads, and takes a compiled module", () => {
  runWithoutCompiling(`
    assert.throws(start, /await init\\(\\)/);
    await assert.rejects(init(), /forbidden/);
    await assert.rejects(init("sto.wasm"), /must be a WebAssembly.Module/);
    await assert.rejects(init(empty), /must be the sto.wasm of sto/);
    await init(Promise.resolve(compiled));
    assert.equal((await import("sto")).Game, Game);`);
});

test("init compiles asynchronously, and a second call disturbs no game", () => {
  runWithoutCompiling(`
    WebAssembly.compile = compile;
    const slow = init(new Promise((resolve) => setTimeout(resolve, 200, compiled)));
    await init();
    const game = start();
    const save = game.save();
    await Promise.all([slow, init()]);
    assert.deepEqual(game.save(), save);`);
});
