// Asks which total a card should make. It stands in for the buttons, so it covers no number.
import type { Effect, Move } from "sto";
import type { Option } from "../game/match.js";
import { byId, element } from "../page/dom.js";
import { arrowAlong } from "../page/keyboard.js";
import { figure, signed } from "../words/effects.js";
import { words } from "../words/index.js";
import { focusCard, heldCard } from "./hand.js";

const form = byId("chooser", HTMLFormElement);
const slider = byId("total-slider", HTMLInputElement);
const number = byId("total-number", HTMLInputElement);

/** The move that the chooser started on, while it is open. */
let offered: Move | undefined;

export function closeChooser(): void {
  if (!offered) return;
  if (form.contains(document.activeElement)) focusCard(offered.card);
  heldCard(offered.card)?.classList.remove("chosen");
  offered = undefined;
  form.hidden = true;
}

byId("put-back").onclick = closeChooser;
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") closeChooser();
});

function offerTwo(
  options: Option[],
  first: Option,
  effect: Effect,
  play: (move: Move) => void,
): void {
  const picks = options.map(({ move, busts }, i) => {
    const change = effect.kind === "add" ? `${signed([effect.low, effect.high][i])} → ` : "";
    const pick = element(
      "button",
      busts ? "busts" : "",
      element("small", "", change),
      figure(move.total),
    );
    if (busts) pick.append(element("small", "", ` ${words().bust}`));
    pick.type = "button";
    pick.onclick = () => {
      play(move);
    };
    return pick;
  });
  byId("picks").replaceChildren(...picks);
  form.onkeydown = (event) => {
    if (arrowAlong(byId("picks"), event.key)) event.preventDefault();
  };
  picks[options.indexOf(first)].focus();
}

function offerRange(options: Option[], first: Option, play: (move: Move) => void): void {
  const chosen = (): Option | undefined =>
    options.find(({ move }) => move.total === number.valueAsNumber);
  const follow = (from: HTMLInputElement): void => {
    (from === slider ? number : slider).value = from.value;
    const busts = chosen()?.busts === true;
    byId("announce").classList.toggle("busts", busts);
    byId("announce").textContent = busts ? `${words().play}: ${words().bust}` : words().play;
  };
  const range = {
    min: options[0].move.total,
    max: options.at(-1)?.move.total,
    value: first.move.total,
  };
  for (const input of [slider, number]) Object.assign(input, range);
  follow(number);
  form.oninput = ({ target }) => {
    follow(target as HTMLInputElement);
  };
  form.onkeydown = (event) => {
    const step = new Map([
      ["ArrowLeft", -1],
      ["ArrowRight", 1],
    ]).get(event.key);
    if (!step || event.target !== number) return;
    event.preventDefault();
    number.stepUp(step);
    follow(number);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const option = chosen();
    if (option) play(option.move);
  };
  // On a touch screen, focus in the number would raise a keyboard over the table.
  if (matchMedia("(pointer: coarse)").matches) slider.focus();
  else {
    number.focus();
    number.select();
  }
}

/** It starts on `advised`, the hint's move for this card, or else on the highest safe total. */
export function showChooser(
  options: Option[],
  effect: Effect,
  advised: Move | undefined,
  play: (move: Move) => void,
): void {
  closeChooser();
  const first =
    options.find(({ move }) => advised?.equals(move)) ??
    options.findLast(({ busts }) => !busts) ??
    options[0];
  const isRange = options.length > 2;
  offered = first.move;
  heldCard(offered.card)?.classList.add("chosen");
  byId("any-total").hidden = byId("announce").hidden = !isRange;
  byId("picks").hidden = isRange;
  form.hidden = false;
  if (isRange) offerRange(options, first, play);
  else offerTwo(options, first, effect, play);
}
