// A saved game, in a file or in the browser's storage:
//
//   game, state   the game's id, and its latest open state
//   history       a body for `replay` that leads to that state
//   seats         for each seat, "human" or a bot's level
//   by_people     the indexes of the actions that people took, for undo
//   paused        whether the bots are paused
//
// A bare state, as release 1.0 saved it, loads too. So does an answer of the API, or a record.

import { post, Problem } from "./api.js";
import { HUMAN } from "./seats.js";

const notSaved = (reason) => new Error(`This is not a saved game. ${reason}`);
const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

export function parseSaved(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw notSaved("A saved game is the JSON file that Save gives.");
  }
}

function historyIn(found) {
  if (!isObject(found)) throw notSaved("It is JSON, but of something else.");
  const history = found.history ?? found.replay ?? (found.actions && found);
  return isObject(history) ? history : { state: found.state ?? found, actions: [] };
}

/** Gives the game, the saved game with its gaps filled, and the position. */
export async function openSaved(found, games, likelyGame) {
  const history = historyIn(found);
  const id = found.game ?? history.state?.game ?? likelyGame.id;
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw notSaved(`This service has no game called ${JSON.stringify(id).slice(0, 60)}.`);
  const replay = (body) =>
    post(game, "replay", { ...body, views: true }).catch((error) => {
      const isRefusal = error instanceof Problem && !error.isPassing;
      throw isRefusal ? notSaved(`Read as a game of ${game.name}: ${error.message}`) : error;
    });
  const position = await replay(history);
  // A start that leaves its chance to the service would play differently each time.
  const start = history.state && !history.state.rng ? { state: position.state } : history;
  const actions = [...(start.actions ?? [])];
  const pinned = { ...start, ...(position.seed !== undefined && { seed: position.seed }), actions };
  // Where the file does not say who played, nobody is taken for a bot.
  const isBot = (player) => game.levels.includes(player);
  const seats = position.seats.map((_, seat) =>
    isBot(found.seats?.[seat]) ? found.seats[seat] : HUMAN,
  );
  const marked = Array.isArray(found.by_people) ? found.by_people : [];
  const by_people = [...actions.keys()].filter((index) => marked.includes(index));
  return {
    game,
    saved: { history: pinned, seats, by_people, paused: found.paused === true },
    position,
  };
}
