// Getting to a table with friends: inviting, joining, waiting for the others, and a rematch.

import { ask } from "./api.js";
import { byId } from "./dom.js";
import { showProblem } from "./problems.js";
import { showScreen } from "./screens.js";
import { HUMAN, seatLine } from "./seats.js";
import { keep, keepTicket, recall, tickets } from "./storage.js";
import { copy } from "./transfer.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const bare = (code) => code.replace(/[\s-]/g, "").toUpperCase();

/** The code of an invitation's link. It is in the fragment, which no server is sent. */
export const codeIn = (link) => /#(?:.*&)?join=([\w-]+)/.exec(link)?.[1];

export const ticketFor = (code) => tickets().find((it) => it.join_code === bare(code));

function newSeatKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Takes a seat, and gives its ticket. The code may be for `game`, or for any of `others`. */
export async function join(game, code, name, others = []) {
  const join_code = bare(codeIn(code) ?? code);
  // Stored first: if the answer is lost, asking again with this key gives the same seat.
  const unanswered = recall("joining");
  const seat_key = unanswered?.join_code === join_code ? unanswered.seat_key : newSeatKey();
  keep("joining", { join_code, seat_key });
  keep("name", name);
  try {
    const { game_id } = await ask(game, "sealed/join", { join_code, seat_key, name });
    const ticket = { game: game.id, game_id, seat_key, join_code, name };
    keepTicket(ticket);
    keep("joining", null);
    return ticket;
  } catch (error) {
    if (error.code !== "not_found") throw error;
    // The refusal names the right game. To try every game would use up the allowed wrong codes.
    const meant = others.find(({ id }) => id === error.params?.game);
    if (meant) return join(meant, code, name);
    throw new Error("No table has this code. Check it, or ask your friend for a new one.");
  }
}

/** Takes a body for `setup`, and who plays each seat. Gives the join code. */
export async function invite(game, { players, options, version }, seats, after = undefined) {
  const bots = seats.flatMap((level, seat) => (level === HUMAN ? [] : [{ seat, level }]));
  return (await ask(game, "sealed/invite", { players, options, version, bots, after })).join_code;
}

export function showLobby(match) {
  const { seats, seat: own } = match.update;
  const code = match.ticket.join_code;
  const link = new URL(`#join=${code}`, document.baseURI).href;
  byId("lobby-title").textContent = `${match.game.name}: waiting for the others`;
  byId("lobby-code").textContent = `${code.slice(0, 4)}-${code.slice(4)}`;
  byId("lobby-link").value = link;
  byId("lobby-qr").src = `qr.svg?${new URLSearchParams({ link })}`;
  byId("lobby-note").textContent = "";
  byId("lobby-copy").onclick = () => copy(link, byId("lobby-note"));
  byId("lobby-loopback").hidden = !LOOPBACK.test(location.hostname);
  const lines = seats.map((it, seat) =>
    seatLine(it.name ?? `Seat ${seat}`, it, seat, seat === own),
  );
  byId("lobby-seats").replaceChildren(...lines);
  showScreen("lobby");
}

/** All who ask get the same table, or a new one once its code has expired. */
async function joinRematch(match) {
  const { game, ticket, update, access } = match;
  const seats = update.seats.map(({ name, bot }) => (bot && !name ? bot : HUMAN));
  const code = await invite(game, (await match.story()).history, seats, access);
  return { ...(await join(game, code, ticket.name)), after: ticket.seat_key };
}

export function offerRematch(control, match, sit) {
  const { ticket, update } = match;
  control.textContent = update.next_join_code ? "Join the rematch" : "Ask for a rematch";
  control.onclick = async function rematch() {
    control.disabled = true;
    try {
      sit(tickets().find((it) => it.after === ticket.seat_key) ?? (await joinRematch(match)));
    } catch (error) {
      showProblem(error, rematch);
    }
    control.disabled = false;
  };
}
