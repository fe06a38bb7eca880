// What both entries export.
export type { Seed } from "./arguments.js";
export { Batch, type BatchOptions } from "./batch.js";
export { Bot, type Character, type Traits } from "./bot.js";
export { VERSION } from "./built.js";
export { Card, Move, type CardLike, type MoveData, type MoveLike, type Spelling } from "./card.js";
export { StoError } from "./error.js";
export type { Fault, Range } from "./fault.js";
export { Game, Table, View, type GameOptions } from "./game.js";
export type { GameJson } from "./json.js";
export type {
  AfterBust,
  Bust,
  Cause,
  EffectKind,
  EventKind,
  Lead,
  Level,
  Opening,
} from "./names.js";
export type { Grade, Override, Phase, Reason, Scoring, Status, Suit } from "./names.js";
export type { Hint, Rating } from "./rating.js";
export { ENDING, OBSERVATION } from "./raw.js";
export { GameRecord, Position, type Recovered, type Step } from "./record.js";
export { PRESETS, Rules } from "./rules.js";
export type { Action, Effect, PresetName, RuleChanges } from "./rules.js";
export type { BotOptions, GameEvent, Laid } from "./table.js";
