// Who won and why, as the service tells it to each person at the screen.

import { byId, element, paragraphs } from "./dom.js";

export function showEnding({ game, scene: { words, others, outcome } }) {
  const { headline, reasons, result } = words.ending;
  // A cancelled game has no outcome.
  const ofTeam = outcome ? (outcome.winners.length ? "win" : "loss") : "";
  byId("turn-card").dataset.result = result ?? (game.cooperative ? ofTeam : "");
  byId("turn").textContent = `Game over. ${headline}`;
  const personal = others.flatMap(({ seat, ending }) => {
    // The first reason is the same for all, but for who is called "you".
    const own = ending.reasons.slice(1).filter((line) => !reasons.includes(line));
    const name = element("strong", {}, `${words.names[seat]}: `);
    return own.length ? [element("p", {}, name, own.join(" "))] : [];
  });
  byId("prompt").replaceChildren(...paragraphs(reasons), ...personal);
}
