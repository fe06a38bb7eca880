// Records and bots cannot be moved, so they lie in the library's memory, where no garbage collector
// looks, and finalizers never run during a synchronous loop. So only so many stay there. One that
// has been idle is parked: turned into JavaScript data, which is ordinary garbage once dropped.
//
// There is room for one more each time a parked object is used again, so the room grows to fit all
// that are in use. Each new object takes a little of it back, which frees those that were dropped.
import type { Handle } from "./block.js";

const LEAST_ROOM = 1024;
const ROOM_TAKEN_BACK = 1 / 16;

/** Frees the object at an address, and returns the function that makes it again. */
export type Park = (address: number) => () => number;

const residents: Resident[] = [];
let room = LEAST_ROOM;
let clockHand = 0;

export class Resident implements Handle {
  readonly #park: Park;
  #place: number | (() => number);
  #usedLately = true;

  constructor(make: () => number, park: Park) {
    room = Math.max(LEAST_ROOM, room - ROOM_TAKEN_BACK);
    this.#park = park;
    // Making comes last, so that a failure to park another object leaks nothing.
    while (residents.length + 1 > room) Resident.#parkIdle();
    this.#place = make();
    residents.push(this);
  }

  get address(): number {
    this.#usedLately = true;
    if (typeof this.#place !== "number") {
      this.#place = this.#place();
      residents.push(this);
      room++;
    }
    return this.#place;
  }

  /** The clock algorithm: the hand goes round, and stops at one not used since it last passed. */
  static #parkIdle(): void {
    for (; ; clockHand++) {
      const resident = residents[(clockHand %= residents.length)];
      if (!resident.#usedLately) {
        resident.#place = resident.#park(resident.#place as number);
        residents[clockHand++] = residents[residents.length - 1];
        residents.pop();
        return;
      }
      resident.#usedLately = false;
    }
  }
}
