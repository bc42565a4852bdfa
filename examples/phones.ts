// Three phones and a bot share a sealed game of Bristol 1350, on the generated types
// (docs/clients.md). Only key hashes and the sealed state pass between the phones.
//
// Usage: node phones.js http://127.0.0.1:8000

import { createHash, randomUUID } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "./referee.js";

type Position = components["schemas"]["Bristol1350SealedPosition"];

const referee = createClient<paths>({ baseUrl: process.argv[2] });
const SEALED = "/v1/games/bristol-1350/sealed";

function must<Answer>({ data, error }: { data?: Answer; error?: { detail: string } }): Answer {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

class Phone {
  readonly #key = randomUUID();
  readonly keyHash = createHash("sha256").update(this.#key).digest("hex");

  async takeTurn(sealed_state: string): Promise<Position> {
    const body = { sealed_state, seat_key: this.#key };
    const { legal_actions } = must(await referee.POST(`${SEALED}/view`, { body }));
    // A real phone shows its view here, and lets the player choose.
    const action = legal_actions[Math.floor(Math.random() * legal_actions.length)];
    return must(await referee.POST(`${SEALED}/apply`, { body: { ...body, action } }));
  }

  async moveBots(sealed_state: string): Promise<Position> {
    const body = { sealed_state, seat_key: this.#key };
    const params = { query: { wait: 30 } };
    const job = must(await referee.POST(`${SEALED}/ai/play`, { params, body }));
    if (!job.result) throw new Error(job.error?.detail ?? job.status);
    return job.result;
  }
}

const phones = [new Phone(), new Phone(), new Phone()];
let game = must(
  await referee.POST(`${SEALED}/setup`, {
    body: {
      players: 4,
      seat_key_hashes: [...phones.map((phone) => phone.keyHash), null],
      bots: [{ seat: 3, level: "easy" }],
    },
  }),
);

while (game.to_act !== null) {
  game = game.bots[game.to_act]
    ? await phones[0].moveBots(game.sealed_state)
    : await phones[game.to_act].takeTurn(game.sealed_state);
  for (const event of game.events) {
    if (event.type === "game_ended") console.log(`Game over: ${event.reason}`);
  }
}
