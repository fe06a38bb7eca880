// A CommonJS project, compiled both with Node's module resolution and with the old one.
import { Game, type GameJson } from "sto";
import { init, Game as SameGame } from "sto/async";

const game = new Game("sto52", { players: 3, seed: 1 });
game.deal();
const json: GameJson = game.toJSON();
game.play(json.legal_moves[0]);
if (game.step !== 2 || SameGame !== Game) throw new Error("expected a move, and one library");
void init();
