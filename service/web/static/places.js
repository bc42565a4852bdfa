// Where the player is, in the browser's history, so that Back and a reload stay in the playground.
// A place is SETUP, {here: a game's id}, {seat_key} or {form: "invite" or "join", link}.

import { keep, recall } from "./storage.js";

export const SETUP = { setup: true };

/** A form is not come back to. Nor is a place that `isGone`. */
export function arriveAt(place, isGone = false) {
  const left = history.state?.place;
  const replaces = isGone || left?.form || JSON.stringify(left) === JSON.stringify(place);
  // The link stays in the address, for those who pass it on or change browsers.
  const address = location.pathname + (place.link ?? "");
  history[replaces ? "replaceState" : "pushState"]({ place }, "", address);
  if (!place.form) keep("playing", place);
}

/** A new visit starts where the last one ended, with the set-up behind it. */
export function currentPlace() {
  if (history.state?.place) return history.state.place;
  const link = location.hash.includes("join=") && location.hash;
  const last = link ? { form: "join", link } : (recall("playing") ?? SETUP);
  history.replaceState({ place: SETUP }, "", location.pathname);
  // Release 1.1 had one game at this screen, and kept a whole ticket here.
  const place = last === "here" ? { here: recall("game")?.id ?? null } : last;
  arriveAt(place.seat_key ? { seat_key: place.seat_key } : place);
  return history.state.place;
}
