// A game in the caller's memory is plain data that may be moved. The games used last lie in a few
// slots of the library's memory, so that a call copies nothing. Each of the others is a JavaScript
// array, so the garbage collector alone frees a dropped game, even in a synchronous loop.
import { check } from "./error.js";
import { allocate, scratch } from "./memory.js";
import { c, heap } from "./wasm.js";

const SLOTS = 256;

const owners: (Block | undefined)[] = [];
let firstSlot = 0;
let gameSize = 0;
let nextSlot = 0;

export interface Handle {
  /** The pointer. Using another object may move this one, so fetch it last, and never keep it. */
  readonly address: number;
}

export class Block implements Handle {
  #address = 0;
  #moved: Uint8Array | undefined;

  /** `init` is a C function that makes a game in the caller's memory. */
  constructor(init: (memory: number, size: number, out: number) => number) {
    this.#takeSlot();
    check(init(this.#address, gameSize, scratch()));
  }

  /** A copy of a game or view, or with `viewer` a view or a sample of it. */
  static copy(source: Handle, viewer = c.sto_game_viewer(source.address), seed = 0n): Block {
    return new Block((memory, size, out) =>
      c.sto_game_init_copy(memory, size, source.address, viewer, seed, out),
    );
  }

  /** Takes over a game that the library allocated. */
  static adopt(game: number): Block {
    try {
      return Block.copy({ address: game });
    } finally {
      c.sto_game_free(game);
    }
  }

  get address(): number {
    if (this.#address === 0) {
      this.#takeSlot();
      heap().set(this.#moved as Uint8Array, this.#address);
    }
    return this.#address;
  }

  /** The slots are taken in rotation, so the one taken last is the last to be lost. */
  #takeSlot(): void {
    if (firstSlot === 0) {
      gameSize = c.sto_game_size();
      firstSlot = allocate(SLOTS * gameSize);
    }
    const owner = owners[nextSlot];
    if (owner) owner.#leaveSlot();
    owners[nextSlot] = this;
    this.#address = firstSlot + nextSlot * gameSize;
    nextSlot = (nextSlot + 1) % SLOTS;
  }

  #leaveSlot(): void {
    this.#moved ??= new Uint8Array(gameSize);
    this.#moved.set(heap().subarray(this.#address, this.#address + gameSize));
    this.#address = 0;
  }
}
