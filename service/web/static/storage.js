// What outlives a reload. A tab has its own copy, and a new tab starts from the latest one.

import { byId } from "./dom.js";

const MOST_TICKETS = 20;
const MOST_GAMES = 30;
const MOST_FINISHED = 3;
const named = (name) => `referee-${name}`;

function read(name, ...stores) {
  try {
    return JSON.parse(stores.map((store) => store().getItem(named(name))).find(Boolean) ?? null);
  } catch {
    return null; // the browser forbids storage, or the entry is not ours
  }
}

function write(name, value, ...stores) {
  try {
    for (const store of stores) store().setItem(named(name), JSON.stringify(value));
  } catch {
    byId("unkept").hidden = false;
  }
}

const [ofTab, ofBrowser] = [() => sessionStorage, () => localStorage];

export const recall = (name) => read(name, ofTab, ofBrowser);
export const keep = (name, value) => write(name, value, ofTab, ofBrowser);

/** These go when the tab closes. */
export const recallInTab = (name) => read(name, ofTab);
export const keepInTab = (name, value) => write(name, value, ofTab);

/** The seats that this browser holds in games with friends, the latest first. */
export const tickets = () => read("tickets", ofBrowser) ?? [];

const othersThan = (ticket) => tickets().filter(({ seat_key }) => seat_key !== ticket.seat_key);

export const keepTicket = (ticket) =>
  write("tickets", [ticket, ...othersThan(ticket)].slice(0, MOST_TICKETS), ofBrowser);

export const forgetTicket = (ticket) => write("tickets", othersThan(ticket), ofBrowser);

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The games at this screen, the latest first. Each is a saved game with an `id` and `standing`. */
export const keptGames = () => read("games", ofBrowser) ?? [];

/** Two tabs may have one game, and each goes on with its own. */
export const keptGame = (id) => [recall("game"), ...keptGames()].find((it) => it?.id === id);

export function keepGame(game) {
  const all = [game, ...keptGames().filter(({ id }) => id !== game.id)];
  const old = all.filter(({ isOver }) => isOver).slice(MOST_FINISHED);
  keep("game", game);
  write("games", all.filter((it) => !old.includes(it)).slice(0, MOST_GAMES), ofBrowser);
}

export function forgetGame({ id }) {
  if (recall("game")?.id === id) keep("game", null);
  const others = keptGames().filter((it) => it.id !== id);
  write("games", others, ofBrowser);
}

// Release 1.1 kept one game for the browser and one for the tab, often the same, with no id.
const released = [ofBrowser, ofTab].map((store) => read("game", store));
for (const game of new Map(released.map((it) => [JSON.stringify(it), it])).values()) {
  if (game?.history && !game.id) keepGame({ ...game, id: randomId() });
}
