// Runs a match on the page: takes your moves, paces the bots, and keeps the table drawn.
import type { Card, Hint } from "sto";
import { actOut } from "./act.js";
import { drawCentre } from "./centre.js";
import { showChooser } from "./chooser.js";
import { byId, dialogsClosed, enable, openDialog } from "./dom.js";
import { drawHand, focusCard } from "./hand.js";
import { rulesName } from "./help.js";
import { Match, YOU, type Option } from "./match.js";
import { pause } from "./motion.js";
import { sceneOf, type Scene } from "./scene.js";
import { drawScores } from "./scores.js";
import { drawSeats, layOutSeats, seatName } from "./seats.js";
import { announce, drawLog, tell, tellEnding, verdict } from "./story.js";
import { words } from "./words/index.js";

const THINKING_MS = 650;

export class Host {
  #match: Match;
  #scene: Scene;
  readonly #onChange: (match: Match) => void;
  /** Aborted when an undo or a new game cuts into the bots' turns. */
  #running = new AbortController();
  /** Whether the table waits for you, to move or to go on. */
  #waiting = false;
  #hints: Hint[] = [];

  constructor(match: Match, onChange: (match: Match) => void) {
    this.#match = match;
    this.#scene = sceneOf(match.view);
    this.#onChange = onChange;
  }

  get match(): Match {
    return this.#match;
  }

  /** Puts a match on the table and carries on with it. */
  seat(match: Match): void {
    this.#match = match;
    this.#scene = sceneOf(match.view);
    this.#waiting = false;
    this.redraw();
    void this.#run();
  }

  pick(card: Card): void {
    const options = this.#options().get(card);
    if (!options) return;
    const play = (move: Option["move"]): void => {
      void this.#run(() => {
        this.#match.play(move);
      });
    };
    if (options.length === 1) play(options[0].move);
    else showChooser(options, this.#hints.find(({ move }) => move.card === card)?.move, play);
  }

  hint(): void {
    if (this.#options().size === 0) return;
    this.#hints = this.#match.hints();
    this.#draw();
    focusCard(this.#hints[0].move.card);
    announce(this.#status());
  }

  undo(): void {
    if (!this.#match.canUndo) return;
    this.#match.undo();
    this.#onChange(this.#match);
    announce(words().undone);
    this.seat(this.#match);
  }

  /** Does what the main button offers. */
  proceed(): void {
    const offer = this.#offer();
    if (offer === "playAgain") this.seat(Match.start(this.#match.setup));
    if (offer === "nextRound")
      void this.#run(() => {
        this.#match.deal();
      });
    if (offer === "skipToEnd") {
      this.#match.playOut();
      this.#onChange(this.#match);
      this.seat(this.#match);
    }
  }

  redraw(): void {
    layOutSeats(this.#scene.seats.length);
    this.#drawAll();
  }

  /** Takes a step, if one is given, and then the bots' steps until you are needed. */
  async #run(step?: () => void): Promise<void> {
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    const stopped = (): boolean => signal.aborted;
    const match = this.#match;
    this.#waiting = false;
    this.#hints = [];

    if (step) await this.#take(step, signal);
    while (!stopped() && (match.botToMove || match.steps.length === 0)) {
      if (match.botToMove) await pause(THINKING_MS, signal);
      await dialogsClosed();
      if (stopped()) return;
      await this.#take(() => {
        if (match.botToMove) match.playBot();
        else match.deal();
      }, signal);
    }
    if (!stopped()) this.#waitForYou();
  }

  async #take(step: () => void, signal: AbortSignal): Promise<void> {
    step();
    this.#onChange(this.#match);
    const { view } = this.#match;
    const events = view.events();
    announce(tell(events));
    this.#draw();
    await actOut(
      this.#scene,
      events,
      () => {
        this.#draw();
      },
      signal,
    );
    if (signal.aborted) return;
    this.#scene = sceneOf(view);
    this.#drawAll();
  }

  #waitForYou(): void {
    const { view } = this.#match;
    this.#waiting = true;
    this.#draw();
    if (view.phase === "play") announce(this.#status());
    if (openDialog()) return;
    if (view.phase !== "play") byId("proceed").focus({ preventScroll: true });
    else if (!document.activeElement?.matches("#hand *, nav *, aside *")) focusCard();
    if (view.isOver) {
      byId("verdict").textContent = verdict(view);
      byId("last-word").textContent = tellEnding(view.events());
      drawScores(byId("standings"), this.#scene);
      byId("result", HTMLDialogElement).showModal();
    }
  }

  #options(): Map<Card, Option[]> {
    return this.#waiting ? this.#match.options() : new Map<Card, Option[]>();
  }

  #offer(): "playAgain" | "skipToEnd" | "nextRound" | null {
    const { view } = this.#match;
    if (view.isOver) return this.#waiting ? "playAgain" : null;
    if (this.#scene.seats[YOU].lives === 0) return "skipToEnd";
    return this.#waiting && view.phase === "deal" ? "nextRound" : null;
  }

  #status(): string {
    const text = words();
    const { view } = this.#match;
    const { turn, rules } = this.#scene;
    if (!this.#waiting) return turn === null || turn === YOU ? "" : text.turnOf(seatName(turn));
    if (view.isOver) return verdict(view);
    if (view.phase === "deal") return tellEnding(view.events());
    const best = this.#hints.at(0)?.move;
    if (best) return text.advice(text.card(best.card), String(best.total), rules.scoring);
    const doomed = [...this.#options().values()].flat().every(({ busts }) => busts);
    return doomed ? text.noSafeCard : text.yourTurn;
  }

  #draw(): void {
    const text = words();
    const scene = this.#scene;
    const options = this.#options();
    const offer = this.#offer();
    drawSeats(scene);
    drawCentre(scene);
    drawHand(scene, options, this.#hints);
    const round = text.round(Math.max(scene.round, 1), scene.rules.rounds);
    byId("caption").textContent = `${rulesName(scene.rules)} · ${round}`;
    byId("status").textContent = this.#status();
    byId("status").classList.toggle("waiting", this.#waiting);
    byId("proceed").textContent = offer && text[offer];
    byId("proceed").hidden = offer === null;
    byId("hint").hidden = byId("fast").hidden = offer !== null;
    enable(byId("hint"), options.size > 0);
    enable(byId("undo"), this.#match.canUndo);
  }

  #drawAll(): void {
    this.#draw();
    drawScores(byId("scores"), this.#scene);
    drawLog(this.#match.steps);
  }
}
