// The strong bot's advice for the seat to act: the move, why, its plan and what it assumes.

import { screenChanged } from "./clicks.js";
import { button, byId, element, paragraphs } from "./dom.js";
import { showProblem } from "./problems.js";
import { HUMAN } from "./seats.js";
import { counted, findChoice, listed, percent } from "./words.js";

const MOST_PLANNED = 10;

function odds({ win_probability: chance, exact }) {
  if (chance === null) return "";
  return `${exact ? "Exactly" : "About"} ${percent(chance, exact)} to win.`;
}

function assumption({ game, seats, scene }) {
  if (!game.cooperative) {
    const hidden = game.hidden_information ? "what is hidden, and " : "";
    return `This is judged from your view alone. It guesses ${hidden}how the others play.`;
  }
  const isWeak = (seat) => ![HUMAN, "strong"].includes(seats[seat]);
  const weak = [...seats.keys()].filter(isWeak).map((seat) => scene.words.names[seat]);
  const cure = "Choose “Bot: strong” under Seats.";
  const warning = weak.length
    ? ` ${listed(weak)} will not, so your real odds are lower. ${cure}`
    : "";
  return `This assumes that everyone plays the best move from here on.${warning}`;
}

function suspicions({ beliefs }, { words, viewer }) {
  const chances = beliefs?.map((chance, pawn) => `${words.names[pawn]} ${percent(chance, true)}`);
  return (
    chances && `Chance of infection: ${chances.filter((_, pawn) => pawn !== viewer).join(", ")}.`
  );
}

async function plan(match, { line = [] }) {
  if (line.length < 2) return [];
  const steps = await match.labelsOf(line.slice(0, MOST_PLANNED));
  const more = line.length - steps.length;
  return [
    element("p", {}, "Its plan:"),
    element("ol", {}, ...steps.map((text) => element("li", {}, text))),
    ...paragraphs([more && `And ${counted(more, "more move")}.`], "quiet"),
  ];
}

export async function showHint(match, choices, play) {
  // Any change to the game removes this box, and with it a late answer.
  const box = element("div", { className: "hint" }, "Thinking…");
  const asker = document.activeElement;
  byId("hint-answer").replaceChildren(box);
  byId("controls-frame").scrollTop = 0;
  screenChanged();
  try {
    const result = await match.hint();
    const planned = await plan(match, result);
    if (!box.isConnected) return;
    const chosen = findChoice(choices, result.action);
    const go = button("Play the hint", () => play(chosen), "primary");
    box.replaceChildren(
      element("div", { className: "heading" }, element("strong", {}, chosen.label), go),
      ...paragraphs([`Why: ${result.reason}`]),
      ...planned,
      ...paragraphs([`${odds(result)} ${assumption(match)}`]),
      ...paragraphs([suspicions(result, match.scene)], "quiet"),
    );
    // Enter then plays it. Whoever has gone on to another control is left there.
    if ([asker, document.body].includes(document.activeElement)) go.focus({ preventScroll: true });
    byId("controls-frame").scrollTop = 0;
    screenChanged();
  } catch (error) {
    if (box.isConnected) showProblem(error, () => showHint(match, choices, play));
    box.remove();
  }
}

addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  const isTyping = event.target.closest?.("input, select, textarea, dialog");
  const isOffered = byId("hint").offsetParent !== null;
  if (event.key?.toLowerCase() === "h" && isPlain && !isTyping && isOffered) byId("hint").click();
});
