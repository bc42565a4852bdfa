// The banner that says what went wrong.

import { byId } from "./dom.js";
import { capital } from "./words.js";

export function clearProblem() {
  byId("problem").hidden = true;
}

export function showProblem(error, retry) {
  byId("problem-text").textContent = capital(error.message);
  byId("retry").hidden = !retry;
  byId("retry").onclick = () => {
    clearProblem();
    retry();
  };
  byId("problem").hidden = false;
}
