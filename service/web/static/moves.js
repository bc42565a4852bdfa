// The legal moves as buttons, each with what it does. All the words are the service's.

import { screenChanged } from "./clicks.js";
import { button, element, paragraphs } from "./dom.js";
import { capital } from "./words.js";

const RESULTS = { win: "Wins at once", loss: "Loses at once" };

function moveButton(move, text, play) {
  const mark =
    move.result && element("span", { className: `mark ${move.result}` }, RESULTS[move.result]);
  const made = button(capital(text), () => play(move), "move");
  if (mark) made.append(" ", mark);
  return Object.assign(made, { title: move.label });
}

const effect = (sentences) => paragraphs([sentences.join(" ")], "effect");
const choice = (...children) => element("div", { className: "choice" }, ...children);

function single(move, play) {
  const help = paragraphs([move.help], "quiet");
  return choice(moveButton(move, move.label, play), ...help, ...effect(move.consequences));
}

/** What all the moves of a group lead to is said once. */
function list(title, moves, play) {
  const [{ help, consequences: first }] = moves;
  const differs = first.findIndex((line, at) => moves.some((it) => it.consequences[at] !== line));
  const shared = differs < 0 ? first.length : differs;
  const rows = moves.map((move) => {
    const own = effect(move.consequences.slice(shared));
    return choice(moveButton(move, move.picks[0] ?? move.label, play), ...own);
  });
  return element(
    "fieldset",
    { className: "group" },
    element("legend", {}, title),
    ...paragraphs([help], "quiet"),
    ...effect(first.slice(0, shared)),
    element("div", { className: "choices" }, ...rows),
  );
}

/** One toggle for each piece, in place of one button for each combination. */
function picker(title, moves, play, open) {
  const pieces = new Set(moves.flatMap(({ picks }) => picks));
  const sizes = [...new Set(moves.map(({ picks }) => picks.length))].sort((a, b) => a - b);
  const confirm = choice();
  const toggles = new Map(
    [...pieces].map((it) => [it, button(capital(it), () => flip(it), "pick")]),
  );
  let picked = [];

  function refresh() {
    for (const [piece, toggle] of toggles) toggle.ariaPressed = picked.includes(piece);
    const chosen = moves.find(
      ({ picks }) => picks.length === picked.length && picks.every((it) => picked.includes(it)),
    );
    const go = moveButton(
      chosen ?? { label: "" },
      chosen?.label ?? `Choose ${sizes.join(" or ")}`,
      play,
    );
    go.classList.add("primary");
    go.disabled = !chosen;
    confirm.replaceChildren(go, ...effect(chosen?.consequences ?? []));
  }

  function flip(piece) {
    const others = picked.filter((other) => other !== piece);
    picked = picked.includes(piece) ? others : [...others, piece].slice(-sizes.at(-1));
    refresh();
    if (picked.length < sizes.at(-1)) return;
    // On a phone, the button that plays the move may be out of sight.
    const top = confirm.getBoundingClientRect().top;
    confirm.scrollIntoView({ block: "nearest" });
    if (confirm.getBoundingClientRect().top !== top) screenChanged();
  }

  refresh();
  return element(
    "details",
    { className: "group", open },
    element("summary", {}, title),
    ...paragraphs([moves[0].help], "quiet"),
    element("div", { className: "picks" }, ...toggles.values()),
    confirm,
  );
}

function refused({ label, detail }) {
  const off = element("button", { type: "button", disabled: true }, label);
  return element(
    "div",
    { className: "choice ruled-out" },
    off,
    ...paragraphs([`${capital(detail)}.`], "quiet"),
  );
}

/** `moves` and `ruledOut` are as `describe` gives them. */
export function moveControls(moves, ruledOut, play) {
  let pickers = 0;
  const groups = [...Map.groupBy(moves, (move) => move.group || move)].map(([title, members]) => {
    if (members.length === 1) return single(members[0], play);
    if (members.every(({ picks }) => picks.length < 2)) return list(title, members, play);
    return picker(title, members, play, pickers++ === 0);
  });
  return [...groups, ...ruledOut.map(refused)];
}
