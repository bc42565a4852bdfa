// What the turn card says of a live game.

import { HUMAN } from "./seats.js";

const secretsAt = ({ log }, step) =>
  log.filter((line) => line.step === step && line.secret).map(({ text }) => text);

/** The heading, and the lines below it. */
export function situation({ scene, seats }) {
  const { stage, step, toAct, viewer, words } = scene;
  const name = words.names[toAct];
  switch (stage) {
    case "human":
      return [`Your move, ${name}`, words.prompt];
    case "hand-over":
      return [`Pass the screen to ${name}`, "Secrets stay hidden until they are ready."];
    case "look":
      return [`Only for ${words.names[viewer]}`, ...secretsAt(scene, step)];
    case "interrupt":
      return [`${name} is next`, words.prompt, "You may act first, or let the bot play."];
    case "paused":
      return [`${name} is next`, "The bots are paused."];
    case "away":
      return ["A bot plays your seat", words.prompt];
    case "resigned":
      return ["You have resigned", "A bot plays your seat to the end.", words.prompt];
    case "waiting":
      return [`Waiting for ${name}`, words.prompt];
    default:
      return [`${name} is thinking…`, `The ${seats[toAct]} bot plays this seat.`];
  }
}

/** What a player must not miss while others move on. It stays until their next move. */
export function news({ scene, notice, seats }) {
  const { stage, newsFrom, words } = scene;
  if (stage === "over") return [];
  const isAlone = !seats || seats.filter((player) => player === HUMAN).length === 1;
  const learned = isAlone && newsFrom ? secretsAt(scene, newsFrom) : [];
  return [notice, words.out, learned.join(" ")].filter(Boolean);
}
