import { toDocument, toInt32, toKey, wrongType } from "./arguments.js";
import { Block } from "./block.js";
import { cardCode, cardOf, deckCodes, moveCode, moveOf } from "./card.js";
import type { Card, CardLike, Move, MoveLike } from "./card.js";
import { check, checkRange } from "./error.js";
import { parsed } from "./fault.js";
import { FullTable, Game, Table, toViewer, View } from "./game.js";
import { stateProperty } from "./identity.js";
import { output, outputStruct, outputText, scratch, withBytes, withInts } from "./memory.js";
import { checkMove, checkSeat, mover } from "./turn.js";
import { nameOf, namesOf, type Override } from "./names.js";
import { ALL_SEATS, KEY_SIZE, MAX_RECORD_TEXT, OVERRIDE, STEP_FIELDS, STEP_KIND } from "./raw.js";
import { Resident } from "./resident.js";
import { c, heap } from "./wasm.js";

/** One step of a record. */
export type Step =
  | { readonly kind: "deal" | "resign"; readonly seat: number }
  | { readonly kind: "move"; readonly seat: number; readonly move: Move }
  | { readonly kind: "swap"; readonly seat: null; readonly cards: readonly [Card, Card] };

/** A record's game. It follows the record, and only the record can change it. */
export class Position extends FullTable {
  /** @internal */
  constructor(record: Resident) {
    if (!(record instanceof Resident)) throw new TypeError("a position comes from record.game");
    super(new GameOf(record));
  }
}

class GameOf {
  readonly #record: Resident;

  constructor(record: Resident) {
    this.#record = record;
  }

  get address(): number {
    return c.sto_record_game(this.#record.address);
  }
}

function format(record: number): string {
  return outputText(c.sto_record_format.bind(null, record));
}

function parse(text: string | Uint8Array): number {
  return parsed(c.sto_record_parse, toDocument(text, "bad_record", MAX_RECORD_TEXT));
}

function park(record: number): () => number {
  const text = format(record);
  c.sto_record_free(record);
  return () => parse(text);
}

function begin(game: unknown): Resident {
  if (!(game instanceof Table)) throw wrongType("game", "a Game", game);
  return new Resident(() => output((out) => c.sto_record_new(game.address, out)), park);
}

const showText = stateProperty<GameRecord>("text", function () {
  return this.toString();
});

/** A game with every step that led to it. A new step drops any that were undone. */
export class GameRecord {
  readonly #resident: Resident;
  readonly game: Position;

  /** As `toString()`. It is what deep comparisons compare, and what `structuredClone` copies. */
  declare readonly text: string;

  /** Starts from a copy of a game, at any step. */
  constructor(game: Game);
  /** @internal */
  constructor(resident: Resident);
  constructor(source: Game | Resident) {
    this.#resident = source instanceof Resident ? source : begin(source);
    this.game = new Position(this.#resident);
    showText(this);
  }

  /** Reads a record's text, or a file's bytes in UTF-8 or UTF-16, and checks every step. */
  static parse(text: string | Uint8Array): GameRecord {
    return new GameRecord(new Resident(() => parse(text), park));
  }

  get #address(): number {
    return this.#resident.address;
  }

  #checkStep(result: number, first = 0): number {
    return checkRange(result, "bad_step", first, this.length);
  }

  /** The steps in the record, undone ones included. */
  get length(): number {
    return c.sto_record_length(this.#address);
  }

  /** The step that `game` is at. Unlike `game.step`, it counts from the record's own start. */
  get current(): number {
    return c.sto_record_current(this.#address);
  }

  /** As `Game.deal`. */
  deal(deck?: Iterable<CardLike>): void {
    if (deck === undefined) {
      check(c.sto_record_deal(this.#address));
      return;
    }
    const codes = deckCodes(deck);
    check(withInts(codes, (at) => c.sto_record_deal_from(this.#address, at, codes.length)));
  }

  /** As `Game.dealKeyed`. */
  dealKeyed(key: Uint8Array): void {
    check(withBytes(toKey(key), (at) => c.sto_record_deal_keyed(this.#address, at)));
  }

  /** As `Game.apply`. */
  apply(seat: number, move: MoveLike): void {
    this.play(move, toInt32(seat, "seat"));
  }

  /** As `Game.play`. */
  play(move: MoveLike, seat?: number): void {
    const code = moveCode(move);
    const record = this.#address;
    const game = c.sto_record_game(record);
    checkMove(c.sto_record_apply(record, mover(game, seat), code), game, code);
  }

  /** As `Game.resign`. */
  resign(seat: number): void {
    checkSeat(c.sto_record_resign(this.#address, toInt32(seat, "seat")), this.game.address);
  }

  /** As `Game.swap`. */
  swap(a: CardLike, b: CardLike): void {
    const codes = [cardCode(a), cardCode(b)] as const;
    check(c.sto_record_swap(this.#address, ...codes));
  }

  undo(): void {
    check(c.sto_record_undo(this.#address));
  }

  redo(): void {
    check(c.sto_record_redo(this.#address));
  }

  /** Goes to a step from 0 to `length`. */
  seek(step: number): void {
    this.#checkStep(c.sto_record_seek(this.#address, toInt32(step, "step")));
  }

  /** Reads a step from 1 to `length`: the one that leads to `gameAt(step)`. */
  step(step: number): Step {
    const { kind, seat, move, first, second } = outputStruct(
      (out) => this.#checkStep(c.sto_record_step(this.#address, toInt32(step, "step"), out), 1),
      STEP_FIELDS,
    );
    const name = nameOf(STEP_KIND, kind);
    if (name === "swap") return { kind: name, seat: null, cards: [cardOf(first), cardOf(second)] };
    return name === "move" ? { kind: name, seat, move: moveOf(move) } : { kind: name, seat };
  }

  #blockAt(step: number, viewer: number): Block {
    const at = toInt32(step, "step");
    return Block.adopt(
      output((out) => this.#checkStep(c.sto_record_game_at(this.#address, at, viewer, out))),
    );
  }

  /** An independent game at a step from 0 to `length`. The record stays where it is. */
  gameAt(step: number): Game {
    return new Game(this.#blockAt(step, ALL_SEATS));
  }

  /** As `gameAt(step).view(seat)`. */
  viewAt(step: number, seat: number | null = null): View {
    return new View(this.#blockAt(step, toViewer(seat, this.game)));
  }

  /** The key that the record's first game shuffles with. Keep it secret until the game is over. */
  get key(): Uint8Array {
    check(c.sto_record_key(this.#address, scratch()));
    return heap().slice(scratch(), scratch() + KEY_SIZE);
  }

  /** Whatever besides `key` decided the cards. It is empty for a deal that players can check. */
  get overrides(): Override[] {
    return namesOf(OVERRIDE, check(c.sto_record_key(this.#address, scratch())));
  }

  copy(): GameRecord {
    const clone = (): number => output((out) => c.sto_record_clone(this.#address, out));
    return new GameRecord(new Resident(clone, park));
  }

  /** The text that `parse` reads. It holds the key, so keep it from the players. */
  toString(): string {
    return format(this.#address);
  }

  toJSON(): string {
    return this.toString();
  }
}
