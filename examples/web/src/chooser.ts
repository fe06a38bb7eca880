// The dialog for a card that offers several totals.
import type { Move } from "sto";
import { cardPicture } from "./cards.js";
import { byId, element } from "./dom.js";
import type { Option } from "./match.js";
import { words } from "./words/index.js";

const dialog = byId("chooser", HTMLDialogElement);
const slider = byId("total-slider", HTMLInputElement);
const number = byId("total-number", HTMLInputElement);

/** `advised` is the hint's move for this card, if a hint was asked for. */
export function showChooser(
  options: Option[],
  advised: Move | undefined,
  play: (move: Move) => void,
): void {
  const [first, last] = [options[0], options[options.length - 1]];
  const isRange = options.length > 2;
  const best = options.find(({ move }) => advised?.equals(move));

  const picks = options
    .filter((option) => option === first || option === last || option === best)
    .map((option) => {
      const pick = element("button", option.busts ? "busts" : "", String(option.move.total));
      if (option.busts) pick.append(element("small", "", words().bust));
      else if (option === best) pick.append(element("small", "", words().hint));
      pick.type = "button";
      pick.onclick = () => {
        dialog.close();
        play(option.move);
      };
      return pick;
    });
  byId("picks").replaceChildren(...picks);
  byId("chooser-card").replaceChildren(cardPicture(first.move.card));

  byId("any-total").hidden = byId("announce").hidden = !isRange;
  const range = { min: first.move.total, max: last.move.total, value: (best ?? last).move.total };
  Object.assign(slider, range).oninput = () => (number.value = slider.value);
  Object.assign(number, range).oninput = () => (slider.value = number.value);
  dialog.onsubmit = () => {
    const chosen = options.find(({ move }) => move.total === number.valueAsNumber);
    if (chosen) play(chosen.move);
  };

  dialog.showModal();
  // On a touch screen, focus in the number would raise a keyboard over the dialog.
  if (!isRange) picks[0].focus();
  else if (matchMedia("(pointer: coarse)").matches) slider.focus();
  else {
    number.focus();
    number.select();
  }
}
