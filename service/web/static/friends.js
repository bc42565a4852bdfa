// Getting a seat at a table with friends: by an invitation, a code, a link or a rematch.

import { ask } from "./api.js";
import { HUMAN } from "./seats.js";
import { keep, keepTicket, randomId, recall, tickets } from "./storage.js";

const REFUSALS = {
  not_found: "No table has this code. Check it, or ask your friend for a new one.",
  table_full: "That game has started without you: every seat is taken.",
  game_over: "That table was cancelled. Ask your friend for a new code.",
};

/** All is in the fragment, which no server is sent. The table's id lets a guest look first. */
export function linkTo({ game, game_id, join_code }) {
  const fields = new URLSearchParams({ game, table: game_id, join: join_code });
  return new URL(`#${fields}`, document.baseURI).href;
}

export const readLink = (link) => Object.fromEntries(new URLSearchParams(link.split("#")[1]));

const bare = (typed) => (readLink(typed).join ?? typed).replace(/[\s-]/g, "").toUpperCase();

export const ticketFor = (typed) => tickets().find((it) => it.join_code === bare(typed));

/** Gives the ticket of this browser's seat. The code may be for `game`, or for any of `others`. */
export async function join(game, typed, name, others = []) {
  const [join_code, held] = [bare(typed), ticketFor(typed)];
  if (held) return held;
  // Stored first: if the answer is lost, asking again with this key gives the same seat.
  const unanswered = recall("joining");
  const seat_key = unanswered?.join_code === join_code ? unanswered.seat_key : randomId();
  keep("joining", { join_code, seat_key });
  keep("name", name);
  try {
    const { game_id } = await ask(game, "sealed/join", { join_code, seat_key, name });
    const ticket = { game: game.id, game_id, seat_key, join_code, name };
    keepTicket(ticket);
    keep("joining", null);
    return ticket;
  } catch (error) {
    // The refusal names the right game. To try every game would use up the allowed wrong codes.
    const meant = error.code === "not_found" && others.find(({ id }) => id === error.params?.game);
    if (meant) return join(meant, typed, name);
    if (error.code in REFUSALS) error.message = REFUSALS[error.code];
    throw error;
  }
}

/** `settings` has the fields of `sealed/invite`, and `seats` who plays each. Gives the code. */
export async function invite(game, settings, seats) {
  const bots = seats.flatMap((level, seat) => (level === HUMAN ? [] : [{ seat, level }]));
  return (await ask(game, "sealed/invite", { ...settings, bots })).join_code;
}

/** Joins the rematch on offer, or else offers one like the game that has ended. */
export async function joinRematch(match) {
  const { game, ticket, update, access } = match;
  try {
    if (update.next_join_code) return await join(game, update.next_join_code, ticket.name);
  } catch (error) {
    if (!["not_found", "game_over"].includes(error.code)) throw error;
  }
  const { players, options, version } = (await match.story()).history;
  const { turn_timeout_seconds } = update;
  const seats = update.seats.map(({ name, bot }) => (bot && !name ? bot : HUMAN));
  const settings = { players, options, version, turn_timeout_seconds, after: access };
  return join(game, await invite(game, settings, seats), ticket.name);
}
