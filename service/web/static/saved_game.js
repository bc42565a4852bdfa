// A saved game, in a file or in the browser's storage:
//
//   game, state   the game's id, and its latest open state
//   history       a body for `replay` that leads to that state
//   seats, names  for each seat, "human" or a bot's level, and any name that it was given
//   by_people     the indexes of the actions that people took, for undo
//   paused        whether the bots are paused
//
// A bare state, as release 1.0 saved it, loads too. So does an answer of the API, or a record.

import { ask, post, Problem } from "./api.js";
import { HUMAN, MOST_NAME_LETTERS } from "./seats.js";
import { firstLetters } from "./words.js";

class Refusal extends Error {}

export const notSaved = (reason) => new Refusal(`This is not a saved game. ${reason}`);
const damaged = (reason) => new Refusal(`This saved game is damaged. ${reason}`);
const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

function historyIn(found) {
  if (!isObject(found)) throw notSaved("It is JSON, but of something else.");
  const history = found.history ?? found.replay ?? (found.actions && found);
  return isObject(history) ? history : { state: found.state ?? found, actions: [] };
}

function refusal(game, { code, pointer, message }) {
  const move = /^\/actions\/(\d+)/.exec(pointer ?? message)?.[1];
  if (move) return damaged(`Its move ${Number(move) + 1} cannot be played in ${game.name}.`);
  if (code === "unsupported_version")
    return new Refusal(`This game is of a version of ${game.name} that this service lacks.`);
  if (code === "impossible_state")
    return damaged(`Its position cannot come about in ${game.name}.`);
  return notSaved(`It does not hold a game of ${game.name}.`);
}

/** The service writes a state in one way, so those that it gave can be compared as text. */
const isSame = (one, other) =>
  JSON.stringify({ ...one, rng: null }) === JSON.stringify({ ...other, rng: null });

async function replayed(game, found, history, signal) {
  try {
    const position = await post(game, "replay", { ...history, views: true }, { signal });
    if (found.state && found.state !== history.state) {
      const { state } = await ask(game, "replay", { state: found.state, actions: [] }, { signal });
      if (!isSame(state, position.state))
        throw damaged("Its moves do not lead to the position that was saved.");
    }
    if (found.outcome && found.outcome.reason !== position.outcome?.reason)
      throw damaged("Its moves do not lead to the ending that was recorded.");
    return position;
  } catch (error) {
    const isOfFile = error instanceof Problem && [400, 409, 413, 422].includes(error.status);
    throw isOfFile ? refusal(game, error) : error;
  }
}

/** A record of release 1.1 does not name its game, so it is of the first that it fits. */
async function firstFit(candidates, found, history, signal) {
  const refusals = [];
  for (const game of candidates) {
    try {
      return { game, position: await replayed(game, found, history, signal) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0];
}

function candidatesFor(id, games, likelyGame) {
  if (id === undefined) return [...new Set([likelyGame, ...games])];
  const game = games.find((it) => it.id === id);
  if (game) return [game];
  throw notSaved(`This service has no game called ${firstLetters(JSON.stringify(id), 60)}.`);
}

/** Gives the game, the saved game with its gaps filled, and the position. */
export async function openSaved(found, games, likelyGame, signal = undefined) {
  const history = historyIn(found);
  const id = found.game ?? history.state?.game ?? found.state?.game;
  const candidates = candidatesFor(id, games, likelyGame);
  if (!history.state && (history.seed ?? "") === "")
    throw damaged("It has no seed, so its cards cannot be dealt as they were.");
  const { game, position } = await firstFit(candidates, found, history, signal);
  // A start that leaves its chance to the service would play differently each time.
  const start = history.state && !history.state.rng ? { state: position.state } : history;
  const pinned = { ...start, actions: [...(start.actions ?? [])] };
  // Where the file does not say who played, nobody is taken for a bot.
  const isBot = (player) => game.levels.includes(player);
  const seats = position.seats.map((_, seat) =>
    isBot(found.seats?.[seat]) ? found.seats[seat] : HUMAN,
  );
  const names = seats.map((_, seat) => {
    const name = Array.isArray(found.names) && found.names[seat];
    return typeof name === "string" ? firstLetters(name, MOST_NAME_LETTERS) : "";
  });
  const marked = Array.isArray(found.by_people) ? found.by_people : [];
  const by_people = [...pinned.actions.keys()].filter((index) => marked.includes(index));
  const saved = { history: pinned, seats, names, by_people, paused: found.paused === true };
  return { game, saved, position };
}
