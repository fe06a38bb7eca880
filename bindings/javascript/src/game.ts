import { toBytes, toInt32, toSeed, type Seed } from "./arguments.js";
import { Block, type Handle } from "./block.js";
import { deckCodes, moveCode, type Card, type CardLike, type MoveLike } from "./card.js";
import { ALL_SEATS, KEY_SIZE, NO_SEAT } from "./constants.js";
import { check, StoError } from "./error.js";
import { withBytes, withInts } from "./memory.js";
import { Rules } from "./rules.js";
import { mover, seatOrNull, Table } from "./table.js";
import { c } from "./wasm.js";

/** With neither `seed` nor `key`, the shuffles come from a random key of the system's. */
export interface GameOptions {
  readonly players: number;
  /** One seed gives one game everywhere. Whoever guesses it knows every card. */
  readonly seed?: Seed;
  /** 32 bytes to shuffle with, in place of a seed. */
  readonly key?: Uint8Array;
  /** The first dealer, in place of the lot. */
  readonly dealer?: number;
}

function start(rules: number, { players, seed, key }: Partial<GameOptions>): Block {
  const seats = toInt32(players, "players");
  if (seed !== undefined) {
    if (key !== undefined) throw new TypeError("give a seed or a key, not both");
    return Block.make((out) => c.sto_game_new(rules, seats, toSeed(seed), out));
  }
  const bytes = key === undefined ? new Uint8Array(KEY_SIZE) : toBytes(key, "key");
  if (bytes.length !== KEY_SIZE) throw new StoError("range", `key must be ${KEY_SIZE} bytes`);
  return withBytes(bytes, (address) => {
    if (key === undefined) check(c.sto_key_generate(address));
    return Block.make((out) => c.sto_game_new_keyed(rules, seats, address, out));
  });
}

function create(rules: Rules | string, options: Partial<GameOptions>): Block {
  const chosen = rules instanceof Rules ? rules : new Rules(rules);
  const block = chosen.read((address) => start(address, options));
  if (options.dealer !== undefined) {
    block.change((game) => c.sto_game_set_dealer(game, toInt32(options.dealer, "dealer")));
  }
  return block;
}

function loadBlock(save: Uint8Array, wantView: boolean): Block {
  const bytes = toBytes(save, "save");
  const block = withBytes(bytes, (at) =>
    Block.make((out) => c.sto_game_load(at, bytes.length, out)),
  );
  const isView = block.read(c.sto_game_viewer) !== ALL_SEATS;
  if (isView !== wantView) throw new StoError(isView ? "view" : "not_view");
  return block;
}

export function viewOf(handle: Handle, seat: number | null): View {
  // A -1 from a failed indexOf() must not pass for the spectator.
  if (seat === NO_SEAT) throw new StoError("bad_seat");
  const viewer = seat === null ? NO_SEAT : toInt32(seat, "seat");
  return new View(handle.read((game) => Block.make((out) => c.sto_game_view(game, viewer, out))));
}

/** A full game, with every hand and the stock. */
export class Game extends Table {
  /** @internal */
  declare readonly handle: Block;

  /** Starts a game, which waits for `deal`. `rules` may be a preset's name. */
  constructor(rules: Rules | string, options: GameOptions);
  /** @internal */
  constructor(block: Block);
  constructor(source: Rules | string | Block, options?: GameOptions) {
    super(source instanceof Block ? source : create(source, options ?? {}));
  }

  /** Reads a game's save. The game goes on exactly as the saved one would. */
  static load(save: Uint8Array): Game {
    return new Game(loadBlock(save, false));
  }

  /** Deals the next round: shuffled, or from a whole stacked deck with its top card first. */
  deal(deck?: Iterable<CardLike>): void {
    if (deck === undefined) {
      this.handle.change(c.sto_game_deal);
      return;
    }
    const codes = deckCodes(deck);
    this.handle.change((game) =>
      withInts(codes, (at) => c.sto_game_deal_from(game, at, codes.length)),
    );
  }

  /** Makes a move. The seat defaults to the one on turn, so a server should name it. */
  play(move: MoveLike, seat?: number): void {
    this.handle.change((game) => c.sto_game_apply(game, mover(game, seat), moveCode(move)));
  }

  /** Gives up for a seat, on turn or not. */
  resign(seat: number): void {
    this.handle.change((game) => c.sto_game_resign(game, toInt32(seat, "seat")));
  }

  override hand(seat: number): Card[] {
    return super.hand(seat) as Card[];
  }

  view(seat: number | null = null): View {
    return viewOf(this.handle, seat);
  }

  copy(): Game {
    return new Game(Block.copy(this.handle));
  }
}

/** A snapshot of a game that holds no other seat's cards, no stock order and no key. */
export class View extends Table {
  /** @internal */
  public constructor(block: Block) {
    if (!(block instanceof Block)) throw new TypeError("a view comes from view() or View.load()");
    super(block);
  }

  /** Reads a view's save. */
  static load(save: Uint8Array): View {
    return new View(loadBlock(save, true));
  }

  /** The seat that sees this, or null for a spectator. */
  get viewer(): number | null {
    return seatOrNull(this.handle.read(c.sto_game_viewer));
  }

  /** A full game that fits the view, with the unseen cards shared out at random. */
  sample(seed?: Seed): Game {
    return new Game(
      this.handle.read((view) => Block.make((out) => c.sto_game_sample(view, toSeed(seed), out))),
    );
  }

  view(seat: number | null = null): View {
    return viewOf(this.handle, seat);
  }

  copy(): View {
    return new View(Block.copy(this.handle));
  }
}
