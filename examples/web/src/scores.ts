import { element, label } from "./dom.js";
import { YOU } from "./match.js";
import type { Scene } from "./scene.js";
import { hearts, seatName } from "./seats.js";
import { words } from "./words/index.js";

/** Fills a table with the standings, the best place first. */
export function drawScores(table: HTMLElement, { rules, seats }: Scene): void {
  const text = words();
  const byLives = rules.scoring === "lives";
  const titles = [text.place, text.player, byLives ? text.livesTitle : text.penaltyTitle];
  const rows = [...seats.entries()]
    .sort(([, a], [, b]) => a.place - b.place)
    .map(([seat, { place, lives, penalty }]) => {
      const score = byLives
        ? label(element("td", "lives", hearts(lives, rules.lives)), text.lives(lives))
        : element("td", "", String(penalty));
      const cells = [String(place), seatName(seat)].map((cell) => element("td", "", cell));
      return element("tr", seat === YOU ? "yours" : "", ...cells, score);
    });
  const head = element("tr", "", ...titles.map((title) => element("th", "", title)));
  table.replaceChildren(element("thead", "", head), element("tbody", "", ...rows));
}
