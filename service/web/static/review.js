// After a game: how the odds went, and the moves that cost most.

import { ask, runJob } from "./api.js";
import { drawn, fill } from "./board.js";
import { oddsChart } from "./chart.js";
import { button, byId, element, paragraphs } from "./dom.js";
import { firstMoves } from "./history.js";
import { showDialog } from "./screens.js";
import { findChoice, percent, sentence } from "./words.js";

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

/** As the mover saw it. */
async function positionBefore({ match: { game }, story, signal }, { index, seat }) {
  const earlier = firstMoves(story.history, index);
  const { state } = await ask(game, "replay", earlier, { signal });
  const reader = { seat, names: story.names };
  const [words, picture] = await Promise.all([
    ask(game, "describe", { ...earlier, ...reader, since: index }, { signal }),
    drawn(game, "render", { state, ...reader }, signal),
  ]);
  const board = element("img", { className: "moment" });
  fill(board, picture);
  return { choices: words.actions, board };
}

const failure = (error) => paragraphs([sentence(error.message)], "notice");

function playOnButton({ match, playOn, signal }, { index }) {
  const control = button("Play on from here", async () => {
    try {
      await playOn(match.savedAt(index), signal);
      byId("review").close();
    } catch (error) {
      if (!signal.aborted) control.after(...failure(error));
    }
  });
  return control;
}

async function costlyMove(review, move) {
  const { choices, board } = await positionBefore(review, move);
  const name = review.match.scene.words.names[move.seat];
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
    board,
    review.match.isLocal && playOnButton(review, move),
  );
}

/** A team's moves are judged together. Rivals each have their own odds. */
async function section(review, seat, box) {
  const { match, story, signal } = review;
  const { game, scene } = match;
  const whose = seat === null ? "The team" : scene.words.names[seat];
  const bar = element("progress", { ariaLabel: "Moves judged" });
  box.replaceChildren(element("h3", {}, whose), bar);
  const onProgress = ({ total, done }) => Object.assign(bar, { max: total, value: done });
  const body = { ...story.history, seat };
  const { moves, errors, start } = await runJob(game, "ai/review", body, { signal, onProgress });
  const costly = moves.filter(({ loss }) => loss >= LEAST_LOSS).sort((a, b) => b.loss - a.loss);
  const worst = costly.slice(0, MOST_LISTED);
  const items = await Promise.all(worst.map((it) => costlyMove(review, it)));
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

/** `playOn(saved, signal)` opens a saved game. */
export async function showReview(match, playOn) {
  const people = match.humans.length ? match.humans : [...match.seats.keys()];
  const seats = match.game.cooperative ? [null] : people;
  const boxes = seats.map(() => element("section"));
  for (const { src } of byId("review-text").querySelectorAll("img")) URL.revokeObjectURL(src);
  byId("review-text").replaceChildren(...boxes);
  const signal = showDialog("review");
  try {
    const review = { match, playOn, signal, story: await match.story(signal) };
    for (const [index, seat] of seats.entries()) await section(review, seat, boxes[index]);
  } catch (error) {
    const unfinished = boxes.find((box) => !box.querySelector("svg"));
    unfinished.replaceChildren(...failure(error));
  }
}
