// Puts a game into words. A game needs no module; games/<id>.js may export any of these, each
// given the viewer's `view` and the game's `components` as its last argument:
//
//   seat(number)    a seat's name
//   prompt()        a line for the seat to act
//   advice(result)  a line to add to a hint
//   events          by type: event => a sentence, or null to leave it out
//   actions         by type: action => a label, or {label, group, short} to list it under a
//                   heading, or {label, group, picks: [{id, label}]} to choose it piece by piece

import { listed, spaced, titled } from "./words.js";

function plainly({ type, secret, seen_by, ...fields }) {
  const shown = (value) => (typeof value === "object" ? JSON.stringify(value) : spaced(value));
  const details = Object.entries(fields)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${spaced(name)} ${shown(value)}`)
    .join(", ");
  return details
    ? { label: `${titled(type)}: ${details}`, group: titled(type), short: details }
    : { label: titled(type) };
}

export async function loadWording(game) {
  const own = await import(`./games/${game.id}.js`).catch(() => ({}));

  return (view) => {
    const context = { view, components: game.components };
    const seat = (number) => own.seat?.(number, context) ?? `Seat ${number}`;
    const ending = ({ reason }) => game.endings[reason] ?? titled(reason);
    const events = {
      turn_started: ({ turn }) => `Turn of ${seat(turn)}`,
      game_ended: ending,
      ...own.events,
    };
    return {
      seat,
      ending,
      result: ({ winners }) =>
        `${listed(winners.map(seat)) || "Nobody"} ${winners.length > 1 ? "win" : "wins"}`,
      prompt: () => own.prompt?.(context) ?? "",
      advice: (result) => own.advice?.(result, context) ?? "",
      event: (event) =>
        event.type in events ? events[event.type](event, context) : plainly(event).label,
      action(action) {
        const words = own.actions?.[action.type]?.(action, context) ?? plainly(action);
        return typeof words === "string" ? { label: words } : words;
      },
    };
  };
}
