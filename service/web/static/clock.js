// How long the seat to act has, before a bot decides for it.

import { now } from "./api.js";
import { byId } from "./dom.js";
import { duration } from "./words.js";

const URGENT_SECONDS = 15;
let ticking = null;

function left(seconds) {
  if (seconds <= 0) return "Time is up";
  if (seconds >= 3600) return `${duration(seconds)} left`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
}

/** `deadline` is an update's, or null. */
export function showClock(deadline) {
  const clock = byId("clock");
  clearInterval(ticking);
  clock.hidden = !deadline;
  if (!deadline) return;
  const tick = () => {
    const seconds = Math.floor((Date.parse(deadline) - now()) / 1000);
    clock.textContent = left(seconds);
    clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  };
  tick();
  ticking = setInterval(tick, 500);
}
