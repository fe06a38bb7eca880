// A lesson for each variant: a few positions, each with the cards that answer it.
import { Game, GameRecord } from "sto";
import { Match } from "./match.js";

const BEST_SKILL = 100;

/** You are seat 0, and are to move. Fox's hand makes its answer the one that the words expect. */
export const LESSONS = {
  sto32: [
    { name: "courts", total: 96, top: "9D", yours: "JS KH 7C AD", fox: "JD 9S AH", right: "JS KH" },
    { name: "exact", total: 90, top: "8C", yours: "10D JC 7S", fox: "KS 9S AH", right: "10D" },
    { name: "least", total: 98, top: "KD", yours: "QH 9C AS", fox: "? ? ?", right: "QH" },
    { name: "shed", total: 20, top: "10H", yours: "AS JD QC KH", fox: "? ? ? ?", right: "AS" },
  ],
  sto52: [
    { name: "numbers", total: 95, top: "6C", yours: "3D 7C 8H 9S", fox: "KS ? ? ?", right: "3D" },
    {
      name: "escapes",
      total: 100,
      top: "7S",
      yours: "KD JC 6C 9H",
      fox: "KS ? ? ?",
      right: "KD JC",
    },
    { name: "ten", total: 42, top: "9C", yours: "10S 3C 6D KH", fox: "3H 6S 7D 8C", right: "10S" },
    { name: "ace", total: 97, top: "3S", yours: "AS 7H 8D 9C", fox: "KS ? ? ?", right: "AS" },
  ],
} as const;

export type Variant = keyof typeof LESSONS;

export function isVariant(name: string): name is Variant {
  return Object.hasOwn(LESSONS, name);
}

export function lessonMatch(variant: Variant, step: number): Match {
  const { total, top, yours, fox } = LESSONS[variant][step];
  const game = Game.fromPosition(`
    base = ${variant}
    seats = 3
    total = ${total}
    pile = ${top}
    hand 0 = ${yours}
    hand 1 = ${fox}
    hand 2 = ${fox.replace(/\w+/g, "?")}`);
  return new Match(new GameRecord(game), BEST_SKILL);
}
