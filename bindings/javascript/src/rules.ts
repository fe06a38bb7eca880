import { toCString, toDocument, toInt32, wrongType } from "./arguments.js";
import { Block } from "./block.js";
import { Card, cardCode, type CardLike } from "./card.js";
import { AFTER_BUSTS, EFFECT_KINDS, HAND_ALL, SCORINGS, SETTINGS } from "./constants.js";
import type { AfterBust, EffectKind, Scoring } from "./constants.js";
import { check, StoError } from "./error.js";
import { explained, output, outputInts, outputText, parsed } from "./memory.js";
import { withBytes, withMemory } from "./memory.js";
import { c, readInts, readText } from "./wasm.js";

/** What a card does. It can offer a choice when `low` is below `high`. */
export interface Effect {
  /** "add" adds `low` or `high`; "multiply" is by `low`; "set" is to any of `low` to `high`. */
  readonly kind: EffectKind;
  readonly low: number;
  readonly high: number;
  readonly reverse: boolean;
  readonly skip: boolean;
  /** As a rules text has it, such as "add 1 or 11". */
  readonly text: string;
}

const EFFECT_FIELDS = 5;

function presetNames(): string[] {
  const names: string[] = [];
  for (let name; (name = c.sto_rules_preset_name(names.length)) !== 0;) names.push(readText(name));
  return names;
}

/** The names of the built-in rules. */
export const PRESETS: readonly string[] = Object.freeze(presetNames());

/** Rules are kept inside a game that is never played, so they too need no freeing. */
function hold(rules: number): Block {
  const players = c.sto_rules_get(rules, SETTINGS.indexOf("min_players"));
  return Block.make((out) => c.sto_game_new(rules, players, 0n, out));
}

function findPreset(name: unknown): number {
  if (typeof name !== "string") throw wrongType("rules", "Rules or a preset's name", name);
  const preset = withBytes(toCString(name, "bad_rules"), c.sto_rules_preset);
  if (preset === 0) {
    const known = PRESETS.join(", ");
    throw new StoError("bad_rules", `no preset is named ${JSON.stringify(name)}; try ${known}`);
  }
  return preset;
}

function setKey(rules: number, key: string, value: unknown): void {
  if (key === "hand") value = value === null ? "all" : value;
  if (typeof value !== "string" && typeof value !== "number") {
    throw wrongType(key, "a string or a number", value);
  }
  withBytes(toCString(key === "afterBust" ? "after_bust" : key, "bad_rules"), (keyText) => {
    withBytes(toCString(String(value), "bad_rules"), (valueText) => {
      explained((message, size) => c.sto_rules_set(rules, keyText, valueText, message, size));
    });
  });
}

/** A preset or house rules. They never change: `replace` makes new ones. */
export class Rules {
  readonly #holder: Block;

  /** Finds one of the `PRESETS`. */
  constructor(preset: string);
  /** @internal */
  constructor(holder: Block);
  constructor(source: string | Block) {
    this.#holder = source instanceof Block ? source : hold(findPreset(source));
  }

  /** Reads a rules text, or a file's bytes in UTF-8 or UTF-16. */
  static parse(text: string | Uint8Array): Rules {
    const rules = parsed(c.sto_rules_parse, toDocument(text, "bad_rules"));
    try {
      return new Rules(hold(rules));
    } finally {
      c.sto_rules_free(rules);
    }
  }

  /** Changes keys in order, as lines of a rules text would: `{ hand: 3, "card Q": "add 10" }`. */
  replace(changes: Readonly<Record<string, string | number | null>>): Rules {
    if (typeof changes !== "object") throw wrongType("changes", "an object", changes);
    const entries = Object.entries(changes);
    const draft = this.read((rules) => output((out) => c.sto_rules_clone(rules, out)));
    try {
      for (const [key, value] of entries) setKey(draft, key, value);
      return new Rules(hold(draft));
    } finally {
      c.sto_rules_free(draft);
    }
  }

  /** @internal */
  read<T>(use: (rules: number) => T): T {
    return this.#holder.read((game) => use(c.sto_game_rules(game)));
  }

  #get(setting: (typeof SETTINGS)[number]): number {
    return this.read((rules) => c.sto_rules_get(rules, SETTINGS.indexOf(setting)));
  }

  /** The cards in ascending order. */
  get deck(): Card[] {
    const codes = this.read((rules) => outputInts(c.sto_rules_deck.bind(null, rules)));
    return codes.map((code) => new Card(code));
  }

  get minPlayers(): number {
    return this.#get("min_players");
  }

  get maxPlayers(): number {
    return this.#get("max_players");
  }

  /** The most who can start: fewer than `maxPlayers` if the deck cannot serve all. */
  get maxSeats(): number {
    return this.#get("max_seats");
  }

  /** The cards in a hand, or null if the whole deck is dealt. */
  get hand(): number | null {
    const hand = this.#get("hand");
    return hand === HAND_ALL ? null : hand;
  }

  /** The highest safe total. */
  get limit(): number {
    return this.#get("limit");
  }

  /** The lowest total. */
  get floor(): number {
    return this.#get("floor");
  }

  get scoring(): Scoring {
    return SCORINGS[this.#get("scoring")];
  }

  /** The rounds in a game; 0 under lives scoring. */
  get rounds(): number {
    return this.#get("rounds");
  }

  /** The lives at the start; 1 under penalty scoring. */
  get lives(): number {
    return this.#get("lives");
  }

  get afterBust(): AfterBust {
    return AFTER_BUSTS[this.#get("after_bust")];
  }

  effect(card: CardLike): Effect {
    const code = cardCode(card);
    return this.read((rules) =>
      withMemory(4 * EFFECT_FIELDS, (out) => {
        check(c.sto_rules_effect(rules, code, out));
        const [kind, low, high, reverse, skip] = readInts(out, EFFECT_FIELDS);
        const text = outputText(c.sto_rules_effect_text.bind(null, rules, code));
        return { kind: EFFECT_KINDS[kind], low, high, reverse: !!reverse, skip: !!skip, text };
      }),
    );
  }

  /** The totals that a card could make if laid on `total`, in ascending order. */
  outcomes(card: CardLike, total: number): number[] {
    const code = cardCode(card);
    const from = toInt32(total, "total");
    return this.read((rules) => outputInts(c.sto_rules_outcomes.bind(null, rules, code, from)));
  }

  equals(other: Rules): boolean {
    return other instanceof Rules && this.toString() === other.toString();
  }

  /** The rules text, which `Rules.parse` reads back. */
  toString(): string {
    return this.read((rules) => outputText(c.sto_rules_format.bind(null, rules)));
  }

  toJSON(): string {
    return this.toString();
  }

  /** What Node's console shows. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Rules { ${this.toString().trim().replaceAll("\n", "; ")} }`;
  }
}
