// The strong bot's advice for the seat to act: the move, why, and what it assumes.

import { screenChanged } from "./clicks.js";
import { button, byId, element, paragraphs } from "./dom.js";
import { showProblem } from "./problems.js";
import { HUMAN } from "./seats.js";
import { findChoice, listed, percent } from "./words.js";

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

export async function showHint(match, choices, play) {
  // Any change to the game removes this box, and with it a late answer.
  const box = element("div", { className: "hint" }, "Thinking…");
  byId("hint-answer").replaceChildren(box);
  byId("controls-frame").scrollTop = 0;
  screenChanged();
  try {
    const result = await match.hint();
    if (!box.isConnected) return;
    const chosen = findChoice(choices, result.action);
    const go = button("Play the hint", () => play(chosen), "primary");
    box.replaceChildren(
      element("div", { className: "heading" }, element("strong", {}, chosen.label), go),
      ...paragraphs([`${odds(result)} ${assumption(match)}`, `Why: ${result.reason}`]),
      ...paragraphs([suspicions(result, match.scene)], "quiet"),
    );
    byId("controls-frame").scrollTop = 0;
    screenChanged();
  } catch (error) {
    if (box.isConnected) showProblem(error, () => showHint(match, choices, play));
    box.remove();
  }
}
