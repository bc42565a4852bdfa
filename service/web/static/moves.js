// The legal moves as buttons. Moves of one kind share a heading, and combinations a picker.

import { button, element } from "./dom.js";
import { capital } from "./words.js";

const row = (...children) => element("div", { className: "row" }, ...children);

function moveButton(move, text = move.label) {
  return Object.assign(button(capital(text), move.play, "move"), { title: move.label });
}

function chips(title, moves) {
  const buttons = moves.map((move) => moveButton(move, move.short));
  return element("fieldset", { className: "group" }, element("legend", {}, title), row(...buttons));
}

/** One toggle for each piece, in place of one button for each combination. */
function picker(title, moves, open) {
  const pieces = new Map(moves.flatMap(({ picks }) => picks.map(({ id, label }) => [id, label])));
  const sizes = [...new Set(moves.map(({ picks }) => picks.length))].sort((a, b) => a - b);
  let picked = [];
  const chosen = () =>
    moves.find(
      ({ picks }) => picks.length === picked.length && picks.every(({ id }) => picked.includes(id)),
    );
  const confirm = button("", () => chosen().play(), "move primary");
  const toggles = new Map();

  function refresh() {
    for (const [id, toggle] of toggles) toggle.ariaPressed = picked.includes(id);
    confirm.disabled = !chosen();
    confirm.textContent = chosen()?.label ?? `Choose ${sizes.join(" or ")}`;
  }

  function flip(id) {
    const others = picked.filter((other) => other !== id);
    picked = picked.includes(id) ? others : [...others, id].slice(-sizes.at(-1));
    refresh();
  }

  for (const [id, label] of pieces) toggles.set(id, button(label, () => flip(id), "pick"));
  refresh();
  const grid = element("div", { className: "picks" }, ...toggles.values());
  return element("details", { className: "group", open }, element("summary", {}, title), grid, confirm);
}

/** Each move has the fields that wording.js describes, and `play`. */
export function moveControls(moves) {
  const groups = Map.groupBy(moves, (move) => move.group ?? move);
  const [singles, lists, pickers] = [[], [], []];
  for (const [title, members] of groups) {
    if (members.length === 1) singles.push(moveButton(members[0]));
    else if (members[0].picks) pickers.push(picker(title, members, pickers.length === 0));
    else lists.push(chips(title, members));
  }
  return [...(singles.length ? [row(...singles)] : []), ...lists, ...pickers];
}
