// Wires the page's controls to the host, and restores the last game.
import { Rules } from "sto";
import { byId } from "./dom.js";
import { onCardPicked } from "./hand.js";
import { showHelp } from "./help.js";
import { Host } from "./host.js";
import { listenToKeyboard } from "./keyboard.js";
import { Match, type Setup } from "./match.js";
import { isFast, toggleFast } from "./motion.js";
import { showSetup } from "./setup.js";
import { recallMatch, remember } from "./storage.js";
import { switchLanguage, translatePage } from "./words/index.js";

const FIRST_GAME: Setup = { rules: new Rules("sto52"), players: 4, level: "medium" };
const noticed = new Set<string>();

function notice(text: "damagedGame" | "cannotSave"): void {
  if (noticed.has(text)) return;
  noticed.add(text);
  byId("notice-text").dataset.text = text;
  byId("notice").hidden = false;
  translatePage();
}

function save(match: Match): void {
  if (!remember("game", JSON.stringify(match))) notice("cannotSave");
}

const stored = recallMatch();
const host = new Host(stored instanceof Match ? stored : Match.start(FIRST_GAME), save);

function offerNewGame(): void {
  showSetup(host.match.setup, (setup) => {
    host.seat(Match.start(setup));
  });
}

function showPace(): void {
  byId("fast").setAttribute("aria-pressed", String(isFast()));
}

const CONTROLS: Record<string, () => unknown> = {
  "new-game": offerNewGame,
  rules: () => {
    showHelp(host.match.setup.rules);
  },
  hint: host.hint.bind(host),
  undo: host.undo.bind(host),
  proceed: host.proceed.bind(host),
  again: host.proceed.bind(host),
  dismiss: () => (byId("notice").hidden = true),
  fast() {
    toggleFast();
    showPace();
  },
  language() {
    switchLanguage();
    host.redraw();
  },
};

for (const button of document.querySelectorAll("dialog .close")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
for (const [id, action] of Object.entries(CONTROLS)) byId(id).addEventListener("click", action);
onCardPicked(host.pick.bind(host));
listenToKeyboard();
translatePage();
showPace();

if (stored === "damaged") notice("damagedGame");
if (stored === "none") offerNewGame();
host.seat(host.match);
