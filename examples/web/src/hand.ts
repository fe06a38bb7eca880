// Your cards, each with what it would make of the total.
import { Card, type Hint } from "sto";
import { cardPicture } from "./cards.js";
import { byId, element, enable, label } from "./dom.js";
import { effectSign, effectWords } from "./effects.js";
import type { Option } from "./match.js";
import type { Scene } from "./scene.js";
import { words } from "./words/index.js";

const hand = byId("hand");

/** A card keeps its button while it is held, so that it also keeps the focus. */
const buttons = new Map<Card, HTMLButtonElement>();

export function heldCard(card: Card | null): Element | undefined {
  return card ? buttons.get(card)?.children[0] : undefined;
}

export function focusCard(card?: Card): void {
  const button = card ? buttons.get(card) : hand.querySelector("button");
  button?.focus({ preventScroll: true });
}

export function onCardPicked(pick: (card: Card) => void): void {
  hand.addEventListener("click", ({ target }) => {
    const name = (target as Element).closest("button")?.dataset.card;
    if (name) pick(new Card(name));
  });
}

function outcomes(options: Option[], or: string): string {
  const totals = options.map(({ move }) => String(move.total).replace("-", "−"));
  return totals.length > 2 ? `${totals[0]}–${totals[totals.length - 1]}` : totals.join(or);
}

function drawCard(
  button: HTMLElement,
  card: Card,
  scene: Scene,
  options: Option[],
  hints: Hint[],
): void {
  const text = words();
  const effect = scene.rules.effect(card);
  const playable = options.length > 0;
  const busts = playable && options.every((option) => option.busts);
  const hint = hints.find(({ move }) => move.card === card);
  const risk = hint ? `${Math.round(100 * hint.risk)}%` : "";

  const outcome = element("span", "outcome", element("small", "", effectSign(effect, playable)));
  if (playable) outcome.append(element("b", "", outcomes(options, "/")));
  button.replaceChildren(cardPicture(card), outcome, element("span", "risk", risk));
  button.classList.toggle("busts", busts);
  button.classList.toggle("best", hint !== undefined && hint === hints[0]);
  enable(button, playable);

  const facts = [text.card(card), effectWords(effect)];
  if (playable) facts.push(text.makes(outcomes(options, ` ${text.or} `)));
  if (busts) facts.push(text.bust);
  if (hint) facts.push(text.risk(risk));
  label(button, facts.join(", "));
}

export function drawHand(scene: Scene, options: Map<Card, Option[]>, hints: Hint[]): void {
  const cards = scene.hand.toSorted((a, b) => a.rank - b.rank || a.code - b.code);
  for (const [card, button] of buttons) {
    if (cards.includes(card)) continue;
    const neighbour = button.nextElementSibling ?? button.previousElementSibling;
    if (button === document.activeElement && neighbour instanceof HTMLElement) {
      neighbour.focus({ preventScroll: true });
    }
    button.remove();
    buttons.delete(card);
  }
  for (const [i, card] of cards.entries()) {
    const button = buttons.get(card) ?? hand.insertBefore(element("button"), hand.children.item(i));
    button.dataset.card = String(card);
    buttons.set(card, button);
    drawCard(button, card, scene, options.get(card) ?? [], hints);
  }
  const dealt = scene.rules.hand ?? Math.ceil(scene.rules.deck.length / scene.seats.length);
  hand.style.setProperty("--slots", String(dealt));
  hand.classList.toggle("large", dealt > 6);
}
