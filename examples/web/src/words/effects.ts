// A card's effect, as the library describes it, in signs and in words.
import type { Effect } from "sto";
import { words } from "./index.js";

/** With a true minus sign. */
export function figure(n: number | null): string {
  return String(n).replace("-", "−");
}

export function signed(n: number): string {
  return n < 0 ? `−${-n}` : `+${n}`;
}

/** Such as "+7 →". Beside its totals, a choice or a card that sets the total needs only the arrow. */
export function effectSign({ kind, low, high, reverse, skip }: Effect, withTotal: boolean): string {
  const change = {
    add: low < high ? `${signed(low)}/${signed(high)}` : signed(low),
    multiply: `×${low}`,
    set: low < high ? "= ?" : `= ${low}`,
  }[kind];
  const needless = (withTotal && (kind === "set" || low < high)) || (change === "+0" && reverse);
  return [needless ? "" : change, reverse ? "⇄" : "", skip ? "»" : "", withTotal ? "→" : ""]
    .join(" ")
    .trim();
}

export function effectWords({ kind, low, high, reverse, skip }: Effect): string {
  const text = words().effect;
  const add = (n: number): string => (n < 0 ? text.subtract(-n) : n > 0 ? text.add(n) : text.keep);
  const change = {
    add: low < high ? text.either(add(low), add(high)) : add(low),
    multiply: text.multiply(low),
    set: low < high ? text.setAny(low, high) : text.set(low),
  }[kind];
  return [change, ...(reverse ? [text.reverse] : []), ...(skip ? [text.skip] : [])].join(", ");
}

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}
