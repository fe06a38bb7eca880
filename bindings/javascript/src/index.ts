import { c, readText } from "./wasm.js";

export type { Seed } from "./arguments.js";
export { Card, Move, type CardLike, type MoveLike } from "./card.js";
export type { AfterBust, EffectKind, EventKind, Level } from "./constants.js";
export type { Phase, Scoring, Status, Suit } from "./constants.js";
export { StoError } from "./error.js";
export { Game, View, type GameOptions } from "./game.js";
export { GameRecord, Position } from "./record.js";
export { PRESETS, Rules, type Effect } from "./rules.js";
export { Table, type BotOptions, type GameEvent, type Hint, type Laid } from "./table.js";

/** The version of the C library inside, such as "1.0.0". */
export const VERSION: string = readText(c.sto_version());
