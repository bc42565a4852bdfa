// What outlives a reload. A tab has its own copy, and a new tab starts from the latest one.

import { byId } from "./dom.js";

const MOST_TICKETS = 20;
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

/** The API key goes when its tab closes. */
export const recallKey = () => read("key", ofTab);
export const keepKey = (key) => write("key", key, ofTab);

/** The seats that this browser holds in games with friends, the latest first. */
export const tickets = () => read("tickets", ofBrowser) ?? [];

const othersThan = (ticket) => tickets().filter(({ seat_key }) => seat_key !== ticket.seat_key);

export const keepTicket = (ticket) =>
  write("tickets", [ticket, ...othersThan(ticket)].slice(0, MOST_TICKETS), ofBrowser);

export const forgetTicket = (ticket) => write("tickets", othersThan(ticket), ofBrowser);
