// Three phones and a bot play Bristol 1350 (docs/sealed-games.md), on the generated types
// (docs/clients.md). Only the join code passes between the phones. One player steps away for a
// while, and one changes phones. At the end they check the dice and sit down for a rematch.
//
// Usage: node phones.js http://127.0.0.1:8000

import { createHash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import createClient from "openapi-fetch";
import type { components, paths } from "./referee.js";

type Position = components["schemas"]["Bristol1350SealedPosition"];
/** All that a player needs to come back. Back it up: nobody can recover a seat key. */
type Ticket = { game_id: string; seat_key: string };
type Answer<Data> = { data?: Data; error?: { code: string; detail: string } };

const GAME = "/v1/games/bristol-1350";
const SEALED = `${GAME}/sealed` as const;
const TABLE = { players: 4, bots: [{ seat: 3, level: "easy" as const }], turn_timeout_seconds: 60 };
const TRIES = 8;

/** Sends a request again if its answer is lost, or the service is busy or restarting. */
async function patientFetch(request: Request): Promise<Response> {
  for (let tries = 1; ; tries++) {
    let seconds = 0.1 * 2 ** tries * (1 + Math.random());
    try {
      // Longer than the longest wait, and it covers the body too.
      const response = await fetch(request.clone(), { signal: AbortSignal.timeout(40_000) });
      const body = await response.text();
      const busy = response.status === 429 || response.status >= 500;
      if (!busy || tries === TRIES) return new Response(body, response);
      seconds = Number(response.headers.get("Retry-After") ?? seconds);
    } catch (lost) {
      if (tries === TRIES) throw lost;
    }
    await sleep(1000 * seconds);
  }
}

const referee = createClient<paths>({ baseUrl: process.argv[2], fetch: patientFetch });

function must<Data>({ data, error }: Answer<Data>): Data {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

class Phone {
  position?: Position;
  events: Position["events"] = [];
  nextJoinCode: string | null = null;
  #cursor?: string;

  constructor(readonly ticket: Ticket) {}

  static async join(join_code: string, name: string): Promise<Phone> {
    // A real phone stores the key first, so that it can ask again after a crash.
    const seat_key = randomUUID();
    const body = { join_code, seat_key, name };
    const { game_id } = must(await referee.POST(`${SEALED}/join`, { body }));
    return new Phone({ game_id, seat_key });
  }

  /** Waits for news. Only this adds to `events`, so each comes once. */
  async sync(): Promise<void> {
    const params = { query: { wait: 25 } };
    // The token brings the game back if Redis has lost it.
    const sealed_state = this.position?.sealed_state;
    const body = { ...this.ticket, cursor: this.#cursor, sealed_state };
    const update = must(await referee.POST(`${SEALED}/sync`, { params, body }));
    if (update.rewound) [this.position, this.events] = [undefined, []];
    if (update.position) {
      this.position = update.position;
      this.events.push(...update.position.events);
    }
    this.#cursor = update.cursor;
    this.nextJoinCode = update.next_join_code;
  }

  /** Plays, or only watches, until the game ends or reaches a step. */
  async follow({ untilStep = Infinity, playing = true } = {}): Promise<void> {
    while (!this.position || (!this.position.outcome && this.position.step < untilStep)) {
      if (playing && this.position?.legal_actions.length) await this.#move(this.position);
      await this.sync();
    }
  }

  async #move({ sealed_state, legal_actions }: Position): Promise<void> {
    // A real phone shows the view here, and lets the player choose.
    const action = legal_actions[Math.floor(Math.random() * legal_actions.length)];
    const body = { sealed_state, seat_key: this.ticket.seat_key, action };
    const answer = await referee.POST(`${SEALED}/apply`, { body });
    // If a bot has moved first, the next sync says how.
    if (answer.error?.code !== "state_spent") must(answer);
  }
}

async function stepAway(phone: Phone): Promise<void> {
  await phone.follow({ untilStep: 5 });
  must(await referee.POST(`${SEALED}/leave`, { body: phone.ticket }));
  await phone.follow({ untilStep: 15, playing: false });
  must(await referee.POST(`${SEALED}/return`, { body: phone.ticket }));
  await phone.follow();
}

async function changePhones(old: Phone): Promise<Phone> {
  await old.follow({ untilStep: 10 });
  const fresh = new Phone(old.ticket);
  await fresh.follow();
  return fresh;
}

/** Whether the revealed game is the one that was promised, and the one that this phone was told. */
async function wasFair({ ticket, position, events }: Phone): Promise<boolean> {
  const story = must(await referee.POST(`${SEALED}/reveal`, { body: ticket }));
  // The types let an answer have any version, and a request only those that they know.
  const body = { ...story, version: story.version as 1, views: true };
  const replay = must(await referee.POST(`${GAME}/replay`, { body }));
  const told = events.map(({ step, by_bot, ...event }) => event);
  return (
    createHash("sha256").update(story.seed).digest("hex") === position?.seed_hash &&
    isDeepStrictEqual(replay.seats?.[position.seat!].events, told)
  );
}

const { join_code } = must(await referee.POST(`${SEALED}/invite`, { body: TABLE }));
console.log(`Join with ${join_code}`);
const names = ["Ann", "Bo", "Cy"];
const [ann, bo, cy] = await Promise.all(names.map((name) => Phone.join(join_code, name)));
const [, , cyAgain] = await Promise.all([ann.follow(), stepAway(bo), changePhones(cy)]);
console.log(`Game over: ${ann.position?.outcome?.reason}`);
console.log(`Fair: ${await Promise.all([ann, bo, cyAgain].map(wasFair))}`);

must(await referee.POST(`${SEALED}/invite`, { body: { ...TABLE, after: ann.ticket } }));
while (!bo.nextJoinCode) await bo.sync();
await Phone.join(bo.nextJoinCode, "Bo");
console.log(`Rematch with ${bo.nextJoinCode}`);
