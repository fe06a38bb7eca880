// The headers' constants. A name's index in its list is its number in C, negated for a status.

export const STATUSES = [
  "ok",
  "null",
  "range",
  "no_memory",
  "bad_memory",
  "bad_players",
  "wrong_phase",
  "bad_seat",
  "not_your_turn",
  "bad_move",
  "not_in_hand",
  "choice_needed",
  "wrong_total",
  "bad_deck",
  "seat_out",
  "bad_card",
  "started",
  "bad_rules",
  "too_large",
  "read_only",
  "view",
  "not_view",
  "not_save",
  "truncated",
  "damaged",
  "newer_format",
  "impossible",
  "bad_record",
  "bad_step",
  "no_entropy",
] as const;

export const EVENT_KINDS = [
  "round_started",
  "dealt",
  "played",
  "total_changed",
  "reversed",
  "skipped",
  "reshuffled",
  "drew",
  "bust",
  "penalty",
  "life_lost",
  "resigned",
  "out",
  "buried",
  "turn",
  "round_over",
  "game_over",
] as const;

export const SETTINGS = [
  "deck",
  "min_players",
  "max_players",
  "max_seats",
  "hand",
  "limit",
  "floor",
  "scoring",
  "rounds",
  "lives",
  "after_bust",
] as const;

export const SUITS = ["clubs", "diamonds", "hearts", "spades"] as const;
export const PHASES = ["deal", "play", "over"] as const;
export const LEVELS = ["easy", "medium", "hard"] as const;
export const SCORINGS = ["penalty", "lives"] as const;
export const AFTER_BUSTS = ["redeal", "continue", "end"] as const;
export const EFFECT_KINDS = ["add", "multiply", "set"] as const;

export const INVALID = -(2 ** 31);
export const NO_SEAT = -1;
export const ALL_SEATS = -2;
export const HAND_ALL = 0;
export const KEY_SIZE = 32;
export const MAX_CARDS = 52;
export const MAX_HINTS = 130;
export const MAX_MESSAGE = 256;
export const RISK_CERTAIN = 1000;

export type Status = Exclude<(typeof STATUSES)[number], "ok">;
export type EventKind = (typeof EVENT_KINDS)[number];
export type Suit = (typeof SUITS)[number];
export type Phase = (typeof PHASES)[number];
export type Level = (typeof LEVELS)[number];
export type Scoring = (typeof SCORINGS)[number];
export type AfterBust = (typeof AFTER_BUSTS)[number];
export type EffectKind = (typeof EFFECT_KINDS)[number];
