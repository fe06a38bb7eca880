// Tells what happened: in the list of moves, under the table and to a screen reader.
import type { GameEvent, View } from "sto";
import { avatar } from "./avatar.js";
import { cardTag } from "./cards.js";
import { byId, element } from "./dom.js";
import { YOU } from "./match.js";
import { seatName } from "./seats.js";
import { words } from "./words/index.js";

const MOVES_LISTED = 14;

function sentence({ kind, seat, card, value }: GameEvent): string | undefined {
  const say = words().event;
  if (kind === "reshuffled") return say.reshuffled;
  if (seat === null) return undefined;
  const who = { name: seatName(seat), you: seat === YOU };
  switch (kind) {
    case "round_started":
      return say.deals(who, value);
    case "played":
      return card ? say.plays(who, words().card(card), value) : undefined;
    case "drew":
      return card ? say.youDraw(words().card(card)) : undefined;
    case "reversed":
      return say.reversed;
    case "skipped":
      return say.skipped(who);
    case "bust":
      return say.busts(who, value);
    case "penalty":
      return say.penalty(value);
    case "life_lost":
      return value > 0 ? say.lifeLost(value) : undefined;
    case "out":
      return say.out(who);
  }
}

export function tell(events: GameEvent[]): string {
  return events.flatMap((event) => sentence(event) ?? []).join(" ");
}

/** How a round ended: the events from the bust on. */
export function tellEnding(events: GameEvent[]): string {
  const bust = events.findIndex(({ kind }) => kind === "bust");
  return bust < 0 ? words().roundOver : tell(events.slice(bust));
}

export function verdict(view: View): string {
  const text = words().verdict;
  const seats = Array.from({ length: view.players }, (_, seat) => seat);
  const winners = seats.filter((seat) => view.place(seat) === 1 && !view.isLoser(seat));
  if (winners.includes(YOU)) return winners.length === 1 ? text.won : text.shared;
  return view.isLoser(YOU) ? text.lost : text.placed(view.place(YOU));
}

export function announce(text: string): void {
  const announcer = byId("announcer");
  announcer.append(element("p", "", text));
  if (announcer.children.length > MOVES_LISTED) announcer.firstElementChild?.remove();
}

function logLine(events: GameEvent[]): HTMLElement {
  const { kind, seat, card, value } = events[0];
  if (kind !== "played" || seat === null || !card) return element("li", "note", tell(events));
  const busted = events.some((event) => event.kind === "bust");
  const who = element("span", "who", seatName(seat));
  const total = element("b", "", String(value).replace("-", "−"));
  return element("li", busted ? "busted" : "", avatar(seat), who, cardTag([card]), total);
}

export function drawLog(steps: GameEvent[][]): void {
  byId("log").replaceChildren(...steps.slice(-MOVES_LISTED).reverse().map(logLine));
}
