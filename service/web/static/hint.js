// The strong bot's advice for the seat to act.

import { button, byId, element } from "./dom.js";
import { showProblem } from "./problems.js";
import { percent } from "./words.js";

function odds({ win_probability: chance, exact }) {
  if (chance === null) return "";
  return `${exact ? "Exactly" : "About"} ${percent(chance)} to win.`;
}

export async function showHint(match, words, play) {
  // Any change to the game removes this box, and with it a late answer.
  const box = element("div", { className: "hint" }, "Thinking…");
  byId("hint-answer").replaceChildren(box);
  try {
    const result = await match.hint();
    const choice = { seat: match.position.to_act, action: result.action };
    box.replaceChildren(
      element("strong", {}, words.action(result.action).label),
      element("p", {}, `${odds(result)} ${words.advice(result)}`),
      button("Play the hint", () => play(choice), "primary"),
    );
  } catch (error) {
    if (box.isConnected) showProblem(error);
    box.remove();
  }
}
