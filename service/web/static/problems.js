// The banner that says what went wrong for good. connection.js has the one for passing faults.

import { screenChanged } from "./clicks.js";
import { byId } from "./dom.js";
import { sentence } from "./words.js";

export const isDropped = (error) => error.name === "AbortError";

function setShown(isShown) {
  // It moves all that is below it.
  if (byId("problem").hidden === isShown) screenChanged();
  byId("problem").hidden = !isShown;
}

export const clearProblem = () => setShown(false);

export function showProblem(error, retry = null) {
  if (isDropped(error)) return;
  byId("problem-text").textContent = sentence(error.message);
  byId("retry").hidden = !retry;
  byId("retry").onclick = () => {
    clearProblem();
    retry();
  };
  setShown(true);
}

/** Runs a control's work once at a time, and offers it again if the service was at fault. */
export function attempt(work) {
  let isRunning = false;
  return async function run(event) {
    event?.preventDefault();
    if (isRunning) return;
    isRunning = true;
    try {
      await work();
    } catch (error) {
      showProblem(error, error.status >= 500 ? run : null);
    }
    isRunning = false;
  };
}
