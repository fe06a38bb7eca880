import { toInt32, wrongType } from "./arguments.js";
import { Block } from "./block.js";
import { deckCodes, moveCode, type Card, type CardLike, type MoveLike } from "./card.js";
import { check } from "./error.js";
import { Game, viewOf, type View } from "./game.js";
import { output, withInts } from "./memory.js";
import { formatRecord, parseRecord, Resident } from "./resident.js";
import { mover, Table } from "./table.js";
import { c } from "./wasm.js";

/** A record's game. It follows the record, and only the record can change it. */
export class Position extends Table {
  /** @internal */
  constructor(resident: Resident) {
    if (!(resident instanceof Resident)) throw new TypeError("a position comes from record.game");
    super({ read: (use) => use(c.sto_record_game(resident.address) >>> 0) });
  }

  override hand(seat: number): Card[] {
    return super.hand(seat) as Card[];
  }

  view(seat: number | null = null): View {
    return viewOf(this.handle, seat);
  }

  /** An independent game at the record's current step. */
  copy(): Game {
    return new Game(Block.copy(this.handle));
  }
}

function begin(game: unknown): Resident {
  if (!(game instanceof Table)) throw wrongType("game", "a Game", game);
  return new Resident(game.handle.read((start) => output((out) => c.sto_record_new(start, out))));
}

/** A game with every step that led to it. A new step drops any that were undone. */
export class GameRecord {
  readonly #resident: Resident;
  readonly game: Position;

  /** Starts from a copy of a game at step 0. */
  constructor(game: Game);
  /** @internal */
  constructor(resident: Resident);
  constructor(source: Game | Resident) {
    this.#resident = source instanceof Resident ? source : begin(source);
    this.game = new Position(this.#resident);
  }

  /** Reads a record's text, or a file's bytes in UTF-8 or UTF-16, and checks every step. */
  static parse(text: string | Uint8Array): GameRecord {
    return new GameRecord(new Resident(parseRecord(text)));
  }

  /** The steps in the record, undone ones included. */
  get length(): number {
    return c.sto_record_length(this.#resident.address);
  }

  /** As `Game.deal`. */
  deal(deck?: Iterable<CardLike>): void {
    if (deck === undefined) {
      check(c.sto_record_deal(this.#resident.address));
      return;
    }
    const codes = deckCodes(deck);
    check(
      withInts(codes, (at) => c.sto_record_deal_from(this.#resident.address, at, codes.length)),
    );
  }

  /** As `Game.play`. */
  play(move: MoveLike, seat?: number): void {
    const record = this.#resident.address;
    check(c.sto_record_apply(record, mover(c.sto_record_game(record), seat), moveCode(move)));
  }

  /** As `Game.resign`. */
  resign(seat: number): void {
    check(c.sto_record_resign(this.#resident.address, toInt32(seat, "seat")));
  }

  undo(): void {
    check(c.sto_record_undo(this.#resident.address));
  }

  redo(): void {
    check(c.sto_record_redo(this.#resident.address));
  }

  /** Goes to a step from 0 to `length`. */
  seek(step: number): void {
    check(c.sto_record_seek(this.#resident.address, toInt32(step, "step")));
  }

  copy(): GameRecord {
    return GameRecord.parse(this.toString());
  }

  /** The text that `parse` reads. It holds the key, so keep it from the players. */
  toString(): string {
    return formatRecord(this.#resident.address);
  }

  toJSON(): string {
    return this.toString();
  }
}
