// Bristol 1350 in words. wording.js says what each export is for.

import { capital, listed, percent } from "../words.js";

export function seat(number, { view }) {
  const { character, ghost } = view.pawns[number];
  return `${capital(character)} (${ghost ? "ghost " : ""}${number})`;
}

const pawns = (numbers, context) => listed(numbers.map((number) => seat(number, context)));
const face = (die) => `${die.cart} ${die.face}`;
const faces = (dice, { view }) => listed(dice.map((index) => face(view.dice[index])));
const dicePicks = (dice, { view }) =>
  dice.map((index) => ({ id: index, label: `${index}: ${face(view.dice[index])}` }));
const health = ({ symptoms, plagued }) =>
  `${symptoms.join(" + ")}, ${plagued ? "infected" : "healthy"}`;
const attempt = ({ move, pushed }, context) =>
  ({ elbow: "elbow to the front", dash: "dash to the cart ahead" })[move] ??
  `push ${seat(pushed, context)}`;

export function prompt(context) {
  const { pawns: all, seat: viewer, phase, pending, turn } = context.view;
  const task = {
    action: () => "Take one action.",
    remedy: () => "Use a remedy, or end your turn.",
    whip: () => `${seat(turn, context)} tries to ${attempt(pending, context)}.`,
    chicken: () => `Rerolls left: ${pending.rerolls_left}.`,
    emeralds: () => "Make one more move.",
    leeches: () => `You drew ${listed(pending.drawn)}. Put one on a cart.`,
    pomander: () => `You drew ${listed(pending.drawn)}. Keep two of the four.`,
  }[phase];
  return `Your symptoms: ${health(all[viewer])}. ${task?.() ?? ""}`;
}

export function advice({ beliefs }, context) {
  if (!beliefs) return "";
  const chances = beliefs.map((chance, pawn) => `${seat(pawn, context)} ${percent(chance)}`);
  return `Chance of infection: ${chances.join(", ")}.`;
}

const REMEDIES = {
  chicken: "reroll up to three more times",
  emeralds: "make one more move",
  leeches: "put a symptom on a cart",
  pomander: "draw two symptoms, keep your best two",
  whip: "stop this move",
};

export const actions = {
  reroll: ({ dice }, context) => ({
    label: `Reroll ${faces(dice, context)}`,
    group: "Reroll dice",
    picks: dicePicks(dice, context),
  }),
  draw_remedy: () => "Draw a remedy",
  pass: () => "Pass",
  elbow: () => "Elbow to the front",
  dash: () => "Dash to the cart ahead",
  push({ pawn }, context) {
    const short = pawn === context.view.seat ? "yourself" : seat(pawn, context);
    const from = context.view.carts.at(-1).riders.includes(pawn) ? "out of the game" : "off the cart";
    return { label: `Push ${short} ${from}`, group: `Push ${from}`, short };
  },
  peek({ pawn, card }, context) {
    const short = `${seat(pawn, context)}, ${card ? "second" : "first"} card`;
    return { label: `Peek at ${short}`, group: "Peek at a ghost", short };
  },
  use_remedy({ card, remedy, dice }, context) {
    if (!dice) {
      const short = `${remedy}: ${REMEDIES[remedy]}`;
      return { label: `Use ${short} (${card})`, group: `Use your ${card} card`, short };
    }
    return {
      label: `Lock ${faces(dice, context)}`,
      group: `Lock two dice with ${card}`,
      picks: dicePicks(dice, context),
    };
  },
  allow: () => "Allow it",
  leech: ({ symptom, cart }) => ({
    label: `Put the ${symptom} on ${cart}`,
    group: `Put the ${symptom} on a cart`,
    short: cart,
  }),
  keep: ({ symptoms }) => ({
    label: `Keep ${listed(symptoms)}`,
    group: "Keep two symptoms",
    short: symptoms.join(" + "),
  }),
  stop: () => "Stop here",
  end_turn: () => "End your turn",
};

const DECLINED = { pass: "passed", stop: "stopped", allow: "allowed it", end_turn: "ended the turn" };
const PLACES = ["front", "second", "third"];

/** A sentence about the event's pawn. */
const did = (rest) => (event, context) => `${seat(event.pawn, context)} ${rest(event, context)}.`;

export const events = {
  pawns_seated: ({ cart, riders }, context) =>
    `${capital(cart)} carries ${pawns(riders, context) || "nobody"}.`,
  threes_shown: did(() => "showed two 3s and drew again"),
  hand_changed: (hand) => `Your symptoms are ${health(hand)}.`,
  round_started: ({ round }) => `Round ${round}`,
  dice_rolled: (roll) => `Rolled ${listed(roll.faces.map(face))}.`,
  dice_locked: ({ dice }) => `${dice.length} dice are locked for the round.`,
  declined: did(({ action }) => DECLINED[action]),
  remedy_drawn: did(() => "drew a remedy"),
  remedy_received: ({ card }) => `You got ${card}.`,
  remedy_used: did(({ remedy }) => `used ${remedy}`),
  move_announced: did((move, context) => `tried to ${attempt(move, context)}`),
  move_cancelled: did(({ whipped_by }, context) => `was whipped by ${seat(whipped_by, context)}`),
  pawn_moved: did(({ cart, place }) => `took the ${PLACES[place]} seat of ${cart}`),
  pawn_out: did((hand) => `is out, showing ${health(hand)}`),
  peeked: did(({ ghost }, context) => `peeked at ${seat(ghost, context)}`),
  symptoms_seen: ({ symptoms }) => `You saw ${listed(symptoms)}.`,
  symptoms_drawn: did(() => "drew two symptoms"),
  symptoms_kept: did(() => "kept two symptoms"),
  symptoms_discarded: ({ symptoms }) => `You discarded ${listed(symptoms)}.`,
  cart_leeched: did(({ cart }) => `put a symptom on ${cart}`),
  deck_remade: ({ deck }) => `The discarded ${deck} became a new deck.`,
  mingled: ({ cart, riders }, context) =>
    `Rats in ${cart}: ${pawns(riders, context) || "nobody"} mingled.`,
  cart_moved: ({ cart, to }) => `${capital(cart)} moved to space ${to}.`,
  carts_reordered: ({ carts }) => `The order is now ${carts.join(", ")}.`,
  gate_reached: ({ cart }) => `${capital(cart)} reached the gate.`,
  symptoms_shown: did(({ symptoms }) => `showed ${symptoms.join(" + ")}`),
  cart_left: ({ cart }) => `${capital(cart)} left the game.`,
  gates_closing: ({ last_round }) => `The gates close after round ${last_round}.`,
};
