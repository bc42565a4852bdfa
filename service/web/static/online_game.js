// One seat of a sealed game, played with friends on their own devices.

import { ask, Problem, sleep } from "./api.js";
import { forgetTicket, keepTicket } from "./storage.js";

const MOST_PAUSE_SECONDS = 10;

export class OnlineGame {
  isLocal = false;
  /** What the table shows: see table.js. Null before the deal. */
  scene = null;
  /** The last answer of `sync`. */
  update = null;
  #position = null;
  #following = null;
  // The step and body of a move that did not get through.
  #unsent = null;

  /** `ticket` has the game_id and seat_key, and the latest token. `host` is the table. */
  constructor(game, ticket, host) {
    Object.assign(this, { game, ticket, host });
  }

  get access() {
    return { game_id: this.ticket.game_id, seat_key: this.ticket.seat_key };
  }

  get humans() {
    return [this.update.seat];
  }

  get names() {
    return this.update.seats.map(({ name }) => name);
  }

  play({ action }) {
    const { sealed_state } = this.#position;
    this.#send("apply", { sealed_state, seat_key: this.ticket.seat_key, action });
  }

  leave() {
    this.#send("leave", this.access);
  }

  /** Before the deal, for good. */
  async giveUpSeat() {
    // A `sync` that is waiting would be refused as soon as the seat is free.
    this.halt();
    try {
      await ask(this.game, "sealed/leave", this.access);
    } catch (error) {
      // Any other refusal means that the table or the seat is gone already.
      if (error.isPassing) throw error;
    }
    forgetTicket(this.ticket);
  }

  comeBack() {
    this.#send("return", this.access);
  }

  async story() {
    const history = await ask(this.game, "sealed/reveal", this.access);
    return { history, names: this.names, seedHash: this.#position.seed_hash };
  }

  halt() {
    this.#following?.abort();
  }

  /** Follows the game until it is halted. */
  async proceed() {
    this.halt();
    const { signal } = (this.#following = new AbortController());
    this.update = null;
    for (let failures = 0; !signal.aborted;) {
      try {
        await this.#sync(signal, failures > 0);
        failures = 0;
      } catch (error) {
        if (signal.aborted) return;
        if (!error.isPassing) return this.host.failed(error, () => this.proceed());
        this.host.failed(new Problem({ detail: `${error.message} Trying again…` }));
        await sleep(1000 * (error.retryAfter || Math.min(2 ** failures++, MOST_PAUSE_SECONDS)));
        failures ||= 1;
      }
    }
  }

  /** The cursor moves on only once the news is in words, so a failure between loses nothing. */
  async #sync(signal, isRetry) {
    const cursor = this.update?.cursor;
    // The token brings the game back if the service has lost it.
    const body = { ...this.access, cursor, sealed_state: this.ticket.sealed_state };
    // A connection that died silently must not hold the game up for good.
    const limit = AbortSignal.any([signal, AbortSignal.timeout(40_000)]);
    const update = await ask(
      this.game,
      `sealed/sync?wait=${isRetry ? 0 : 25}`,
      body,
      "json",
      limit,
    );
    // A busy service answers at once, whatever `wait` says.
    if (update.cursor === cursor && !isRetry) return sleep(500);
    const isAfresh = update.rewound || !cursor;
    const position = update.position ?? (isAfresh ? null : this.#position);
    const scene =
      position && (await this.#describe(update, position, isAfresh ? null : this.scene));
    if (signal.aborted) return;
    [this.update, this.#position, this.scene] = [update, position, scene];
    this.ticket.sealed_state = update.sealed_state ?? position?.sealed_state;
    keepTicket(this.ticket);
    this.host.show();
    // The news has taken the banner down, and with it the way to send the move again.
    if (this.#unsent && this.#unsent.step === scene?.step) this.#send("apply", this.#unsent.body);
  }

  async #describe({ seat, seats }, position, earlier) {
    const { sealed_state, step, to_act: toAct, outcome } = position;
    const access = { sealed_state, seat_key: this.ticket.seat_key };
    const names = seats.map(({ name }) => name);
    const words = await ask(this.game, "sealed/describe", {
      ...access,
      names,
      since: earlier?.step,
    });
    const live = seats[seat].bot ? "away" : toAct === seat ? "human" : "waiting";
    return {
      stage: outcome ? "over" : live,
      step,
      viewer: seat,
      words,
      toAct,
      outcome,
      log: [...(earlier?.log ?? []), ...words.log],
      newsFrom: earlier?.stage === "human" ? earlier.step + 1 : (earlier?.newsFrom ?? 0),
      others: [],
      render: (format, kind) => ask(this.game, "sealed/render", { ...access, format }, kind),
    };
  }

  /** The outcome comes by `sync`. */
  async #send(route, body) {
    const { step } = this.scene;
    this.#unsent = null;
    this.host.waiting(true);
    try {
      await ask(this.game, `sealed/${route}`, body);
    } catch (error) {
      if (this.#following.signal.aborted) return;
      // If the game has gone on, this move was taken after all, or another came first.
      if (this.scene?.step !== step || error.code === "state_spent") return;
      if (route === "apply" && error.isPassing) this.#unsent = { step, body };
      this.host.waiting(false);
      this.host.failed(error, () => this.#send(route, body));
    }
  }
}
