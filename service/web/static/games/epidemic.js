// Epidemic in words. wording.js says what each export is for.

import { counted, listed } from "../words.js";

const REGIONS = {
  americas: "the Americas",
  europe_africa: "Europe and Africa",
  asia_oceania: "Asia and Oceania",
};

function place(number, { view, components }) {
  const { regions } = view.options?.board ?? components.board;
  const { name } = regions.flatMap(({ spaces }) => spaces).find((space) => space.number === number);
  return name ? `${name} (${number})` : `space ${number}`;
}

const places = (numbers, context) => listed(numbers.map((number) => place(number, context)));
const slotOf = (card, view) => view.row.findIndex((slot) => slot.card === card);
const bonusOf = (card, view) => view.bonuses[slotOf(card, view)];

/** What picking a card does before its effect. */
function price(card, { view }) {
  const slot = slotOf(card, view);
  const [cost, tokens] = [view.row.length - 1 - slot, view.row[slot].tokens];
  return `${cost ? `costs ${cost}` : "free"}${tokens ? `, unloads ${tokens}` : ""}`;
}

export function prompt({ view }) {
  const task = view.phase === "token" ? "Take a token for advice, or not." : "Pick a card.";
  return `${task} The supply has ${counted(view.supply, "token")}.`;
}

const CHOICES = {
  none: () => "do nothing",
  shuffle_left: () => "shuffle the cards to its left",
  shuffle_right: () => "shuffle the cards to its right",
  research: () => "advance research by 1",
  cure_nearby: ({ spaces }, context) => `cure ${places(spaces, context)}`,
  halve: ({ card }) => `halve the tokens on ${card}`,
  cure_region: () => "cure the specialists' region",
};

export const actions = {
  research: (_, context) =>
    `Research: advance by ${bonusOf("research", context.view)} (${price("research", context)})`,
  mutation: (_, context) =>
    `Mutation: advance by ${bonusOf("mutation", context.view)} (${price("mutation", context)})`,
  infection: (_, context) => `Infection: spread the disease (${price("infection", context)})`,
  treatment({ to }, context) {
    const short = `${place(to, context)}${context.view.infected.includes(to) ? ", infected" : ""}`;
    return {
      label: `Treatment: go to ${short}`,
      group: `Treatment: go and cure (${price("treatment", context)})`,
      short,
    };
  },
  event(action, context) {
    const short = CHOICES[action.choice](action, context);
    const label = `Event: ${short}`;
    const cost = price("event", context);
    if (action.spaces?.length > 1) {
      const picks = action.spaces.map((id) => ({ id, label: place(id, context) }));
      return { label, group: `Event: cure ${picks.length} nearby spaces (${cost})`, picks };
    }
    return { label, group: `Event (${cost})`, short };
  },
  take_token: () => "Take a token",
  end_turn: () => "End your turn",
  advise: ({ seat }) => `Seat ${seat}: pay a token to give advice`,
};

export const events = {
  row_dealt: ({ cards, removed }) =>
    `The row is ${cards.join(", ")}.${removed ? ` The ${removed} card is left out.` : ""}`,
  region_seeded: ({ region, spaces }, context) =>
    `Outbreak in ${REGIONS[region]}: ${places(spaces, context)}.`,
  card_chosen: ({ seat, card, position, bonus }) =>
    `Seat ${seat} picked ${card} (position ${position}, bonus ${bonus}).`,
  tokens_paid: ({ cards }) => (cards.length ? `Paid a token onto ${listed(cards)}.` : null),
  disease_spread: ({ space }, context) => `The disease spread to ${place(space, context)}.`,
  research_advanced: ({ to }) => `Research is at step ${to}.`,
  mutation_advanced: ({ to, level }) => `Mutation is at step ${to}, level ${level}.`,
  specialists_moved: ({ to }, context) => `The specialists went to ${place(to, context)}.`,
  spaces_cured: ({ spaces }, context) => `Cured ${places(spaces, context) || "nothing"}.`,
  card_halved: ({ card, removed }) => `${counted(removed, "token")} came off ${card}.`,
  card_slid: ({ card }) => `The ${card} card slid to the left end.`,
  row_shuffled: ({ cards }) => `The row was shuffled to ${cards.join(", ")}.`,
  token_taken: ({ seat }) => `Seat ${seat} took a token.`,
  advice_given: ({ seat, card }) => `Seat ${seat} put a token on ${card} to give advice.`,
};
