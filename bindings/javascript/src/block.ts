// A C game is one block with no pointers, so its bytes live in a JavaScript array and visit the
// library's memory only for a call. The garbage collector alone then frees a dropped game.
import { check } from "./error.js";
import { output, withBytes } from "./memory.js";
import { c, heap } from "./wasm.js";

const GAME_SIZE = c.sto_game_size();

/** Lends a `sto_game *` for the length of a call. */
export interface Handle {
  read<T>(use: (game: number) => T): T;
}

export class Block implements Handle {
  readonly #bytes: Uint8Array;

  /** Copies the game at an address. */
  constructor(game: number) {
    this.#bytes = heap().slice(game, game + GAME_SIZE);
  }

  /** Takes over the game that a C function makes. */
  static make(call: (out: number) => number): Block {
    const game = output(call) >>> 0;
    try {
      return new Block(game);
    } finally {
      c.sto_game_free(game);
    }
  }

  static copy(source: Handle): Block {
    return source.read((game) => new Block(game));
  }

  read<T>(use: (game: number) => T): T {
    return withBytes(this.#bytes, use);
  }

  change(call: (game: number) => number): void {
    this.read((game) => {
      check(call(game));
      this.#bytes.set(heap().subarray(game, game + GAME_SIZE));
    });
  }
}
