// The legal moves as buttons, each with what it does. All the words are the service's.

import { screenChanged } from "./clicks.js";
import { button, element, paragraphs } from "./dom.js";
import { capital, listed } from "./words.js";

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

/** The one move that fits what was tapped. */
export function onlyMove(move, play) {
  const made = single(move, play);
  made.firstChild.classList.add("primary");
  return made;
}

/** What all the moves of a group lead to is said once. */
function list(title, moves, play) {
  const [{ help, consequences: first }] = moves;
  const differs = first.findIndex((line, at) => moves.some((it) => it.consequences[at] !== line));
  const shared = differs < 0 ? first.length : differs;
  const rows = moves.map((move) => {
    const own = effect(move.consequences.slice(shared));
    return choice(moveButton(move, listed(move.picks) || move.label, play), ...own);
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
function picker(title, moves, play, memory) {
  const pieces = new Set(moves.flatMap(({ picks }) => picks));
  const sizes = [...new Set(moves.map(({ picks }) => picks.length))].sort((a, b) => a - b);
  const confirm = choice();
  const toggles = new Map(
    [...pieces].map((it) => [it, button(capital(it), () => flip(it), "pick")]),
  );
  let picked = memory.picked.filter((it) => pieces.has(it));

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
    memory.picked = picked;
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
    { className: "group", open: memory.open, ontoggle: (it) => (memory.open = it.target.open) },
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

/** Each group's title and moves. A move without a group is its own title. */
export function grouped(moves) {
  const groups = new Map();
  for (const move of moves) {
    const key = move.group || move;
    groups.set(key, [...(groups.get(key) ?? []), move]);
  }
  return [...groups];
}

/** Whether there is only one piece left to choose. */
function isList(moves) {
  const shared = moves[0].picks.filter((pick) => moves.every((it) => it.picks.includes(pick)));
  return moves.every(({ picks }) => picks.length - shared.length < 2);
}

/** `moves` and `ruledOut` are as `describe` gives them. `pickers` keeps how each was left. */
export function moveControls(moves, ruledOut, play, pickers) {
  const groups = grouped(moves).map(([title, members]) => {
    if (members.length === 1) return single(members[0], play);
    if (isList(members)) return list(title, members, play);
    if (!pickers.has(title)) pickers.set(title, { picked: [], open: !pickers.size });
    return picker(title, members, play, pickers.get(title));
  });
  return [...groups, ...ruledOut.map(refused)];
}
