// One screen is up at a time: setup, join, lobby or table. Dialogs open over it.

import { screenChanged } from "./clicks.js";
import { byId } from "./dom.js";
import { clearProblem } from "./problems.js";

const TITLE = document.title;

export function showTitle(...parts) {
  document.title = [...parts.filter(Boolean), TITLE].join(" · ");
}

export function hideScreens() {
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = true;
  document.querySelector("dialog[open]")?.close();
  showTitle();
}

export function showScreen(id) {
  if (!byId(id).hidden) return;
  hideScreens();
  byId(id).hidden = false;
  clearProblem();
  screenChanged();
  scrollTo(0, 0);
  byId(id).querySelector('[tabindex="-1"]').focus({ preventScroll: true });
}

/** Gives a signal for the dialog's requests, which drops them when it closes. */
export function showDialog(id) {
  const [dialog, open] = [byId(id), new AbortController()];
  // The event comes late, and may be that of the time before.
  dialog.addEventListener("close", () => dialog.open || open.abort(), { signal: open.signal });
  dialog.showModal();
  screenChanged();
  return open.signal;
}

/** For what cannot be taken back. */
export function confirmFirst(question, label, act) {
  byId("confirm-title").textContent = question;
  byId("confirm-yes").textContent = label;
  byId("confirm-yes").onclick = () => act();
  showDialog("confirm");
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("submit", screenChanged);
}
