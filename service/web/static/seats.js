// Who plays each seat: a person, or a bot of some level.

import { byId, element, option } from "./dom.js";

export const HUMAN = "human";

/** You first, then bots: gentle rivals, but partners who will not throw your game away. */
export const usualPlayer = (game, seat) => (seat ? (game.cooperative ? "strong" : "easy") : HUMAN);

export function seatField(name, player, levels, onChoose) {
  const choices = levels.map((level) => option(level, `Bot: ${level}`));
  const select = element("select", {}, option(HUMAN, "Human"), ...choices);
  select.value = player;
  select.onchange = () => onChoose(select.value);
  return element("label", { className: "field inline seat" }, element("span", {}, name), select);
}

/** A seat of a game with friends, as `sync` gives it. */
export function seatLine(name, { name: given, joined, bot }, seat, isOwn) {
  const byBot = given ? "Away: a bot plays" : `Bot: ${bot}`;
  const player = bot ? byBot : isOwn ? "You" : joined ? "Here" : "Free";
  // The board knows a seat only by its number.
  const who = given ? `${name}, seat ${seat}` : name;
  const parts = [element("span", {}, who), element("span", { className: "quiet" }, player)];
  return element("p", { className: "field inline seat" }, ...parts);
}

export function showSeats(match) {
  const { words, toAct } = match.scene;
  const list = byId("seats");
  if (!match.isLocal) {
    const { seats, seat: own } = match.update;
    list.replaceChildren(
      ...seats.map((it, seat) => seatLine(words.names[seat], it, seat, seat === own)),
    );
  } else if (!list.children.length) {
    const field = (player, seat) =>
      seatField(words.names[seat], player, match.game.levels, (it) => match.assign(seat, it));
    list.append(...match.seats.map(field));
  }
  [...list.children].forEach((field, seat) => field.classList.toggle("to-act", seat === toAct));
}
