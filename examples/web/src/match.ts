// One person against bots. This is the embedding: the rest of the page only shows `view`.
import { Game, GameRecord } from "sto";
import type { Card, GameEvent, Hint, Level, Move, Rules, View } from "sto";

export const YOU = 0;
export const LEVELS: readonly Level[] = ["easy", "medium", "hard"];

const HINT_PLAYOUTS = 8000;

export interface Setup {
  rules: Rules;
  players: number;
  level: Level;
}

/** A move that you may make now. */
export interface Option {
  move: Move;
  busts: boolean;
}

function isYourMove(events: GameEvent[]): boolean {
  return events.some(({ kind, seat }) => kind === "played" && seat === YOU);
}

export class Match {
  readonly #record: GameRecord;
  readonly level: Level;
  /** The events of each step so far, as you saw them. */
  readonly steps: GameEvent[][] = [];

  constructor(record: GameRecord, level: Level) {
    this.#record = record;
    this.level = level;
    const now = record.game.step;
    for (let step = 1; step <= now; step++) {
      record.seek(step);
      this.#noteStep();
    }
  }

  static start({ rules, players, level }: Setup): Match {
    return new Match(new GameRecord(new Game(rules, { players })), level);
  }

  /** The table with the bots' cards hidden. */
  get view(): View {
    return this.#record.game.view(YOU);
  }

  get setup(): Setup {
    const { rules, players } = this.#record.game;
    return { rules, players, level: this.level };
  }

  get botToMove(): boolean {
    const { turn } = this.#record.game;
    return turn !== null && turn !== YOU;
  }

  get canUndo(): boolean {
    return this.steps.some(isYourMove);
  }

  /** Your legal moves by card; none when it is not your turn. */
  options(): Map<Card, Option[]> {
    const { view } = this;
    const options = new Map<Card, Option[]>();
    for (const move of view.legalMoves()) {
      const ofCard = options.get(move.card) ?? [];
      ofCard.push({ move, busts: view.wouldBust(move) });
      options.set(move.card, ofCard);
    }
    return options;
  }

  /** The seed is fixed, so that asking twice gives one answer. */
  hints(): Hint[] {
    return this.view.hints({ effort: HINT_PLAYOUTS, seed: 0 });
  }

  deal(): void {
    this.#record.deal();
    this.#noteStep();
  }

  play(move: Move): void {
    this.#record.play(move, YOU);
    this.#noteStep();
  }

  playBot(): void {
    this.#record.play(this.#record.game.chooseMove(this.level));
    this.#noteStep();
  }

  /** Lets the bots finish once you are out. */
  playOut(): void {
    while (!this.#record.game.isOver) {
      if (this.botToMove) this.playBot();
      else this.deal();
    }
  }

  /** Takes back your last move and all that followed it. */
  undo(): void {
    const step = this.steps.findLastIndex(isYourMove);
    this.#record.seek(step);
    this.steps.length = step;
  }

  toJSON(): { level: Level; record: string } {
    return { level: this.level, record: String(this.#record) };
  }

  /** Reads what `JSON.stringify` made of a match, and throws if that is damaged. */
  static parse(json: string): Match {
    const { level, record } = JSON.parse(json) as ReturnType<Match["toJSON"]>;
    if (!LEVELS.includes(level)) throw new TypeError("unknown level");
    return new Match(GameRecord.parse(record), level);
  }

  #noteStep(): void {
    this.steps.push(this.view.events());
  }
}
