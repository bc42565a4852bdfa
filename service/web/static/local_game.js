// An open game at this screen: its moves so far, who plays each seat, and whose secrets may show.

import { ask, post, runJob, sleep } from "./api.js";
import { drawn } from "./board.js";
import { firstMoves, withMove } from "./history.js";
import { HUMAN, usualName } from "./seats.js";
import { keepGame } from "./storage.js";
import { findChoice, firstLetters } from "./words.js";

const NOTHING_TOLD = { viewer: null, step: Infinity, lines: [] };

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
  // The bots play on with nothing shown, until the end or a pause.
  #isSkipping = false;
  #told = NOTHING_TOLD;
  // Each change drops the requests of the situation before it.
  #moment = new AbortController();

  /** `saved` is as saved_game.js describes, with an `id`. `host` is the table. */
  constructor(game, saved, position, host) {
    const { id, history, seats, by_people: byPeople, paused = false, viewer = null } = saved;
    Object.assign(this, { id, game, history, seats, byPeople, paused, position, host });
    this.givenNames = saved.names;
    this.#viewer = viewer;
  }

  get step() {
    return this.history.actions.length;
  }

  get humans() {
    return [...this.seats.keys()].filter((seat) => this.seats[seat] === HUMAN);
  }

  get names() {
    return this.seats.map((player, seat) => this.givenNames[seat] || usualName(player, seat));
  }

  get saved() {
    return { ...this.savedAt(this.step), paused: this.paused, state: this.position.state };
  }

  /** The game as it was after so many actions. */
  savedAt(step) {
    return {
      game: this.game.id,
      seats: this.seats,
      names: this.givenNames,
      by_people: this.byPeople.filter((index) => index < step),
      history: firstMoves(this.history, step),
    };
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
    // The seat may have a new name.
    [this.#isLooking, this.#told] = [false, NOTHING_TOLD];
    this.#settingChanged();
  }

  setPaused(paused) {
    this.paused = paused;
    this.#settingChanged();
  }

  skipToEnd() {
    this.#isSkipping = true;
    this.setPaused(false);
  }

  play({ seat, action }) {
    this.#send(async (signal) => {
      const position = await this.#apply(seat, action, signal);
      this.byPeople.push(this.step);
      this.#took(action, position);
      const hasNews = position.seats[seat].events.some((event) => event.secret);
      this.#isLooking = hasNews && this.#isShared && ![seat, null].includes(position.to_act);
    });
  }

  /** Takes back a person's last move with the bots' replies, or else one move of a bot. */
  undo() {
    const history = firstMoves(this.history, this.byPeople.at(-1) ?? this.step - 1);
    this.#send(async (signal) => {
      this.position = await post(this.game, "replay", { ...history, views: true }, { signal });
      this.history = history;
      this.byPeople.pop();
      [this.#isLooking, this.#passedAt, this.#told] = [false, null, NOTHING_TOLD];
      if (this.#isShared) this.#viewer = null;
      // A bot would only play its move again.
      this.paused ||= !this.#humanToAct && !this.#mayInterrupt;
    });
  }

  /** A bot knows no names, so the moves that its reason quotes are given their labels here. */
  async hint() {
    const { signal } = this.#moment;
    const { to_act: seat, seats } = this.position;
    const [result, unnamed] = await Promise.all([
      this.#askBot("strong", signal),
      ask(this.game, "describe", { view: seats[seat].view, seat }, { signal }),
    ]);
    const named = [this.scene.words, ...this.scene.others].flatMap(({ actions }) => actions);
    const relabel = (text, { action, label }) =>
      text.replaceAll(`“${label}”`, () => `“${findChoice(named, action).label}”`);
    return { ...result, reason: unnamed.actions.reduce(relabel, result.reason) };
  }

  /** Who would do what, in a line of play from here. Nothing is shown of the last move's result. */
  async labelsOf(line) {
    const { game, names } = this;
    const { signal } = this.#moment;
    const labels = [];
    let { position } = this;
    for (const action of line) {
      const { state, to_act: seat, seats } = position;
      const [words, next] = await Promise.all([
        ask(game, "describe", { view: seats[seat].view, seat, names }, { signal }),
        ask(game, "apply", { state, action, views: true }, { signal }),
      ]);
      labels.push(`${words.names[seat]}: ${findChoice(words.actions, action).label}`);
      position = next;
    }
    return labels;
  }

  /** A body for `replay`, with what to call the seats. */
  async story() {
    return { history: this.history, names: this.names };
  }

  /** Drops whatever is on its way. */
  halt() {
    this.#moment.abort();
    this.#sending = false;
  }

  /** Shows the position, and lets a bot move if it is a bot's turn. */
  proceed() {
    this.halt();
    this.#chooseViewer();
    if (this.#viewer !== this.scene?.viewer) this.host.cover();
    this.#keep();
    const stage = this.#stage;
    this.#isSkipping &&= stage === "bot";
    this.#attempt(
      async (signal) => {
        if (!this.#isSkipping) {
          const scene = (this.scene = await this.#describe(signal));
          this.#told = { viewer: scene.viewer, step: scene.step, lines: scene.log };
          this.host.show();
        }
        if (stage === "bot") await this.#moveBot(signal);
      },
      () => this.proceed(),
    );
  }

  #keep() {
    const { id, humans, position } = this;
    const isLone = humans.length === 1;
    const whose = isLone && this.#humanToAct ? "Your" : `${this.names[position.to_act]}'s`;
    // Only a lone player's view comes back unasked: anyone may be at a shared screen by then.
    const viewer = isLone ? this.#viewer : null;
    const isOver = Boolean(position.outcome);
    keepGame({ ...this.saved, id, viewer, isOver, standing: isOver ? "" : `${whose} move` });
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

  async #describe(signal) {
    const { game, position, step, names } = this;
    const [viewer, stage] = [this.#viewer, this.#stage];
    const viewOf = (seat) => (seat === null ? position.spectator : position.seats[seat]).view;
    const goesOn = this.#told.viewer === viewer && this.#told.step <= step;
    const { step: since, lines } = goesOn ? this.#told : { step: -1, lines: [] };
    const others = (stage === "over" ? this.humans : this.#actors).filter(
      (seat) => seat !== viewer,
    );
    const describe = (body) => ask(game, "describe", { ...body, names }, { signal });
    const [picture, words, ...ofOthers] = await Promise.all([
      drawn(game, "render", { view: viewOf(viewer), seat: viewer, names }, signal),
      describe({ ...this.history, seat: viewer, since }),
      ...others.map((seat) => describe({ view: viewOf(seat), seat })),
    ]);
    return {
      stage,
      step,
      viewer,
      words,
      picture,
      toAct: position.to_act,
      outcome: position.outcome,
      log: [...lines, ...words.log],
      newsFrom: (this.byPeople.at(-1) ?? -1) + 1,
      others: ofOthers.map((own, index) => ({ seat: others[index], ...own })),
    };
  }

  async #moveBot(signal) {
    const seat = this.position.to_act;
    const [{ action }] = await Promise.all([
      this.#askBot(this.seats[seat], signal),
      sleep(this.#isSkipping ? 0 : this.host.botDelay()),
    ]);
    signal.throwIfAborted();
    this.#took(action, await this.#apply(seat, action, signal));
    this.proceed();
  }

  #took(action, position) {
    this.history = withMove(this.history, action);
    this.position = position;
  }

  #askBot(level, signal) {
    const { view } = this.position.seats[this.position.to_act];
    // With the game's seed in theirs, a seed repeats the simple bots' moves too.
    const seed = this.history.seed && firstLetters(`${this.step + 1}/${this.history.seed}`, 100);
    return runJob(this.game, "ai/move", { view, level, seed }, { signal });
  }

  #apply(seat, action, signal) {
    const body = { state: this.position.state, action, seat, views: true };
    return post(this.game, "apply", body, { signal });
  }

  /** A person's request. The controls stay off until the position after it is shown. */
  #send(change) {
    if (this.#sending) return;
    this.#sending = true;
    this.host.waiting(true);
    this.#attempt(
      async (signal) => {
        await change(signal);
        this.proceed();
      },
      () => this.#send(change),
    );
  }

  async #attempt(work, retry) {
    this.#moment.abort();
    const { signal } = (this.#moment = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      // Controls come back only if they still belong to the position.
      if (this.#sending) this.host.waiting(false);
      else if (this.scene?.step !== this.step) this.host.cover();
      this.#sending = false;
      this.host.failed(error, retry);
    }
  }
}
