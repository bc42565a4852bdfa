// One screen is up at a time: setup, join, lobby or table.

import { screenChanged } from "./clicks.js";
import { byId } from "./dom.js";
import { clearProblem } from "./problems.js";

export function showScreen(id) {
  if (!byId(id).hidden) return;
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen.id !== id;
  clearProblem();
  screenChanged();
  scrollTo(0, 0);
  byId(id).querySelector('[tabindex="-1"]').focus({ preventScroll: true });
}

export function showDialog(id) {
  byId(id).showModal();
  screenChanged();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("submit", screenChanged);
}
