// An open game at this screen: its moves so far, who plays each seat, and whose secrets may show.

import { ask, post, runJob, sleep } from "./api.js";
import { HUMAN } from "./seats.js";
import { keep } from "./storage.js";

export class LocalGame {
  isLocal = true;
  /** What the table shows: see table.js. */
  scene = null;
  // True while a person's move is on its way.
  #sending = false;
  // The seat whose view is on the screen, or null for a spectator's.
  #viewer;
  // The viewer's move told them a secret, which they read before the screen goes on.
  #isLooking = false;
  // The step at which the people let a bot go on, rather than act out of turn.
  #passedAt = null;
  #told = { viewer: null, step: -1, lines: [] };
  // Counts changes, so that an answer to an earlier situation is dropped.
  #moment = 0;

  /** `saved` is as saved_game.js describes. `host` is the table. */
  constructor(game, saved, position, host) {
    const { history, seats, by_people: byPeople, paused = false, viewer = null } = saved;
    Object.assign(this, { game, history, seats, byPeople, paused, position, host });
    this.#viewer = viewer;
  }

  get step() {
    return this.history.actions.length;
  }

  get humans() {
    return [...this.seats.keys()].filter((seat) => this.seats[seat] === HUMAN);
  }

  get saved() {
    const { game, history, seats, byPeople, paused, position } = this;
    return { game: game.id, seats, by_people: byPeople, paused, history, state: position.state };
  }

  reveal() {
    this.#viewer = this.position.to_act;
    this.proceed();
  }

  stopLooking() {
    this.#isLooking = false;
    this.proceed();
  }

  letBotPlay() {
    this.#passedAt = this.step;
    this.proceed();
  }

  assign(seat, player) {
    this.seats[seat] = player;
    this.#isLooking = false;
    this.#settingChanged();
  }

  setPaused(paused) {
    this.paused = paused;
    this.#settingChanged();
  }

  play({ seat, action }) {
    this.#send(async (isCurrent) => {
      const position = await this.#apply(seat, action);
      if (!isCurrent()) return;
      this.byPeople.push(this.step);
      this.#took(action, position);
      const hasNews = position.seats[seat].events.some((event) => event.secret);
      this.#isLooking = hasNews && this.#isShared && ![seat, null].includes(position.to_act);
    });
  }

  /** Takes back a person's last move with the bots' replies, or else one move of a bot. */
  undo() {
    const actions = this.history.actions.slice(0, this.byPeople.at(-1) ?? -1);
    this.#send(async (isCurrent) => {
      const position = await post(this.game, "replay", { ...this.history, actions, views: true });
      if (!isCurrent()) return;
      this.byPeople.pop();
      this.history.actions = actions;
      this.position = position;
      [this.#isLooking, this.#passedAt, this.#told.step] = [false, null, Infinity];
      if (this.#isShared) this.#viewer = null;
      this.paused = !this.#humanToAct && !this.#mayInterrupt;
    });
  }

  hint() {
    return this.#askBot("strong");
  }

  /** A body for `replay`, with what to call the seats. */
  async story() {
    return { history: this.history };
  }

  /** Drops whatever is on its way. */
  halt() {
    this.#moment += 1;
    this.#sending = false;
  }

  /** Shows the position, and lets a bot move if it is a bot's turn. */
  proceed() {
    this.halt();
    this.#chooseViewer();
    if (this.#viewer !== this.scene?.viewer) this.host.cover();
    // Only a lone player's view comes back unasked: anyone may be at a shared screen by then.
    keep("game", { ...this.saved, viewer: this.humans.length === 1 ? this.#viewer : null });
    this.#attempt(
      async (isCurrent) => {
        const scene = await this.#describe();
        if (!isCurrent()) return;
        this.scene = scene;
        this.#told = { viewer: scene.viewer, step: scene.step, lines: scene.log };
        this.host.show();
        if (scene.stage === "bot") await this.#moveBot(isCurrent);
      },
      () => this.proceed(),
    );
  }

  /** A move on its way must not be dropped. The new setting shows when it arrives. */
  #settingChanged() {
    if (!this.#sending) this.proceed();
  }

  get #isShared() {
    return this.game.hidden_information && this.humans.length > 1;
  }

  get #humanToAct() {
    return this.humans.includes(this.position.to_act);
  }

  /** The people who may act without a hand-over. Some games let a seat act out of turn. */
  get #actors() {
    const mayLook = (seat) => !this.game.hidden_information || seat === this.#viewer;
    return this.humans.filter(
      (seat) => mayLook(seat) && this.position.seats[seat].legal_actions[0],
    );
  }

  get #mayInterrupt() {
    return this.#actors.length > 0 && this.#passedAt !== this.step;
  }

  /** With secrets, this only ever hides a view. */
  #chooseViewer() {
    const { humans, position } = this;
    if (!this.game.hidden_information) this.#viewer = humans.length === 1 ? humans[0] : null;
    else if (!humans.includes(this.#viewer)) this.#viewer = null;
    else if (this.#isShared && !this.#isLooking && this.#viewer !== position.to_act) {
      this.#viewer = null;
    }
  }

  get #stage() {
    if (this.position.outcome) return "over";
    if (this.#isLooking && this.#viewer !== null) return "look";
    if (this.#humanToAct)
      return this.#actors.includes(this.position.to_act) ? "human" : "hand-over";
    if (this.#mayInterrupt) return "interrupt";
    return this.paused ? "paused" : "bot";
  }

  async #describe() {
    const { game, position, step } = this;
    const [viewer, stage] = [this.#viewer, this.#stage];
    const viewOf = (seat) => (seat === null ? position.spectator : position.seats[seat]).view;
    const goesOn = this.#told.viewer === viewer && this.#told.step <= step;
    const { step: since, lines } = goesOn ? this.#told : { step: -1, lines: [] };
    const others = (stage === "over" ? this.humans : this.#actors).filter(
      (seat) => seat !== viewer,
    );
    const [words, ...ofOthers] = await Promise.all([
      ask(game, "describe", { ...this.history, seat: viewer, since }),
      ...others.map((seat) => ask(game, "describe", { view: viewOf(seat), seat })),
    ]);
    return {
      stage,
      step,
      viewer,
      words,
      toAct: position.to_act,
      outcome: position.outcome,
      log: [...lines, ...words.log],
      newsFrom: (this.byPeople.at(-1) ?? -1) + 1,
      others: ofOthers.map((own, index) => ({ seat: others[index], ...own })),
      render: (format, kind) =>
        ask(game, "render", { view: viewOf(viewer), seat: viewer, format }, kind),
    };
  }

  async #moveBot(isCurrent) {
    const seat = this.position.to_act;
    const [{ action }] = await Promise.all([
      this.#askBot(this.seats[seat]),
      sleep(this.host.botDelay()),
    ]);
    const position = isCurrent() && (await this.#apply(seat, action));
    if (!isCurrent()) return;
    this.#took(action, position);
    this.proceed();
  }

  #took(action, position) {
    this.history.actions.push(action);
    this.position = position;
  }

  #askBot(level) {
    const { view } = this.position.seats[this.position.to_act];
    // With the game's seed in theirs, a seed repeats the simple bots' moves too.
    const seed = this.history.seed && `${this.step + 1}/${this.history.seed}`.slice(0, 100);
    return runJob(this.game, "ai/move", { view, level, seed });
  }

  #apply(seat, action) {
    return post(this.game, "apply", { state: this.position.state, action, seat, views: true });
  }

  /** A person's request. The controls stay off until the position after it is shown. */
  #send(change) {
    if (this.#sending) return;
    this.#sending = true;
    this.host.waiting(true);
    this.#attempt(
      async (isCurrent) => {
        await change(isCurrent);
        if (isCurrent()) this.proceed();
      },
      () => this.#send(change),
    );
  }

  async #attempt(work, retry) {
    const moment = ++this.#moment;
    const isCurrent = () => moment === this.#moment;
    try {
      await work(isCurrent);
    } catch (error) {
      if (!isCurrent()) return;
      // Controls come back only if they still belong to the position.
      if (this.#sending) this.host.waiting(false);
      this.#sending = false;
      this.host.failed(error, retry);
    }
  }
}
