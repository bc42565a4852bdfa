// One seat of a sealed game, played with friends on their own devices.

import { ask, sleep } from "./api.js";
import { drawn } from "./board.js";
import { join } from "./friends.js";
import { isDropped } from "./problems.js";
import { namesAt } from "./seats.js";
import { forgetTicket, keepTicket } from "./storage.js";

const WAIT_SECONDS = 15;
const EXPIRED = "That game has expired.";
/** By its code, each refusal of `sync` after which a ticket is of no use. */
export const GONE = {
  wrong_seat_key: "You no longer have a seat at that table.",
  not_found: EXPIRED,
  seal_expired: EXPIRED,
};

function stageOf({ seat, seats, status }, toAct) {
  if (status !== "playing") return "over";
  if (seats[seat].status === "resigned") return "resigned";
  if (seats[seat].bot) return "away";
  return toAct === seat ? "human" : "waiting";
}

export class OnlineGame {
  isLocal = false;
  /** What the table shows: see table.js. Null before the deal. */
  scene = null;
  /** The last answer of `sync`. */
  update = null;
  /** What became of the player's last move, if it was not played or a bot made it. */
  notice = "";
  #position = null;
  #following = null;
  // The step at which something was sent, until its outcome is known.
  #sentAt = null;
  #isQuitting = false;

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
    return namesAt(this.update);
  }

  get isSending() {
    return this.#sentAt === this.scene?.step;
  }

  /** The controls stay off until `sync` brings the next step. */
  async play({ action, label }) {
    const { sealed_state } = this.#position;
    const step = this.#beginSending();
    try {
      await this.#ask("apply", { sealed_state, seat_key: this.ticket.seat_key, action });
    } catch (error) {
      if (isDropped(error)) return;
      const hasCrossed = error.code === "state_spent";
      const why = hasCrossed ? "another move came first" : error.message;
      this.notice = `Your move “${label}” was not played: ${why}.`;
      if (!hasCrossed && this.#sentAt === step) this.#sentAt = null;
      this.host.show();
    }
  }

  /** `route` is leave, return or resign. */
  async changeSeat(route) {
    this.#beginSending();
    try {
      await this.manage(route);
    } catch (error) {
      this.host.failed(error, () => this.changeSeat(route));
    }
    this.#sentAt = null;
    if (!this.#following.signal.aborted) this.host.waiting(false);
  }

  /** The outcome comes by `sync`. */
  manage(route, fields = {}) {
    return this.#ask(route, { ...this.access, ...fields });
  }

  /** Before the deal: `route` is resign or cancel. If it fails, the lobby goes on as it was. */
  async quit(route) {
    // The news of it may come by `sync` first.
    this.#isQuitting = true;
    try {
      await this.manage(route);
      this.#end();
    } finally {
      this.#isQuitting = false;
    }
  }

  async story(signal) {
    const history = await ask(this.game, "sealed/reveal", this.access, { signal });
    return { history, names: this.names, seedHash: this.#position.seed_hash };
  }

  halt() {
    this.#following?.abort();
  }

  /** Follows the game until it is halted. */
  async proceed() {
    this.halt();
    this.#following = new AbortController();
    this.#sentAt = null;
    try {
      for (const { signal } = this.#following; !signal.aborted;) await this.#sync();
    } catch (error) {
      if (error.code in GONE) this.#end(GONE[error.code]);
      else this.host.failed(error, () => this.proceed());
    }
  }

  #ask(route, body, options = {}) {
    return ask(this.game, `sealed/${route}`, body, { ...options, signal: this.#following.signal });
  }

  #beginSending() {
    [this.#sentAt, this.notice] = [this.scene.step, ""];
    this.host.waiting(true);
    return this.#sentAt;
  }

  #end(why) {
    this.halt();
    forgetTicket(this.ticket);
    this.host.gone(this.#isQuitting ? null : why);
  }

  #noteTimeout(before, now) {
    if (before.status === "present" && now.status === "present" && now.bot_steps > before.bot_steps)
      this.notice ||= "Your time ran out, so a bot moved for you.";
  }

  async #tableCancelled({ next_join_code: replacement }) {
    if (!replacement) return this.#end("The host cancelled that table.");
    const ticket = await join(this.game, replacement, this.ticket.name);
    forgetTicket(this.ticket);
    this.host.sit(ticket);
  }

  /** The cursor moves on only once the news is in words, so a failure between loses nothing. */
  async #sync() {
    const cursor = this.update?.cursor;
    // The token brings the game back if the service has lost it.
    const body = { ...this.access, cursor, sealed_state: this.ticket.sealed_state };
    const update = await this.#ask("sync", body, { wait: cursor ? WAIT_SECONDS : 0 });
    // A busy service answers at once, whatever `wait` says.
    if (update.cursor === cursor && update.deadline === this.update.deadline) return sleep(500);
    const isAfresh = update.rewound || !cursor;
    const known = update.position ?? (isAfresh ? null : this.#position);
    if (!known && update.status === "cancelled") return this.#tableCancelled(update);
    const position = known && { ...known, sealed_state: update.sealed_state ?? known.sealed_state };
    const scene =
      position && (await this.#describe(update, position, isAfresh ? null : this.scene));
    if (isAfresh) this.#sentAt = null;
    else this.#noteTimeout(this.update.seats[update.seat], update.seats[update.seat]);
    [this.update, this.#position, this.scene] = [update, position, scene];
    this.ticket.sealed_state = position?.sealed_state;
    this.ticket.isOver = scene?.stage === "over";
    keepTicket(this.ticket);
    this.host.show();
  }

  async #describe(update, { sealed_state, step, to_act: toAct, outcome }, earlier) {
    const body = { sealed_state, seat_key: this.ticket.seat_key, names: namesAt(update) };
    const [words, picture] = await Promise.all([
      this.#ask("describe", { ...body, since: earlier?.step }),
      drawn(this.game, "sealed/render", body, this.#following.signal),
    ]);
    const hasMovedOn = earlier?.stage === "human" && earlier.step < step;
    return {
      stage: stageOf(update, toAct),
      step,
      viewer: update.seat,
      words,
      picture,
      toAct,
      outcome,
      log: [...(earlier?.log ?? []), ...words.log],
      newsFrom: hasMovedOn ? earlier.step + 1 : (earlier?.newsFrom ?? 0),
      others: [],
    };
  }
}
