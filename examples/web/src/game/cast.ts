// The animals' characters. Their skill is the player's choice, and none of them peeks.
import type { Character } from "sto";

export const YOU = 0;

export const CHARACTERS = {
  rival: { target: YOU },
  bully: { press: 100 },
  miser: { hoard: 100 },
  gambler: { press: 100, hoard: -60 },
  timid: { press: -80 },
  steady: {},
} satisfies Record<string, Character>;

export type CharacterName = keyof typeof CHARACTERS;

const FOX = 1;
const IN_TURN: CharacterName[] = ["steady", "steady", "bully", "miser", "gambler", "timid"];

/** Only Fox goes after you, however many play. */
export function characterOf(seat: number): CharacterName {
  return seat === FOX ? "rival" : IN_TURN[seat % IN_TURN.length];
}
