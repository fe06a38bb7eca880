// The rules in short, made from what the library says of them.
import { PRESETS, Rules, type Card } from "sto";
import { cardTag } from "./cards.js";
import { byId, element } from "./dom.js";
import { effectWords } from "./effects.js";
import { words } from "./words/index.js";

export function presetOf(rules: Rules): string | undefined {
  return PRESETS.find((name) => new Rules(name).equals(rules));
}

export function rulesName(rules: Rules): string {
  const preset = presetOf(rules);
  return preset === undefined ? words().houseRules : (words().presets[preset] ?? preset);
}

function goal(rules: Rules): string {
  const text = words().help;
  const stakes =
    rules.scoring === "penalty"
      ? text.penalty(rules.rounds)
      : `${text.lives(rules.lives)} ${text.afterBust[rules.afterBust]}`;
  const deal = rules.hand === null ? text.wholeDeck : text.hand(rules.hand);
  return `${text.goal(rules.limit)} ${deal} ${stakes}`;
}

/** The cards under each description, a list for each rank. */
function groupByEffect(rules: Rules): Map<string, Map<number, Card[]>> {
  const groups = new Map<string, Map<number, Card[]>>();
  for (const card of rules.deck.sort((a, b) => a.rank - b.rank)) {
    const effect = rules.effect(card);
    const showsItsNumber = card.rank > 1 && card.rank <= 10 && effect.text === `add ${card.rank}`;
    const description = showsItsNumber ? words().effect.ownNumber : effectWords(effect);
    const ranks = groups.get(description) ?? new Map<number, Card[]>();
    groups.set(description, ranks.set(card.rank, [...(ranks.get(card.rank) ?? []), card]));
  }
  return groups;
}

export function showHelp(rules: Rules): void {
  const rows = [...groupByEffect(rules)].map(([description, ranks]) =>
    element(
      "tr",
      "",
      element("th", "", ...[...ranks.values()].map(cardTag)),
      element("td", "", description),
    ),
  );
  byId("help-title").textContent = rulesName(rules);
  byId("help-goal").textContent = goal(rules);
  byId("effects").replaceChildren(...rows);
  byId("help", HTMLDialogElement).showModal();
}
