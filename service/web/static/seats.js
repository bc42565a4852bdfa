// Who plays each seat: a person, or a bot of some level.

import { byId, element, option } from "./dom.js";

export const HUMAN = "human";
export const MOST_NAME_LETTERS = 40;

/** You first, then bots: gentle rivals, but partners who will not throw your game away. */
export const usualPlayer = (game, seat) => (seat ? (game.cooperative ? "strong" : "easy") : HUMAN);

export const usualName = (player, seat) => `${player === HUMAN ? "Player" : "Bot"} ${seat + 1}`;

/** Takes an update. */
export const namesAt = ({ seats }) =>
  seats.map(({ name, bot, status }, seat) => {
    const isBot = bot && !["left", "resigned"].includes(status);
    return name ?? usualName(isBot ? bot : HUMAN, seat);
  });

export function playerField(player, levels, onChoose) {
  const choices = levels.map((level) => option(level, `Bot: ${level}`));
  const select = element("select", {}, option(HUMAN, "Human"), ...choices);
  select.value = player;
  select.onchange = () => onChoose(select.value);
  return select;
}

function standing({ seats, seat: own, host, status: ofTable }, seat) {
  const { status, bot, joined } = seats[seat];
  if (status === "resigned") return "Resigned: a bot plays";
  if (status === "left") return "Away: a bot plays";
  if (bot) return `Bot: ${bot}`;
  const role = seat === host && ofTable === "open" ? ", the host" : "";
  return joined ? (seat === own ? "You" : "Here") + role : "";
}

/** A seat of a game with friends. */
export function seatLine(name, update, seat) {
  const note = element("span", { className: "quiet" }, standing(update, seat));
  return element("p", { className: "field inline seat" }, element("span", {}, name), note);
}

export function showSeats(match) {
  const { words, toAct } = match.scene;
  const list = byId("seats");
  if (!match.isLocal) {
    list.replaceChildren(...match.names.map((name, seat) => seatLine(name, match.update, seat)));
  } else if (!list.children.length) {
    const field = (player, seat) => {
      const select = playerField(player, match.game.levels, (it) => match.assign(seat, it));
      return element("label", { className: "field inline seat" }, element("span"), select);
    };
    list.append(...match.seats.map(field));
  }
  [...list.children].forEach((field, seat) => {
    field.firstChild.textContent = words.names[seat];
    field.classList.toggle("to-act", seat === toAct);
  });
}
