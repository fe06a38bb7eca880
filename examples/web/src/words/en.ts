import type { Card, Scoring } from "sto";

/** The subject of a sentence. */
export interface Who {
  name: string;
  you: boolean;
}

type Names<Key extends PropertyKey> = Partial<Record<Key, string>>;

const RANKS: Names<number> = { 1: "ace", 11: "jack", 12: "queen", 13: "king" };
const LETTERS: Names<number> = { 1: "A", 11: "J", 12: "Q", 13: "K" };
const PRESETS: Names<string> = {
  sto32: "Sto with 32 cards",
  sto52: "Sto with 52 cards",
  "one-hundred": "One Hundred",
  "ninety-eight": "Ninety-Eight",
  "ninety-nine": "Ninety-Nine",
};

const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;
const does = ({ name, you }: Who, verb: string, third = `${verb}s`): string =>
  `${name} ${you ? verb : third}`;
const rank = (n: number): string => RANKS[n] ?? String(n);
const cards = (n: number): string => count(n, "card");
const lives = (n: number): string => count(n, "life", "lives");
const points = (n: number): string => count(n, "penalty point");
const rounds = (n: number): string => count(n, "round");

export const en = {
  code: "en",
  language: "English",
  names: (
    "You Fox Bear Owl Wolf Hare Lynx Stork Boar Otter Deer Thrush Badger Elk Heron Hedgehog Mole " +
    "Raven Bison Mouse Rabbit Goat Cat Dove Marten Eagle Squirrel Duck Oriole Jay Hamster Falcon"
  ).split(" "),
  presets: PRESETS,
  rankLetters: LETTERS,
  rank,
  card: (card: Card) => `${rank(card.rank)} of ${card.suit}`,
  cards,
  lives,
  points,
  rounds,

  newGame: "New game",
  rules: "Rules",
  hint: "Hint",
  undo: "Undo",
  fast: "Fast",
  close: "Close",
  cancel: "Cancel",
  start: "Deal",
  play: "Play",
  nextRound: "Next round",
  playAgain: "Play again",
  skipToEnd: "Skip to the result",

  game: "Game",
  players: "Players",
  bots: "Opponents",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  houseRules: "House rules",
  upTo: (limit: number) => `up to ${limit}`,

  table: "Table",
  yourHand: "Your hand",
  scores: "Scores",
  lastMoves: "Last moves",
  place: "Place",
  player: "Player",
  livesTitle: "Lives",
  penaltyTitle: "Penalty",
  total: "Total",
  bust: "bust",
  dealer: "dealer",
  out: "out",
  onTurn: "to play",
  or: "or",
  clockwise: "clockwise",
  counterClockwise: "counter-clockwise",
  outOf: (limit: number) => `of ${limit}`,
  round: (n: number, of: number) => (of > 0 ? `round ${n} of ${of}` : `round ${n}`),
  stock: (n: number) => `Stock: ${cards(n)}`,
  pile: (top?: string) => `Pile: ${top ?? "empty"}`,
  makes: (totals: string) => `makes ${totals}`,
  risk: (percent: string) => `risk ${percent}`,

  yourTurn: "Your turn",
  noSafeCard: "Your turn, and every card busts",
  turnOf: (name: string) => `${name} is playing…`,
  chooseTotal: "Choose the new total",
  roundOver: "The round is over.",
  undone: "Your move is taken back.",
  advice: (card: string, total: string, scoring: Scoring) =>
    `Try the ${card}, for ${total}. Each % is your risk of ` +
    (scoring === "lives" ? "busting first." : "losing."),
  damagedGame: "Your saved game could not be read, so here is a new one.",
  cannotSave: "This browser will not store the game, so a reload will lose it.",

  verdict: {
    won: "You win!",
    shared: "You share the win!",
    lost: "You lose this time",
    placed: (place: number) => `You are safe, in place ${place}`,
  },

  event: {
    deals: (who: Who, round: number) => `Round ${round}. ${does(who, "deal")}.`,
    plays: (who: Who, card: string, total: number) => `${does(who, "play")} the ${card}: ${total}.`,
    youDraw: (card: string) => `You draw the ${card}.`,
    reversed: "Play reverses.",
    reshuffled: "The pile is shuffled into a new stock.",
    skipped: (who: Who) => `${does(who, "miss", "misses")} a turn.`,
    busts: (who: Who, total: number) => `${does(who, "bust")} with ${total}!`,
    penalty: (n: number) => `That costs ${points(n)}.`,
    lifeLost: (left: number) => `${lives(left)} left.`,
    out: (who: Who) => `${does(who, "are", "is")} out.`,
  },

  effect: {
    ownNumber: "adds its number",
    keep: "leaves the total as it is",
    reverse: "reverses play",
    skip: "skips the next player",
    add: (n: number) => `adds ${n}`,
    subtract: (n: number) => `takes away ${n}`,
    either: (one: string, other: string) => `${one} or ${other}`,
    multiply: (n: number) => (n === 2 ? "doubles the total" : `multiplies the total by ${n}`),
    set: (n: number) => `sets the total to ${n}`,
    setAny: (low: number, high: number) => `sets any total from ${low} to ${high}`,
  },

  help: {
    goal: (limit: number) =>
      `Take turns to lay a card on the pile. Each card changes the total, and whoever takes it ` +
      `over ${limit} busts. Exactly ${limit} is safe.`,
    wholeDeck: "The whole deck is dealt.",
    hand: (n: number) => `You hold ${cards(n)}, and draw one after each turn.`,
    penalty: (n: number) =>
      `A bust costs the overshoot in penalty points. Whoever has the most after ${rounds(n)} loses.`,
    lives: (n: number) =>
      n === 1
        ? "A bust puts you out."
        : `A bust costs one of your ${n} lives, and with none you are out.`,
    afterBust: {
      redeal: "The last player left wins.",
      continue: "The round goes on, and the last player left wins.",
      end: "The first player out loses, and the game ends.",
    },
  },
  keys: "Keyboard: ← → choose a card, Enter plays it, H hint, U undo, N new game, R rules.",
};

export type Words = typeof en;
