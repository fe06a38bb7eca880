// Puts the library's ratings into words.
import type { Move, Rating, View } from "sto";
import type { Mistake } from "../game/match.js";
import { figure, percent } from "./effects.js";
import { words } from "./index.js";

function moveWords({ card, total }: Move): string {
  return words().advice.move(words().card(card), figure(total));
}

/** The weightiest reason that one of these phrases covers. */
function reason({ reasons }: Rating, phrases: Partial<Record<string, string>>): string | undefined {
  return reasons.map((name) => phrases[name]).find(Boolean);
}

export function adviceWords([best, ...others]: readonly Rating[], view: View): string {
  const text = words().advice;
  const { scoring } = view.rules;
  if (best.reasons.includes("no_safe_move")) return text.doomed[scoring](moveWords(best.move));
  const tied = others.some(({ move, grade }) => grade === "best" && move.card !== best.move.card);
  const why = reason(best, text.pros) ?? text.lowestRisk;
  return `${text.suggest(moveWords(best.move), why)} ${text.legend[scoring]}${tied ? text.tied : ""}.`;
}

export function mistakeWords(mistake: Mistake | null): string {
  const text = words().advice;
  if (!mistake) return text.noMistake;
  const { view, rating, better } = mistake;
  const why = reason(rating, text.cons);
  return [
    text.mistake(view.round, figure(view.total), moveWords(rating.move)),
    why ? `: ${why}. ` : ". ",
    text.better(moveWords(better.move), percent(better.risk), percent(rating.risk)),
  ].join("");
}
