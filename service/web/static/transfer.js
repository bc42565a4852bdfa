// The dialogs that take a game or a request out of the page, and a game into it.

import { screenChanged } from "./clicks.js";
import { byId } from "./dom.js";
import { parseSaved } from "./saved_game.js";
import { showDialog } from "./screens.js";
import { capital } from "./words.js";

const MOST_FILE_BYTES = 4 * 1024 * 1024;

export async function copy(text, note) {
  try {
    await navigator.clipboard.writeText(text);
    note.textContent = "Copied to the clipboard.";
  } catch {
    // Browsers keep the clipboard from pages on plain HTTP, except on localhost.
    note.textContent = "This page may not use the clipboard. Select the text, and copy it.";
  }
}

/** With secrets, the text is not in the page until it is asked for. */
function offer(game, title, text, fileName) {
  const [area, reveal, link] = ["export-text", "export-reveal", "download"].map(byId);
  const show = (isShown) => {
    Object.assign(area, { value: isShown ? text : "", hidden: !isShown });
    reveal.hidden = isShown;
  };
  show(!game.hidden_information);
  reveal.onclick = () => show(true);
  byId("export").onclose = () => byId("export").open || show(false);
  byId("export-title").textContent = title;
  byId("export-note").textContent = "";
  URL.revokeObjectURL(link.href);
  Object.assign(link, { href: URL.createObjectURL(new Blob([text])), download: fileName });
  byId("copy").onclick = () => copy(text, byId("export-note"));
  showDialog("export");
}

export const offerSaved = ({ game, saved }) =>
  offer(game, "Save the game", JSON.stringify(saved), `${game.id}.json`);

export function offerCurl(game, command) {
  offer(game, "The last request", command, "request.sh");
  copy(command, byId("export-note"));
}

/** Unlike `file.text()`, a reader knows UTF-16 by its mark. Windows tools save files so. */
const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result ?? "");
    reader.readAsText(file.slice(0, MOST_FILE_BYTES));
  });

/** The dialog stays open, with the reason, if `load(found)` fails. A file's text is never shown. */
export function askForSaved(load) {
  const [problem, file, pasted] = ["import-problem", "import-file", "import-text"].map(byId);

  async function attempt(read) {
    problem.hidden = true;
    try {
      await load(parseSaved(await read()));
      pasted.value = "";
      byId("import").close();
      screenChanged();
    } catch (error) {
      problem.textContent = capital(error.message);
      problem.hidden = false;
    }
    file.value = "";
  }

  problem.hidden = true;
  file.onchange = () => file.files[0] && attempt(() => textOf(file.files[0]));
  byId("import-go").onclick = () => attempt(() => pasted.value);
  showDialog("import");
}
