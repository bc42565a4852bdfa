// Checked by tsc against the generated types. A needless @ts-expect-error is an error too.

import type { components } from "./referee.js";

type Schemas = components["schemas"];

export function epidemic(action: Schemas["EpidemicAction"], event: Schemas["EpidemicEvent"]) {
  // @ts-expect-error: only a treatment has it
  action.to;
  if (action.type === "treatment") action.to satisfies number;
  // @ts-expect-error: only some events have it
  event.turn;
  if (event.type === "turn_started") event.turn satisfies number;
  // @ts-expect-error: misspelt
  event.type === "turn_startd";
}

export function bristol(action: Schemas["Bristol1350Action"], event: Schemas["Bristol1350Event"]) {
  if (action.type === "reroll") action satisfies Schemas["Bristol1350RerollAction"];
  if (event.type === "game_ended") event.winners satisfies number[];
}

export function anyJob(job: Schemas["Job"]) {
  if (job.game === "epidemic" && job.kind === "move") {
    job.result satisfies Schemas["EpidemicMove"] | null;
  }
}

// The union has room for an event of a later release, so no switch over it is exhaustive.
export const later: Schemas["EpidemicEvent"] = {} as Schemas["EpidemicOtherEvent"];

export const seeds: Schemas["EpidemicSetupRequest"]["seed"][] = [7, "7", null];

export const optionsSchema: Schemas["EpidemicGameDetails"]["options"] = { type: "object" };

// @ts-expect-error: `to` is missing
export const incomplete: Schemas["EpidemicAction"] = { type: "treatment" };
// @ts-expect-error: an action of the other game
export const foreign: Schemas["EpidemicAction"] = { type: "pass" };
