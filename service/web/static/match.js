// A game in progress: its positions so far, who plays each seat, and whose secrets may be shown.

import { botMove, post } from "./api.js";
import { HUMAN } from "./seats.js";

export class Match {
  paused = false;
  /** True while a person's move is on its way. */
  busy = false;
  #revealedTo = null;
  // Counts changes, so that an answer to an earlier situation is dropped.
  #moment = 0;

  /** `host` has changed(), failed(error, retry) and botDelay(). */
  constructor(game, position, seats, host) {
    Object.assign(this, { game, seats, host, steps: [{ position, byHuman: false }] });
  }

  get position() {
    return this.steps.at(-1).position;
  }

  get humans() {
    return [...this.seats.keys()].filter((seat) => this.seats[seat] === HUMAN);
  }

  get humanToAct() {
    return this.humans.includes(this.position.to_act);
  }

  /** The seat whose view is on the screen, or null for a spectator's. */
  get viewer() {
    if (this.humans.length === 1) return this.humans[0];
    const mayLook = !this.game.hidden_information || this.#revealedTo === this.position.to_act;
    return this.humanToAct && mayLook ? this.position.to_act : null;
  }

  get awaitsHandOver() {
    return this.humanToAct && this.viewer === null;
  }

  seenAt(position) {
    return this.viewer === null ? position.spectator : position.seats[this.viewer];
  }

  /** What the people at the screen may do. Some games let a seat act out of turn. */
  get choices() {
    const open = this.humans.filter((seat) => !this.game.hidden_information || seat === this.viewer);
    return open.flatMap((seat) =>
      this.position.seats[seat].legal_actions.map((action) => ({ seat, action })),
    );
  }

  reveal() {
    this.#revealedTo = this.position.to_act;
    this.proceed();
  }

  assign(seat, player) {
    this.seats[seat] = player;
    this.proceed();
  }

  setPaused(paused) {
    this.paused = paused;
    this.proceed();
  }

  /** Takes back a person's last move with the bots' replies, or else one move of a bot. */
  undo() {
    const lastByHuman = this.steps.findLastIndex((step) => step.byHuman);
    this.steps.length = lastByHuman > 0 ? lastByHuman : this.steps.length - 1;
    this.setPaused(!this.humanToAct);
  }

  play({ seat, action }) {
    if (this.busy) return;
    this.busy = true;
    this.#advance(true, () => this.#apply(seat, action));
  }

  hint() {
    return this.#ask("strong");
  }

  /** Drops whatever is on its way. */
  halt() {
    this.#moment += 1;
    this.busy = false;
  }

  /** Shows the position, and lets a bot move if it is a bot's turn. */
  proceed() {
    this.halt();
    const seat = this.position.to_act;
    if (seat !== this.#revealedTo) this.#revealedTo = null;
    this.host.changed();
    if (seat === null || this.humanToAct || this.paused) return;
    this.#advance(false, async (isCurrent) => {
      const beat = new Promise((resolve) => setTimeout(resolve, this.host.botDelay()));
      const [{ action }] = await Promise.all([this.#ask(this.seats[seat]), beat]);
      return isCurrent() && this.#apply(seat, action);
    });
  }

  #ask(level) {
    const { view } = this.position.seats[this.position.to_act];
    // With the game's seed in theirs, a seed repeats the simple bots' moves too.
    const { seed } = this.steps[0].position;
    return botMove(this.game, view, level, seed && `${this.steps.length}/${seed}`.slice(0, 100));
  }

  #apply(seat, action) {
    return post(this.game, "apply", { state: this.position.state, action, seat, views: true });
  }

  async #advance(byHuman, nextPosition) {
    const moment = ++this.#moment;
    const isCurrent = () => moment === this.#moment;
    try {
      const position = await nextPosition(isCurrent);
      if (!isCurrent()) return;
      this.steps.push({ position, byHuman });
    } catch (error) {
      if (!isCurrent()) return;
      this.busy = false;
      this.host.failed(error, () => this.proceed());
      return;
    }
    this.proceed();
  }
}
