// The dialogs that take a game or a request out of the page, and a game into it.

import { screenChanged } from "./clicks.js";
import { byId, option } from "./dom.js";
import { gamesIn, textOf } from "./files.js";
import { savedKey } from "./key.js";
import { isDropped } from "./problems.js";
import { showDialog } from "./screens.js";
import { counted, firstLetters, sentence } from "./words.js";

const MOST_LISTED = 1000;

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
  byId("export-key").hidden = true;
  URL.revokeObjectURL(link.href);
  Object.assign(link, { href: URL.createObjectURL(new Blob([text])), download: fileName });
  byId("copy").onclick = () => copy(text, byId("export-note"));
  showDialog("export");
}

export const offerSaved = ({ game, saved }) =>
  offer(game, "Save the game", JSON.stringify(saved), `${game.id}.json`);

export function offerCurl(game, command) {
  offer(game, "The last request", command, "request.sh");
  byId("export-key").hidden = !savedKey();
  copy(command, byId("export-note"));
}

/** Only what tells records apart. A file may hold anything, and its secrets stay hidden. */
function summary(found, index, games) {
  const { players, actions } = found?.replay ?? found?.history ?? found ?? {};
  const reason = found?.outcome?.reason;
  const facts = [
    games.find(({ id }) => id === found?.game)?.name,
    Number.isInteger(players) && counted(players, "player"),
    Array.isArray(actions) && counted(actions.length, "move"),
    typeof reason === "string" && firstLetters(reason, 30).replaceAll("_", " "),
  ];
  return [`Game ${index + 1}`, ...facts].filter(Boolean).join(", ");
}

/** The dialog stays open, with the reason, if `load(found, signal)` fails. */
export function askForSaved(games, load) {
  const [problem, file, pasted] = ["import-problem", "import-file", "import-text"].map(byId);
  const signal = showDialog("import");
  let many = null;

  function offerChoice(found, isCut) {
    many = found;
    byId("import-many").hidden = !many;
    if (!many) return;
    const listed = many.slice(0, MOST_LISTED);
    const first = isCut || listed.length < many.length ? "the first " : "";
    byId("import-count").textContent = `Choose one of ${first}${counted(listed.length, "game")}`;
    const choices = listed.map((it, index) => option(index, summary(it, index, games)));
    byId("import-which").replaceChildren(...choices);
    byId("import-which").focus();
    screenChanged();
  }

  async function open(found) {
    await load(found, signal);
    pasted.value = "";
    byId("import").close();
    screenChanged();
  }

  async function read({ text, isCut }) {
    const found = gamesIn(text);
    await (found.length > 1 ? offerChoice(found, isCut) : open(found[0]));
  }

  const telling = (work) => async () => {
    problem.hidden = true;
    try {
      await work();
    } catch (error) {
      problem.textContent = sentence(error.message);
      problem.hidden = isDropped(error);
    }
  };

  problem.hidden = true;
  offerChoice(null);
  pasted.oninput = () => offerChoice(null);
  file.onchange = telling(async () => {
    const [chosen] = file.files;
    if (!chosen) return;
    offerChoice(null);
    const content = await textOf(chosen);
    file.value = "";
    await read(content);
  });
  byId("import-go").onclick = telling(() =>
    many ? open(many[byId("import-which").value]) : read({ text: pasted.value }),
  );
}
