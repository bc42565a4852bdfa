// After a game: how the odds went, and the moves that cost most.

import { ask, runJob } from "./api.js";
import { oddsChart } from "./chart.js";
import { byId, element, paragraphs } from "./dom.js";
import { showDialog } from "./screens.js";
import { capital, findChoice, percent } from "./words.js";

const MOST_LISTED = 3;
const LEAST_LOSS = 0.02;
const QUOTABLE = 0.05; // bounds further apart are shown with the figure

/** One figure may be proved where the other of its move is not. */
const isProved = (bounds, exact) => exact || (bounds !== null && bounds[0] === bounds[1]);

function odds(chance, bounds, exact = false) {
  const figure = percent(chance, isProved(bounds, exact));
  if (bounds === null || bounds[1] - bounds[0] <= QUOTABLE) return figure;
  const [low, high] = [Math.floor(100 * bounds[0]), Math.ceil(100 * bounds[1])];
  return `perhaps ${figure} (between ${low}% and ${high}%)`;
}

function hopeless(start) {
  if (!start?.nearly_lost) return [];
  const most = start.bounds[1];
  if (most === 0) return ["The deal itself was lost: no play could have won it."];
  const share = `${Math.ceil(100 * most)}%`;
  return [`The deal itself was nearly lost: even the best play wins at most ${share} of the time.`];
}

async function costlyMove(game, { history, names }, move, name) {
  const actions = history.actions.slice(0, move.index);
  const body = { ...history, actions, names, seat: move.seat, since: move.index };
  const { actions: choices } = await ask(game, "describe", body);
  const said = (action, chance, bounds) =>
    `“${findChoice(choices, action).label}”: ${odds(chance, bounds, move.exact)}`;
  const doubt = move.mistake ? "A mistake" : "Perhaps a mistake, but the search cannot be sure";
  return element(
    "li",
    {},
    element("strong", {}, `Move ${move.index + 1}, ${name}. ${doubt}.`),
    ...paragraphs([
      `Played ${said(move.action, move.win_probability, move.bounds)} to win.`,
      `Better was ${said(move.best_action, move.best_win_probability, move.best_bounds)}.`,
    ]),
  );
}

/** A team's moves are judged together. Rivals each have their own odds. */
async function section(match, story, seat, box) {
  const { game, scene } = match;
  const whose = seat === null ? "The team" : scene.words.names[seat];
  const bar = element("progress", { ariaLabel: "Moves judged" });
  box.replaceChildren(element("h3", {}, whose), bar);
  const { moves, errors, start } = await runJob(
    game,
    "ai/review",
    { ...story.history, seat },
    (progress) => {
      Object.assign(bar, { max: progress.total, value: progress.done });
      return box.isConnected && byId("review").open;
    },
  );
  const costly = moves.filter(({ loss }) => loss >= LEAST_LOSS).sort((a, b) => b.loss - a.loss);
  const worst = costly.slice(0, MOST_LISTED);
  const items = await Promise.all(
    worst.map((it) => costlyMove(game, story, it, scene.words.names[it.seat])),
  );
  const points = moves.map((it) => ({ ...it, exact: isProved(it.bounds, it.exact) }));
  const marked = worst.map((it) => points[moves.indexOf(it)]);
  bar.replaceWith(
    oddsChart(points, story.history.actions.length, marked),
    ...paragraphs(hopeless(start)),
    ...(items.length ? [element("ol", {}, ...items)] : paragraphs(["No move cost anything much."])),
    ...paragraphs(
      errors.map(({ detail }) => `Some moves were not judged: ${detail}`),
      "notice",
    ),
  );
}

export async function showReview(match) {
  const people = match.humans.length ? match.humans : [...match.seats.keys()];
  const seats = match.game.cooperative ? [null] : people;
  const boxes = seats.map(() => element("section"));
  byId("review-text").replaceChildren(...boxes);
  showDialog("review");
  try {
    const story = await match.story();
    for (const [index, seat] of seats.entries()) await section(match, story, seat, boxes[index]);
  } catch (error) {
    const unfinished = boxes.find((box) => !box.querySelector("svg"));
    unfinished.replaceChildren(...paragraphs([capital(error.message)], "notice"));
  }
}
