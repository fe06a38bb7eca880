// A C record holds pointers, so it must stay in the library's memory, where no garbage collector
// looks, and finalizers never run during a synchronous loop. So only the records used most recently
// stay there. The others are kept as their text, which is ordinary garbage once they are dropped.
import { toDocument } from "./arguments.js";
import { outputText, parsed } from "./memory.js";
import { c } from "./wasm.js";

const MAX_RESIDENTS = 1024;

/** In order of use, the oldest first. */
const residents = new Set<Resident>();

export function formatRecord(record: number): string {
  return outputText(c.sto_record_format.bind(null, record));
}

export function parseRecord(text: string | Uint8Array): number {
  return parsed(c.sto_record_parse, toDocument(text, "bad_record"));
}

/** Owns a `sto_record *`. */
export class Resident {
  #record: number | string;

  constructor(record: number) {
    this.#record = record;
    this.#touch();
  }

  /** The pointer, which is good until another record is used. */
  get address(): number {
    if (typeof this.#record === "string") this.#record = parseRecord(this.#record);
    this.#touch();
    return this.#record;
  }

  #touch(): void {
    residents.delete(this);
    residents.add(this);
    if (residents.size > MAX_RESIDENTS) {
      const [oldest] = residents;
      oldest.#evict();
    }
  }

  #evict(): void {
    const record = this.#record as number;
    this.#record = formatRecord(record);
    c.sto_record_free(record);
    residents.delete(this);
  }
}
