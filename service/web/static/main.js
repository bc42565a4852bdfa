// Joins the set-up form, the table and the dialogs.

import { get, lastRequestAsCurl, post } from "./api.js";
import { byId } from "./dom.js";
import { clearProblem, showProblem } from "./problems.js";
import { seatsFor } from "./seats.js";
import { SetupForm } from "./setup.js";
import { Table } from "./table.js";
import { askForState, offerCurl, offerState } from "./transfer.js";
import { loadWording } from "./wording.js";

let table = null;

function showSetup() {
  table?.match.halt();
  clearProblem();
  byId("table").hidden = true;
  byId("setup").hidden = false;
  byId("back").hidden = !table;
  byId("setup-title").focus();
}

function showTable() {
  byId("setup").hidden = true;
  byId("table").hidden = false;
  table.match.proceed();
  scrollTo(0, 0);
  byId("turn").focus({ preventScroll: true });
}

async function begin(game, route, body, seats) {
  const [position, wordsFor] = await Promise.all([
    post(game, route, { ...body, views: true }),
    loadWording(game),
  ]);
  table?.match.halt();
  table = new Table(game, wordsFor, position, seatsFor(position.seats.length, seats));
  showTable();
}

function connect(games) {
  const form = new SetupForm(games);

  function load(state) {
    const current = byId("table").hidden ? form : table.match;
    const id = state?.game ?? current.game.id;
    const game = games.find((candidate) => candidate.id === id);
    if (!game) throw new Error(`This service has no game called ${JSON.stringify(id)}.`);
    return begin(game, "replay", { state, actions: [] }, current.seats);
  }

  byId("setup").onsubmit = async (event) => {
    event.preventDefault();
    try {
      await begin(form.game, "setup", form.read(), form.seats);
    } catch (error) {
      showProblem(error);
    }
  };
  byId("new-game").onclick = showSetup;
  byId("back").onclick = showTable;
  byId("save").onclick = () => offerState(table.match.game, table.match.position.state);
  byId("curl").onclick = () => offerCurl(lastRequestAsCurl());
  for (const control of document.querySelectorAll(".load")) control.onclick = () => askForState(load);
}

async function start() {
  try {
    const { games } = await get("games");
    connect(await Promise.all(games.map(({ id }) => get(`games/${id}`))));
    showSetup();
  } catch (error) {
    showProblem(error, start);
  }
}

start();
