// However a program and its dependencies load the package, they get one copy of it.
const assert = require("node:assert/strict");
const required = require("sto");

assert.equal(require("sto/package.json").version, required.VERSION);
assert.equal(new required.Game("sto52", { players: 3 }).phase, "deal");
import("sto").then(({ Game }) => assert.equal(Game, required.Game));
