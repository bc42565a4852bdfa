// The set-up's list of games to go back to, with whose turn it is in each.

import { ask, screenSignal, sleep } from "./api.js";
import { screenChanged } from "./clicks.js";
import { button, byId, element } from "./dom.js";
import { GONE } from "./online_game.js";
import { attempt, isDropped } from "./problems.js";
import { confirmFirst, showTitle } from "./screens.js";
import { namesAt } from "./seats.js";
import { forgetGame, forgetTicket, keptGames, tickets } from "./storage.js";
import { counted } from "./words.js";

const LOOK_EVERY_MS = 4000;
const YOUR_MOVE = "Your move";
const OVER = "Game over";

function row({ label, standing, isOver, open, forget }) {
  const note = element("span", { className: "standing quiet" }, standing);
  note.classList.toggle("yours", standing === YOUR_MOVE);
  const made = element("li", {}, button(label, attempt(open)), note);
  const remove = () => {
    forget();
    made.remove();
    byId("earlier").hidden = !byId("earlier-games").children.length;
    screenChanged();
  };
  const question = "Forget this game? You cannot come back to it.";
  const onForget = () => (isOver ? remove() : confirmFirst(question, "Yes, forget it", remove));
  made.append(Object.assign(button("Forget", onForget), { ariaLabel: `Forget ${label}` }));
  return made;
}

function standingOf(update, toAct) {
  const { status, seat, seats } = update;
  if (status === "open")
    return `Waiting for ${counted(seats.filter((it) => !it.joined).length, "player")}`;
  if (status !== "playing") return status === "ended" ? OVER : "Cancelled";
  if (seats[seat].status === "resigned") return "You resigned";
  if (seats[seat].bot) return "A bot plays your seat";
  return toAct === seat ? YOUR_MOVE : `Waiting for ${namesAt(update)[toAct]}`;
}

/** Short looks, since a browser holds only a few requests open to one service. */
async function watch(game, { game_id, seat_key, sealed_state }, note, signal) {
  let [cursor, toAct] = [undefined, null];
  const say = (text) => {
    note.textContent = text;
    note.classList.toggle("yours", text === YOUR_MOVE);
    showTitle(document.querySelector(".with-friends .yours") && YOUR_MOVE);
  };
  try {
    for (;;) {
      const body = { game_id, seat_key, sealed_state, cursor };
      const update = await ask(game, "sealed/sync", body, { signal });
      [cursor, toAct] = [update.cursor, update.position ? update.position.to_act : toAct];
      say(standingOf(update, toAct));
      if (!["open", "playing"].includes(update.status)) return;
      await sleep(LOOK_EVERY_MS);
    }
  } catch (error) {
    if (!isDropped(error)) say(GONE[error.code] ?? "It cannot be reached now.");
  }
}

export function showYourGames(games, { resume, sit }) {
  const gameOf = ({ game }) => games.find(({ id }) => id === game);
  const nameOf = (kept) => gameOf(kept)?.name ?? kept.game;
  const here = keptGames().map((kept) =>
    row({
      label: `${nameOf(kept)} at this screen, after ${counted(kept.history.actions.length, "move")}`,
      standing: kept.isOver ? OVER : kept.standing,
      isOver: kept.isOver,
      open: () => resume(kept.id),
      forget: () => forgetGame(kept),
    }),
  );
  const withFriends = tickets().map((ticket) => {
    const made = row({
      label: `${nameOf(ticket)} as ${ticket.name}, code ${ticket.join_code}`,
      standing: ticket.isOver ? OVER : "",
      isOver: ticket.isOver,
      open: () => sit(ticket),
      forget: () => forgetTicket(ticket),
    });
    made.className = "with-friends";
    if (gameOf(ticket) && !ticket.isOver)
      watch(gameOf(ticket), ticket, made.querySelector(".standing"), screenSignal());
    return made;
  });
  const isOver = (it) => it.querySelector(".standing").textContent === OVER;
  const rows = [...withFriends, ...here].sort((a, b) => isOver(a) - isOver(b));
  byId("earlier-games").replaceChildren(...rows);
  byId("earlier").hidden = !rows.length;
}
