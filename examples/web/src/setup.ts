// The dialog that sets up a new game.
import { PRESETS, Rules, type Level } from "sto";
import { byId, element } from "./dom.js";
import { presetOf, rulesName } from "./help.js";
import { LEVELS, type Setup } from "./match.js";
import { words } from "./words/index.js";

const dialog = byId("setup", HTMLDialogElement);
const players = byId("players", HTMLInputElement);

function radio(name: string, value: string, chosen: string, ...content: Node[]): HTMLElement {
  const input = Object.assign(element("input"), { type: "radio", name, value });
  input.checked = value === chosen;
  return element("label", "choice", input, ...content);
}

function checked(name: string): string {
  return dialog.querySelector<HTMLInputElement>(`[name=${name}]:checked`)?.value ?? "";
}

function summary(rules: Rules): string {
  const text = words();
  const length = rules.scoring === "penalty" ? text.rounds(rules.rounds) : text.lives(rules.lives);
  return [text.cards(rules.deck.length), text.upTo(rules.limit), length].join(" · ");
}

function fitPlayers(wanted: number): void {
  const { minPlayers, maxSeats } = new Rules(checked("preset"));
  Object.assign(players, { min: minPlayers, max: maxSeats, value: wanted });
  byId("players-count").textContent = players.value;
}

export function showSetup(current: Setup, start: (setup: Setup) => void): void {
  const text = words();
  const preset = presetOf(current.rules) ?? PRESETS[0];
  const presets = PRESETS.map((name) => {
    const rules = new Rules(name);
    const title = element("b", "", rulesName(rules));
    return radio("preset", name, preset, title, element("small", "", summary(rules)));
  });
  const levels = LEVELS.map((level) =>
    radio("level", level, current.level, element("b", "", text.levels[level])),
  );
  byId("presets").replaceChildren(element("legend", "", text.game), ...presets);
  byId("levels").replaceChildren(element("legend", "", text.bots), ...levels);
  fitPlayers(current.players);

  dialog.oninput = () => {
    fitPlayers(players.valueAsNumber);
  };
  dialog.onsubmit = () => {
    const rules = new Rules(checked("preset"));
    start({ rules, players: players.valueAsNumber, level: checked("level") as Level });
  };
  dialog.showModal();
}
