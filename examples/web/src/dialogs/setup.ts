// The dialog that sets up a new game.
import { PRESETS, Rules } from "sto";
import { characterOf } from "../game/cast.js";
import type { Setup } from "../game/match.js";
import { byId, dropFocus, element } from "../page/dom.js";
import { avatar } from "../table/avatar.js";
import { words } from "../words/index.js";
import { presetOf, rulesName, seatName } from "../words/story.js";
import { showHelp } from "./help.js";
import { showHouseRules } from "./house-rules.js";

const dialog = byId("setup", HTMLDialogElement);
const players = byId("players", HTMLInputElement);
const write = byId("write-rules");
const skill = byId("skill", HTMLInputElement);

function summary(rules: Rules): string {
  const text = words();
  const length = rules.scoring === "penalty" ? text.rounds(rules.rounds) : text.lives(rules.lives);
  return [text.upTo(rules.limit), length].join(" · ");
}

function choice(rules: Rules, checked: boolean, choose: (rules: Rules) => void): HTMLElement {
  const input = Object.assign(element("input"), { type: "radio", name: "rules", checked });
  input.oninput = () => {
    choose(rules);
  };
  const title = element("b", "", rulesName(rules));
  return element("label", "choice", input, title, element("small", "", summary(rules)));
}

function drawOpponents(): void {
  byId("players-count").textContent = players.value;
  byId("skill-count").textContent = skill.value;
  const cast = Array.from({ length: players.valueAsNumber - 1 }, (_, i) => {
    const seat = i + 1;
    const trait = ` ${words().characters[characterOf(seat)]}`;
    return element(
      "li",
      "",
      avatar(seat),
      element("span", "", element("b", "", seatName(seat)), trait),
    );
  });
  byId("cast").replaceChildren(...cast);
}

export function showSetup(current: Setup, start: (setup: Setup) => void): void {
  let { rules } = current;
  const choose = (chosen: Rules, wanted = players.valueAsNumber): void => {
    rules = chosen;
    Object.assign(players, { min: rules.minPlayers, max: rules.maxSeats, value: wanted });
    drawOpponents();
  };
  const offer = (chosen: Rules, wanted?: number): void => {
    const offered = PRESETS.map((name) => new Rules(name));
    if (presetOf(chosen) === undefined) offered.push(chosen);
    const choices = offered.map((each) => choice(each, each.equals(chosen), choose));
    byId("presets").replaceChildren(...choices, write);
    choose(chosen, wanted);
  };
  skill.valueAsNumber = current.skill;
  offer(rules, current.players);

  write.onclick = () => {
    showHouseRules(rules, (written) => {
      offer(written);
      dialog.querySelector<HTMLElement>(":checked")?.focus();
    });
  };
  players.oninput = skill.oninput = drawOpponents;
  byId("setup-rules").onclick = () => {
    showHelp(rules);
  };
  dialog.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    dropFocus();
    start({ rules, players: players.valueAsNumber, skill: skill.valueAsNumber });
  };
  dialog.showModal();
}
