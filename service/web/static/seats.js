// Who plays each seat: a person, or a bot of some level.

import { element, option } from "./dom.js";

export const HUMAN = "human";

/** Keeps the known choices, and fills the rest: you first, then bots. */
export const seatsFor = (count, known = []) =>
  Array.from({ length: count }, (_, seat) => known[seat] ?? (seat ? "easy" : HUMAN));

export function seatField(name, player, levels, onChoose) {
  const choices = levels.map((level) => option(level, `Bot: ${level}`));
  const select = element("select", {}, option(HUMAN, "Human"), ...choices);
  select.value = player;
  select.onchange = () => onChoose(select.value);
  return element("label", { className: "field inline seat" }, name, select);
}
