import { toCString, toInt32, wrongType } from "./arguments.js";
import { INVALID, MAX_CARDS, SUITS, type Suit } from "./constants.js";
import { StoError } from "./error.js";
import { output, outputText, withBytes } from "./memory.js";
import { c } from "./wasm.js";

/** A card, its text such as "QH", or its number. */
export type CardLike = Card | string | number;

/** A move, its text such as "AS=37", its number, or a card that has only one outcome. */
export type MoveLike = Move | Card | string | number;

const RANKS = MAX_CARDS / SUITS.length;
const cards: (Card | undefined)[] = [];

export function cardCode(card: CardLike): number {
  if (card instanceof Card) return card.code;
  if (typeof card === "string") {
    return withBytes(toCString(card, "bad_card"), (text) =>
      output((out) => c.sto_card_parse(text, out)),
    );
  }
  if (typeof card !== "number") throw wrongType("card", "a Card, a string or a number", card);
  if (c.sto_move_from_card(toInt32(card, "card")) === INVALID) throw new StoError("bad_card");
  return card | 0;
}

/** A number passes unchecked, so that a game reports a move's faults in its own order. */
export function moveCode(move: MoveLike): number {
  if (move instanceof Move) return move.code;
  if (move instanceof Card) return c.sto_move_from_card(move.code);
  if (typeof move === "string") {
    return withBytes(toCString(move, "bad_move"), (text) =>
      output((out) => c.sto_move_parse(text, out)),
    );
  }
  if (typeof move !== "number") throw wrongType("move", "a Move, a string or a number", move);
  return toInt32(move, "move");
}

export function deckCodes(deck: Iterable<CardLike>): number[] {
  if (typeof deck !== "object") throw wrongType("deck", "a list of cards", deck);
  return [...deck].map(cardCode);
}

/** Null for a card that is hidden or absent. */
export function cardOrNull(code: number): Card | null {
  return code < 0 ? null : new Card(code);
}

/** A playing card. There is one object for each, so `===` compares them. */
export class Card {
  /** The card's number in C, from 0 to 51. */
  readonly code: number;
  /** From 1, the ace, to 13, the king. */
  readonly rank: number;
  readonly suit: Suit;

  constructor(card: CardLike) {
    this.code = cardCode(card);
    this.rank = (this.code % RANKS) + 1;
    this.suit = SUITS[Math.floor(this.code / RANKS)];
    return (cards[this.code] ??= Object.freeze(this));
  }

  /** Such as "QH" or "10S". */
  toString(): string {
    return outputText((text, capacity) => c.sto_card_format(this.code, text, capacity));
  }

  toJSON(): string {
    return this.toString();
  }
}

/** A card and the total that its player announces. */
export class Move {
  /** The move's number in C. Moves sort by it, first by card and then by total. */
  readonly code: number;
  readonly card: Card;
  /** Null if the move announces none. */
  readonly total: number | null;

  constructor(move: MoveLike);
  constructor(card: CardLike, total: number | null);
  constructor(move: MoveLike, total?: number | null) {
    if (total === undefined) this.code = moveCode(move);
    else if (total === null) this.code = c.sto_move_from_card(cardCode(move as CardLike));
    else this.code = c.sto_move_make(cardCode(move as CardLike), toInt32(total, "total"));

    const card = c.sto_move_card(this.code);
    if (card === INVALID) throw new StoError(total === undefined ? "bad_move" : "range");
    const announced = c.sto_move_total(this.code);
    this.card = new Card(card);
    this.total = announced === INVALID ? null : announced;
    Object.freeze(this);
  }

  equals(other: MoveLike): boolean {
    return this.code === moveCode(other);
  }

  /** Such as "AS=37". */
  toString(): string {
    return outputText((text, capacity) => c.sto_move_format(this.code, text, capacity));
  }

  toJSON(): string {
    return this.toString();
  }
}
