// Shortcuts. A letter is found by its place too, so they also work in a Ukrainian layout.
import { byId, openDialog } from "./dom.js";

function moveInHand(key: string): boolean {
  const cards = [...byId("hand").querySelectorAll("button")];
  const at = cards.findIndex((card) => card === document.activeElement);
  const next = new Map([
    ["ArrowRight", (at + 1) % cards.length],
    ["ArrowLeft", Math.max(at, 0) - 1],
  ]).get(key);
  if (next !== undefined) cards.at(next)?.focus();
  return next !== undefined;
}

function pressShortcut({ key, code }: KeyboardEvent): boolean {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key([A-Z])$/.exec(code)?.[1];
  const button = letter && document.querySelector<HTMLElement>(`[aria-keyshortcuts=${letter}]`);
  if (button) button.click();
  return Boolean(button);
}

export function listenToKeyboard(): void {
  document.addEventListener("keydown", (event) => {
    // A held Enter would play on through the next card and past the end of the round.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || openDialog()) return;
    if (moveInHand(event.key) || pressShortcut(event)) event.preventDefault();
  });
}
