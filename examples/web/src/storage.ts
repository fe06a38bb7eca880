// Keeps the game and the settings in the browser, which may refuse.
import { Match } from "./match.js";

type Key = "game" | "unreadable" | "language" | "fast";

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(`sto.${key}`);
  } catch {
    return null;
  }
}

/** Tells whether the browser kept the value. */
export function remember(key: Key, value: string): boolean {
  try {
    localStorage.setItem(`sto.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function recallMatch(): Match | "none" | "damaged" {
  const json = recall("game");
  if (json === null) return "none";
  try {
    return Match.parse(json);
  } catch {
    remember("unreadable", json); // the next game would overwrite it
    return "damaged";
  }
}
