// The one stored game, which every tab follows. The tab used last drives: it moves the bots.
import { Match } from "../game/match.js";
import { notice } from "./notice.js";
import { recall, remember } from "./storage.js";

const THIS_TAB = String(Math.random());

/** The stored text as this tab last read or wrote it. */
let known: string | null = null;

/** The stored game, if this tab has not seen it yet. A change made then would overwrite it. */
export function newerMatch(): Match | null {
  const json = recall("game");
  if (json === null || json === known) return null;
  known = json;
  try {
    return Match.parse(json);
  } catch {
    remember("unreadable", json); // the next game would overwrite it
    notice("damagedGame");
    return null;
  }
}

export function store(match: Match): void {
  const json = JSON.stringify(match);
  remember("driver", THIS_TAB);
  if (remember("game", json)) known = json;
  else notice("cannotSave");
}

export function drives(): boolean {
  const driver = recall("driver");
  return !driver || driver === THIS_TAB;
}

/** Calls `look` whenever another tab may have changed the game. */
export function watchOtherTabs(look: () => void): void {
  const drive = (): void => {
    if (!document.hidden) remember("driver", THIS_TAB);
  };
  // A tab that was asleep has missed its storage events.
  for (const waking of ["focus", "pageshow", "visibilitychange"]) {
    addEventListener(waking, drive);
    addEventListener(waking, look);
  }
  addEventListener("storage", look);
  addEventListener("pagehide", () => drives() && remember("driver", ""));
}
