// Joins the screens, and brings back the game that was up before a reload.

import { get, lastRequestAsCurl, post } from "./api.js";
import { button, byId } from "./dom.js";
import { codeIn, invite, join, ticketFor } from "./friends.js";
import { LocalGame } from "./local_game.js";
import { OnlineGame } from "./online_game.js";
import { showProblem } from "./problems.js";
import { openSaved } from "./saved_game.js";
import { showScreen } from "./screens.js";
import { HUMAN } from "./seats.js";
import { SetupForm } from "./setup.js";
import { keep, recall, tickets } from "./storage.js";
import { Table } from "./table.js";
import { askForSaved, offerCurl, offerSaved } from "./transfer.js";

const HERE = "here";
let games = [];
let form = null;
let table = null;

/** Runs a control's work once at a time, and offers it again if it fails. */
function attempt(work) {
  let isRunning = false;
  return async function run(event) {
    event?.preventDefault();
    if (isRunning) return;
    isRunning = true;
    try {
      await work();
    } catch (error) {
      showProblem(error, error.isPassing ? run : null);
    }
    isRunning = false;
  };
}

/** `which` is HERE, or the ticket of a game with friends. */
function begin(which, open) {
  table?.match.halt();
  history.replaceState(null, "", location.pathname);
  keep("playing", which);
  table = new Table(open, { sit, showSetup });
  table.match.proceed();
}

const playHere = ({ game, saved, position }) =>
  begin(HERE, (host) => new LocalGame(game, saved, position, host));

function sit(given) {
  // The stored ticket has the latest token.
  const ticket = { ...given, ...tickets().find(({ seat_key }) => seat_key === given.seat_key) };
  const game = games.find(({ id }) => id === ticket.game);
  if (!game) throw new Error("This service no longer has that game.");
  begin(ticket, (host) => new OnlineGame(game, ticket, host));
}

async function resumeHere() {
  const stored = recall("game");
  const opened = await openSaved(stored, games, form.game);
  playHere({ ...opened, saved: { ...opened.saved, viewer: stored.viewer } });
}

async function startHere() {
  const { game, seats } = form;
  const body = form.read();
  const position = await post(game, "setup", { ...body, views: true });
  const people = [...seats.keys()].filter((seat) => seats[seat] === HUMAN);
  const viewer = people.length === 1 ? people[0] : null;
  const played = { ...body, seed: position.seed, actions: [] };
  playHere({ game, position, saved: { history: played, seats, by_people: [], viewer } });
}

function showSetup() {
  table?.match.halt();
  const nameOf = (id) => games.find((game) => game.id === id)?.name ?? id;
  const stored = recall("game");
  const here = stored
    ? [button(`Back to the game of ${nameOf(stored.game)}`, attempt(resumeHere))]
    : [];
  const withFriends = tickets().map((ticket) =>
    button(
      `${nameOf(ticket.game)} as ${ticket.name}, code ${ticket.join_code}`,
      attempt(() => sit(ticket)),
    ),
  );
  byId("earlier-games").replaceChildren(...here, ...withFriends);
  byId("earlier").hidden = !byId("earlier-games").children.length;
  showScreen("setup");
}

/** Asked for, the set-up is also what a reload brings back. */
function goToSetup() {
  history.replaceState(null, "", location.pathname);
  keep("playing", null);
  showSetup();
}

/** `findCode()` gives the code, once a name has been typed. */
function askForName({ title, code, findCode }) {
  table?.match.halt();
  const held = code && ticketFor(code);
  byId("join-title").textContent = title;
  byId("join-code-field").hidden = byId("join-code").disabled = code === undefined;
  byId("join-code").value = code ?? "";
  byId("join-name").value ||= recall("name") ?? "";
  byId("join-again").hidden = !held;
  byId("join-again").textContent = `Go back to my seat as ${held?.name}`;
  byId("join-again").onclick = attempt(() => sit(held));
  byId("join").onsubmit = attempt(async () => {
    sit(await join(form.game, await findCode(), byId("join-name").value.trim(), games));
  });
  showScreen("join");
}

function askToJoin(code) {
  askForName({ title: "Join your friends", code, findCode: () => byId("join-code").value });
}

function askToInvite() {
  const { game, seats } = form;
  const body = form.read();
  if (seats.filter((player) => player === HUMAN).length < 2) {
    throw new Error("Under “Who plays”, choose Human for your own seat and for each friend's.");
  }
  if (body.seed)
    throw new Error("Clear the seed: with friends, nobody may know it before the end.");
  let code = null;
  const findCode = async () => (code ??= await invite(game, body, seats));
  askForName({ title: `Invite friends to ${game.name}`, findCode });
}

async function leaveLobby() {
  const { match } = table;
  await match.giveUpSeat();
  goToSetup();
}

function connect() {
  const load = async (found) =>
    playHere(await openSaved(found, games, byId("table").hidden ? form.game : table.match.game));
  byId("setup").onsubmit = attempt(startHere);
  byId("invite").onclick = attempt(askToInvite);
  byId("have-code").onclick = () => askToJoin("");
  byId("lobby-leave").onclick = attempt(leaveLobby);
  byId("save").onclick = () => offerSaved(table.match);
  byId("curl").onclick = () => offerCurl(table.match.game, lastRequestAsCurl());
  for (const control of document.querySelectorAll(".to-setup")) control.onclick = goToSetup;
  for (const control of document.querySelectorAll(".load"))
    control.onclick = () => askForSaved(load);
  onhashchange = () => codeIn(location.hash) && askToJoin(codeIn(location.hash));
}

async function start() {
  const { games: listed } = await get("games");
  games = await Promise.all(listed.map(({ id }) => get(`games/${id}`)));
  form = new SetupForm(games);
  connect();
  const [code, playing] = [codeIn(location.hash), recall("playing")];
  if (code) return askToJoin(code);
  if (!playing) return showSetup();
  try {
    await (playing === HERE ? resumeHere() : sit(playing));
  } catch (error) {
    showSetup();
    throw error;
  }
}

attempt(start)();
