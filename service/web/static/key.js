// The API key: asked for when the service answers 401, and kept until the tab closes.

import { screenChanged } from "./clicks.js";
import { byId } from "./dom.js";
import { keepInTab, recallInTab } from "./storage.js";

let key = recallInTab("key");
let asking = null;

export const savedKey = () => key;

/** Requests that are refused together share one question. */
export function askForKey(refusedKey) {
  asking ??= new Promise((resolve) => {
    const form = byId("key-form");
    byId("key-note").textContent = refusedKey
      ? "The service refused that key."
      : "It is kept in this tab only.";
    // An open dialog would keep the keyboard from the form.
    document.querySelector("dialog[open]")?.close();
    form.hidden = false;
    byId("key").focus();
    form.onsubmit = (event) => {
      event.preventDefault();
      key = byId("key").value.trim();
      keepInTab("key", key);
      form.reset();
      form.hidden = true;
      screenChanged();
      asking = null;
      resolve();
    };
  });
  return asking;
}
