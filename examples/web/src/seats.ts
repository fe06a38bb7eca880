// The players around the table. You sit at the bottom, and clockwise runs left, top, right.
import { avatar } from "./avatar.js";
import { cardPicture } from "./cards.js";
import { byId, element, label } from "./dom.js";
import { YOU } from "./match.js";
import type { Scene } from "./scene.js";
import { words } from "./words/index.js";

const MOST_BACKS = 11;
let places: HTMLElement[] = [];

export function seatName(seat: number): string {
  return words().names[seat];
}

/** Where a seat's cards fly from and to. */
export function seatAnchor(seat: number): Element {
  return places[seat].querySelector(".avatar") ?? places[seat];
}

export function hearts(lives: number, most: number): string {
  return most > 5 ? `♥ ${lives}` : "♥".repeat(lives) + "♡".repeat(most - lives);
}

export function layOutSeats(players: number): void {
  places = Array.from({ length: players }, (_, seat) => {
    const parts = ["fan", "name", "score", "dealer", "said"].map((part) => element("span", part));
    const place = element("div", "seat", avatar(seat), ...parts);
    place.setAttribute("role", "img");
    return place;
  });
  const bots = places.slice(1);
  const side = Math.floor(bots.length / 3);
  byId("you").replaceChildren(places[YOU]);
  byId("left").replaceChildren(...bots.slice(0, side));
  byId("top").replaceChildren(...bots.slice(side, bots.length - side));
  byId("right").replaceChildren(...bots.slice(bots.length - side));
  byId("felt").dataset.crowd = players > 12 ? "packed" : players > 6 ? "busy" : "roomy";
}

function drawFan(fan: Element, count: number): void {
  if (fan.children.length === count) return;
  const backs = Array.from({ length: count }, () => cardPicture(null));
  for (const [i, back] of backs.entries()) {
    back.style.rotate = `${(i - (count - 1) / 2) * Math.min(16, 100 / count)}deg`;
  }
  fan.replaceChildren(...backs);
}

function drawSeat(scene: Scene, seat: number): void {
  const text = words();
  const place = places[seat];
  const [, fan, name, score, dealer, said] = place.children;
  const { cards, penalty, lives } = scene.seats[seat];
  const byLives = scene.rules.scoring === "lives";
  const top = scene.pile.at(-1);

  drawFan(fan, seat === YOU ? 0 : Math.min(cards, MOST_BACKS));
  name.textContent = seatName(seat);
  score.textContent = byLives ? hearts(lives, scene.rules.lives) : String(penalty);
  score.className = `score ${byLives ? "lives" : penalty > 0 ? "penalty" : "clean"}`;
  dealer.textContent = seat === scene.dealer ? "★" : "";
  said.textContent = top?.seat === seat ? String(top.move.total ?? "") : "";
  place.classList.toggle("on-turn", seat === scene.turn);
  place.classList.toggle("busted", seat === scene.busted);
  place.classList.toggle("out", lives === 0);

  const facts = [
    seatName(seat),
    lives === 0 ? text.out : text.cards(cards),
    byLives ? text.lives(lives) : text.points(penalty),
    ...(seat === scene.dealer ? [text.dealer] : []),
    ...(seat === scene.turn ? [text.onTurn] : []),
  ];
  label(place, facts.join(", ")).title = facts.join(", ");
}

export function drawSeats(scene: Scene): void {
  for (const seat of scene.seats.keys()) drawSeat(scene, seat);
}
