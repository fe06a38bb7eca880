// Keeps the game and the settings in the browser, which may refuse.

type Key = "game" | "unreadable" | "driver" | "language" | "fast" | "house-rules";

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
