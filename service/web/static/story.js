// After a game: its log with every player's secrets in it.

import { ask } from "./api.js";
import { byId, paragraphs } from "./dom.js";
import { logLines } from "./log.js";
import { showDialog } from "./screens.js";
import { sentence } from "./words.js";

async function aboutSeed(seed, promised) {
  if (!promised) return "";
  // Browsers keep their SHA-256 from pages on plain HTTP, except on localhost.
  if (!crypto.subtle) return `The seed was ${seed}. Its SHA-256 should be ${promised}.`;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(seed));
  const hex = [...new Uint8Array(digest)]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  const verdict = hex === promised ? "matches" : "DOES NOT match";
  return `The seed was ${seed}. It ${verdict} the hash given at the deal.`;
}

/** Each secret goes after as many public lines as came before it in its own reader's log. */
function woven({ log, names }, ofSeats) {
  const after = Array.from({ length: log.length + 1 }, () => []);
  ofSeats.forEach((own, seat) => {
    let passed = 0;
    for (const line of own.log) {
      if (line.secret)
        after[passed].push({ ...line, text: `${names[seat]} was told: ${line.text}` });
      else passed += 1;
    }
  });
  return after.flatMap((secrets, passed) => (passed ? [log[passed - 1], ...secrets] : secrets));
}

export async function showStory(match) {
  const box = byId("story-text");
  box.replaceChildren("Loading…");
  const signal = showDialog("story");
  try {
    const { history, names, seedHash } = await match.story(signal);
    const read = (seat) => ask(match.game, "describe", { ...history, names, seat }, { signal });
    const readers = [await read(null)];
    for (const seat of names.keys()) readers.push(await read(seat));
    const lines = logLines(woven(readers[0], readers.slice(1)));
    box.replaceChildren(
      ...paragraphs([await aboutSeed(history.seed, seedHash)], "quiet"),
      ...lines,
    );
  } catch (error) {
    if (!signal.aborted) box.replaceChildren(...paragraphs([sentence(error.message)], "notice"));
  }
}
