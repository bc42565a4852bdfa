// Joins the screens, and opens the place that the browser's history names.

import { dropRequests, get, lastRequestAsCurl, post } from "./api.js";
import { showClock } from "./clock.js";
import { byId } from "./dom.js";
import { ticketFor } from "./friends.js";
import { askToInvite, askToJoin } from "./join_form.js";
import { LocalGame } from "./local_game.js";
import { OnlineGame } from "./online_game.js";
import { arriveAt, currentPlace, SETUP } from "./places.js";
import { attempt, isDropped, showProblem } from "./problems.js";
import { openSaved } from "./saved_game.js";
import { hideScreens, showScreen } from "./screens.js";
import { HUMAN } from "./seats.js";
import { SetupForm } from "./setup.js";
import { keptGame, randomId, tickets } from "./storage.js";
import { Table } from "./table.js";
import { askForSaved, offerCurl, offerSaved } from "./transfer.js";
import { showYourGames } from "./your_games.js";

let games = [];
let form = null;
let table = null;

function leaveScreen() {
  table?.match.halt();
  dropRequests();
  showClock(null);
}

function begin(place, open) {
  leaveScreen();
  arriveAt(place);
  table = new Table(open, { sit, showSetup, playOn });
  table.match.proceed();
}

function playHere({ game, saved, position }, id = randomId()) {
  begin({ here: id }, (host) => new LocalGame(game, { ...saved, id }, position, host));
}

/** As a game of its own, so that the one at the table stays under "Your games". */
async function playOn(found, signal) {
  const likelyGame = byId("table").hidden ? form.game : table.match.game;
  playHere(await openSaved(found, games, likelyGame, signal));
}

function sit(given) {
  // The stored ticket has the latest token.
  const ticket = { ...given, ...tickets().find(({ seat_key }) => seat_key === given.seat_key) };
  const game = games.find(({ id }) => id === ticket.game);
  if (!game) throw new Error("This service no longer has that game.");
  begin({ seat_key: ticket.seat_key }, (host) => new OnlineGame(game, ticket, host));
}

async function resume(id) {
  const kept = keptGame(id);
  const opened = await openSaved(kept, games, form.game);
  playHere({ ...opened, saved: { ...opened.saved, viewer: kept.viewer } }, id);
}

async function startHere() {
  const { game, seats, names } = form;
  const body = form.read();
  const position = await post(game, "setup", { ...body, views: true });
  const people = [...seats.keys()].filter((seat) => seats[seat] === HUMAN);
  const viewer = people.length === 1 ? people[0] : null;
  const history = { ...body, seed: position.seed, actions: [] };
  playHere({ game, position, saved: { history, seats, names, by_people: [], viewer } });
}

/** `isGone` if there is no going back to the place before. */
function showSetup(isGone = false) {
  leaveScreen();
  arriveAt(SETUP, isGone);
  showScreen("setup");
  showYourGames(games, { resume, sit });
}

function showJoin(link) {
  const held = link && ticketFor(link);
  if (held) return sit(held);
  leaveScreen();
  arriveAt({ form: "join", link });
  askToJoin(games, form.game, link, sit);
}

function showInvite() {
  const { game, seats } = form;
  const body = form.read();
  if (seats.filter((player) => player === HUMAN).length < 2) {
    throw new Error("Under “Who plays”, choose Human for your own seat and for each friend's.");
  }
  if (body.seed)
    throw new Error("Clear the seed: with friends, nobody may know it before the end.");
  leaveScreen();
  arriveAt({ form: "invite" });
  askToInvite(game, body, seats, sit);
}

async function openPlace() {
  const place = currentPlace();
  const ticket = tickets().find(({ seat_key }) => seat_key === place.seat_key);
  leaveScreen();
  hideScreens();
  try {
    if (place.form === "join") showJoin(place.link);
    else if (place.form === "invite") showInvite();
    else if (ticket) sit(ticket);
    else if (place.here && keptGame(place.here)) await resume(place.here);
    else showSetup(true);
  } catch (error) {
    if (isDropped(error)) return;
    showSetup(true);
    showProblem(error);
  }
}

function connect() {
  byId("setup").onsubmit = attempt(startHere);
  byId("invite").onclick = attempt(showInvite);
  byId("have-code").onclick = () => showJoin();
  byId("save").onclick = () => offerSaved(table.match);
  byId("curl").onclick = () => offerCurl(table.match.game, lastRequestAsCurl());
  for (const control of document.querySelectorAll(".to-setup")) control.onclick = () => showSetup();
  for (const control of document.querySelectorAll(".load"))
    control.onclick = () => askForSaved(games, playOn);
  onpopstate = openPlace;
}

async function start() {
  const { games: listed } = await get("games");
  games = await Promise.all(listed.map(({ id }) => get(`games/${id}`)));
  form = new SetupForm(games);
  connect();
  await openPlace();
}

attempt(start)();
