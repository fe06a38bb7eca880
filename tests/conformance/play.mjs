// Plays the conformance games with the JavaScript package, and prints each step with its save.
// Run bindings/javascript/build first.
import { readFileSync } from "node:fs";
import { Game, PRESETS, Rules } from "../../bindings/javascript/dist/index.js";

const SEEDS = [0n, 1n, 2n, 2n ** 32n, 2n ** 64n - 1n];
const LEVELS = ["easy", "medium", "hard"];

function takeStep(game, seed) {
  if (game.phase === "deal") {
    game.deal();
    return "deal";
  }
  const move = game.chooseMove(LEVELS[game.step % LEVELS.length], { effort: 20, seed });
  game.play(move);
  return String(move);
}

if (process.argv.length !== 3) {
  console.error("usage: node play.mjs RULES-FILE");
  process.exit(2);
}
for (const rules of [...PRESETS, Rules.parse(readFileSync(process.argv[2]))]) {
  for (const seed of SEEDS) {
    const game = new Game(rules, { players: 4, seed });
    while (!game.isOver) {
      const step = takeStep(game, seed);
      console.log(`${step} ${Buffer.from(game.save()).toString("hex")}`);
    }
  }
}
