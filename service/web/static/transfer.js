// The dialogs that take a state or a request out of the page, and a state into it.

import { byId } from "./dom.js";
import { capital } from "./words.js";

async function copy() {
  byId("export-text").select();
  byId("export-text").scrollTop = 0;
  try {
    await navigator.clipboard.writeText(byId("export-text").value);
    byId("export-note").textContent = "Copied to the clipboard.";
  } catch {
    // Browsers keep the clipboard from pages on plain HTTP, except on localhost.
    byId("export-note").textContent = "The text is selected: copy it from here.";
  }
}

function showText(title, note, text, fileName) {
  byId("export-title").textContent = title;
  byId("export-note").textContent = note;
  byId("export-text").value = text;
  const link = byId("download");
  URL.revokeObjectURL(link.href);
  Object.assign(link, { href: URL.createObjectURL(new Blob([text])), download: fileName });
  byId("copy").onclick = copy;
  byId("export").showModal();
}

export function offerState(game, state) {
  const note = "This is the API's state: the whole game, with any secrets.";
  showText("Save the state", note, JSON.stringify(state), `${game.id}.json`);
}

export function offerCurl(command) {
  showText("The last request", "", command, "request.sh");
  copy();
}

function parseState(text) {
  let parsed;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Error(`That is not JSON: ${error.message}`);
  }
  // A whole answer of the API is welcome too.
  return parsed?.state ?? parsed;
}

/** The dialog stays open, with the reason, if `load(state)` fails. */
export function askForState(load) {
  const problem = byId("import-problem");
  problem.hidden = true;
  byId("import-file").value = "";
  byId("import-file").onchange = async ({ target: { files } }) => {
    if (files.length) byId("import-text").value = await files[0].text();
  };
  byId("import-go").onclick = async () => {
    try {
      await load(parseState(byId("import-text").value));
      byId("import").close();
      byId("turn").focus();
    } catch (error) {
      problem.textContent = capital(error.message);
      problem.hidden = false;
    }
  };
  byId("import").showModal();
}
