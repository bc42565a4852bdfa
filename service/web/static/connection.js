// The warning that the screen may be out of date, up while any request is being sent again.

import { screenChanged } from "./clicks.js";
import { byId } from "./dom.js";
import { sentence } from "./words.js";

const LONGEST_PAUSE_MS = 4000;
const banner = byId("stale");
const troubles = new Map();
const sleepers = new Set();

/** An open dialog would cover it, and keep its button from being pressed. */
function place() {
  const home = document.querySelector("dialog[open] form") ?? document.querySelector("main");
  if (banner.parentNode !== home) home.prepend(banner);
}

/** `error` is null once the request is answered or dropped. */
export function trouble(request, error) {
  if (error) troubles.set(request, error);
  else if (!troubles.delete(request)) return;
  const [first] = troubles.values();
  if (first) {
    const text = `${sentence(first.message)} This screen may be out of date. Trying again…`;
    if (byId("stale-text").textContent !== text) byId("stale-text").textContent = text;
    place();
  }
  if (banner.hidden !== !first) screenChanged();
  banner.hidden = !first;
  document.body.classList.toggle("stale", Boolean(first));
}

/** Ends early when there is reason to think that the line is back. */
export const pauseAfter = (failures, retryAfter, signal) =>
  new Promise((resolve) => {
    const ms = 1000 * retryAfter || Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS);
    const timer = setTimeout(wake, ms);
    function wake() {
      clearTimeout(timer);
      sleepers.delete(wake);
      signal.removeEventListener("abort", wake);
      resolve();
    }
    sleepers.add(wake);
    signal.addEventListener("abort", wake);
  });

const wakeAll = () => [...sleepers].forEach((wake) => wake());
byId("stale-retry").onclick = wakeAll;
addEventListener("online", wakeAll);
document.addEventListener("visibilitychange", wakeAll);
addEventListener("close", place, { capture: true });
