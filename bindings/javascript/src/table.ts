import { toInt32, toSeed, type Seed } from "./arguments.js";
import { Block, type Handle } from "./block.js";
import { cardOrNull, Move, moveCode, type Card, type MoveLike } from "./card.js";
import { EVENT_KINDS, INVALID, LEVELS, MAX_CARDS, MAX_HINTS } from "./constants.js";
import { NO_SEAT, PHASES, RISK_CERTAIN } from "./constants.js";
import type { EventKind, Level, Phase } from "./constants.js";
import { check, StoError } from "./error.js";
import type { View } from "./game.js";
import { output, outputBytes, outputInts, outputStructs, outputText } from "./memory.js";
import { withMemory } from "./memory.js";
import { Rules } from "./rules.js";
import { c, readInts } from "./wasm.js";

/** One thing that a step did. `card` is null if it is hidden, or if the kind has none. */
export interface GameEvent {
  readonly kind: EventKind;
  readonly seat: number | null;
  readonly card: Card | null;
  readonly value: number;
}

/** A card on the pile. One that a seat buried on leaving the game has no total. */
export interface Laid {
  readonly seat: number;
  readonly move: Move;
}

export interface Hint {
  readonly move: Move;
  /** The chance, from 0 to 1, of busting first, or under penalty scoring of losing the game. */
  readonly risk: number;
}

export interface BotOptions {
  /** The most playouts. The default fits in a frame. */
  readonly effort?: number;
  /** The source of the bot's own random choices. Do not pass a secret seed of the game. */
  readonly seed?: Seed;
}

export function seatOrNull(seat: number): number | null {
  return seat === NO_SEAT ? null : seat;
}

/** The seat that a caller names, or else the one on turn. */
export function mover(game: number, seat: number | undefined): number {
  return seat === undefined ? c.sto_game_turn(game) : toInt32(seat, "seat");
}

/** What games and views share: everything that reads the table and changes nothing. */
export abstract class Table {
  /** @internal */
  readonly handle: Handle;

  /** @internal */
  protected constructor(handle: Handle) {
    this.handle = handle;
  }

  /** What a seat may see, or with no seat what a spectator may. */
  abstract view(seat?: number | null): View;

  #ofSeat(get: (game: number, seat: number) => number, seat: number): number {
    const value = this.handle.read((game) => get(game, toInt32(seat, "seat")));
    if (value === INVALID) throw new StoError("bad_seat");
    return value;
  }

  get rules(): Rules {
    return new Rules(Block.copy(this.handle));
  }

  /** The number of seats, which are numbered clockwise from 0. */
  get players(): number {
    return this.handle.read(c.sto_game_players);
  }

  get phase(): Phase {
    return PHASES[this.handle.read(c.sto_game_phase)];
  }

  get isOver(): boolean {
    return this.phase === "over";
  }

  /** The rounds dealt so far. */
  get round(): number {
    return this.handle.read(c.sto_game_round);
  }

  /** The deals, moves and resignations so far. */
  get step(): number {
    return this.handle.read(c.sto_game_step);
  }

  get dealer(): number {
    return this.handle.read(c.sto_game_dealer);
  }

  /** Null once the game is over. */
  get nextDealer(): number | null {
    return seatOrNull(this.handle.read(c.sto_game_next_dealer));
  }

  /** The seat to move, or null outside the phase "play". */
  get turn(): number | null {
    return seatOrNull(this.handle.read(c.sto_game_turn));
  }

  /** 1 for clockwise, -1 for counter-clockwise. */
  get direction(): number {
    return this.handle.read(c.sto_game_direction);
  }

  get total(): number {
    return this.handle.read(c.sto_game_total);
  }

  get stockSize(): number {
    return this.handle.read(c.sto_game_stock_size);
  }

  /** The seat that busted last in the round on the table, or null. */
  get busted(): number | null {
    return seatOrNull(this.handle.read(c.sto_game_busted));
  }

  /** A seat's cards in ascending order. In a view, another seat's are null. */
  hand(seat: number): (Card | null)[] {
    const at = toInt32(seat, "seat");
    return this.handle
      .read((game) => outputInts(c.sto_game_hand.bind(null, game, at)))
      .map(cardOrNull);
  }

  /** The pile from the bottom up. */
  pile(): Laid[] {
    return this.handle.read((game) =>
      withMemory(2 * 4 * MAX_CARDS, (moves) => {
        const seats = moves + 4 * MAX_CARDS;
        const count = check(c.sto_game_pile(game, moves, seats, MAX_CARDS));
        const codes = readInts(moves, count);
        return readInts(seats, count).map((seat, i) => ({ seat, move: new Move(codes[i]) }));
      }),
    );
  }

  penalty(seat: number): number {
    return this.#ofSeat(c.sto_game_penalty, seat);
  }

  lives(seat: number): number {
    return this.#ofSeat(c.sto_game_lives, seat);
  }

  /** 1 plus the number of seats that have done strictly better so far. */
  place(seat: number): number {
    return this.#ofSeat(c.sto_game_place, seat);
  }

  isLoser(seat: number): boolean {
    return this.#ofSeat(c.sto_game_is_loser, seat) === 1;
  }

  /** What the last step did, in order. */
  events(): GameEvent[] {
    return this.handle
      .read((game) => outputStructs(c.sto_game_events.bind(null, game), 4))
      .map(([kind, seat, card, value]) => ({
        kind: EVENT_KINDS[kind],
        seat: seatOrNull(seat),
        card: cardOrNull(card),
        value,
      }));
  }

  /** Each card and total that the seat on turn may play, busts included, in ascending order. */
  legalMoves(): Move[] {
    const codes = this.handle.read((game) => outputInts(c.sto_game_legal_moves.bind(null, game)));
    return codes.map((code) => new Move(code));
  }

  /** Throws what playing the move would. The seat defaults to the one on turn. */
  validate(move: MoveLike, seat?: number): void {
    check(this.handle.read((game) => c.sto_game_validate(game, mover(game, seat), moveCode(move))));
  }

  /** Whether a move of the seat on turn would take the total over the limit. */
  wouldBust(move: MoveLike): boolean {
    return check(this.handle.read((game) => c.sto_game_would_bust(game, moveCode(move)))) === 1;
  }

  /** A bot's move for the seat on turn. It uses only what that seat may see. */
  chooseMove(level: Level = "hard", { effort = 0, seed }: BotOptions = {}): Move {
    const index = LEVELS.indexOf(level);
    if (index < 0) throw new StoError("range", `level must be one of ${LEVELS.join(", ")}`);
    const search = [toInt32(effort, "effort"), toSeed(seed)] as const;
    return new Move(
      this.handle.read((game) => output((out) => c.sto_bot_choose(game, index, ...search, out))),
    );
  }

  /** Candidate moves for the seat on turn, the best first. */
  hints({ effort = 0, seed }: BotOptions = {}): Hint[] {
    const search = [toInt32(effort, "effort"), toSeed(seed)] as const;
    return this.handle
      .read((game) => outputStructs(c.sto_bot_hint.bind(null, game, ...search), 2, MAX_HINTS + 1))
      .map(([move, risk]) => ({ move: new Move(move), risk: risk / RISK_CERTAIN }));
  }

  /** Bytes that `load` reads on any platform. A full game's hold every hand and the key. */
  save(): Uint8Array {
    return this.handle.read((game) => outputBytes(c.sto_game_save.bind(null, game)));
  }

  /** Makes `JSON.stringify(table)` give the library's JSON. A full game's shows every hand. */
  toJSON(): Record<string, unknown> {
    const text = this.handle.read((game) => outputText(c.sto_game_json.bind(null, game)));
    return JSON.parse(text) as Record<string, unknown>;
  }

  /** What Node's console shows. It names no card, so logging a game gives nothing away. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    const { players, phase, round, step, turn, total } = this;
    return { players, phase, round, step, turn, total };
  }
}
