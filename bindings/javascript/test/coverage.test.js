// Holds the package to the C library's export list and headers.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { VERSION } from "sto";
import * as constants from "../dist/constants.js";
import { c } from "../dist/wasm.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const readAll = (directory) =>
  readdirSync(new URL(directory, import.meta.url))
    .map((name) => read(directory + name))
    .join("");
const headers = readAll("../../../include/sto/");

test("the package uses every function of the library", () => {
  // These make and copy games in C's memory. Here a game's bytes are in a JavaScript array.
  const needless = ["sto_game_clone", "sto_game_copy", "sto_game_init", "sto_game_init_keyed"];
  const exported = read("../../../lib/sto.map").match(/sto_\w+/g);
  const used = new Set(readAll("../src/").match(/(?<=\bc\.)sto_\w+/g));
  assert.deepEqual(
    exported.filter((name) => !used.has(name)),
    needless,
  );
  assert.deepEqual(
    Object.keys(c)
      .filter((name) => name.startsWith("sto_"))
      .sort(),
    exported.sort(),
  );
});

test("each list of names matches its enum", () => {
  const lists = {
    sto_status_code: constants.STATUSES,
    sto_setting: constants.SETTINGS,
    sto_scoring: constants.SCORINGS,
    sto_after_bust: constants.AFTER_BUSTS,
    sto_effect_kind: constants.EFFECT_KINDS,
    sto_phase: constants.PHASES,
    sto_event_kind: constants.EVENT_KINDS,
    sto_bot_level: constants.LEVELS,
  };
  const enums = {};
  for (const [, type, body] of headers.matchAll(/^enum (\w+) \{(.*?)^\};/gms)) {
    enums[type] = [];
    for (const [, name, number] of body.matchAll(
      /^ +STO_(?:AFTER_BUST_|[A-Z]+_)?(\w+) = -?(\d+)/gm,
    )) {
      enums[type][number] = name.toLowerCase();
    }
  }
  assert.deepEqual(lists, enums);
});

test("each number matches its macro", () => {
  const macros = { INVALID: -(2 ** 31) };
  for (const [, name, value] of headers.matchAll(/^#define STO_(\w+) \(?(-?\d+)/gm)) {
    macros[name] = Number(value);
  }
  for (const [name, value] of Object.entries(constants)) {
    if (typeof value === "number") assert.equal(value, macros[name], name);
  }
  assert.equal(VERSION, `${macros.VERSION_MAJOR}.${macros.VERSION_MINOR}.${macros.VERSION_PATCH}`);
  assert.equal(JSON.parse(read("../package.json")).version, VERSION);
});
