// What happened, as the viewer saw it. All since a person's last move stands out.

import { byId, element } from "./dom.js";

const log = byId("log");
let shown = [];

const showLatest = () => log.scrollTo(0, log.scrollHeight);
new ResizeObserver(showLatest).observe(log);

function entry({ view, events }, wordsFor) {
  const words = wordsFor(view);
  const lines = events.map((event) => {
    const text = words.event(event);
    const kind = event.type.endsWith("_started") ? "marker" : event.secret ? "secret" : "";
    return text && element("p", { className: kind }, text);
  });
  return element("div", {}, ...lines);
}

export function showLog(match, wordsFor) {
  const seen = match.steps.map(({ position }) => match.seenAt(position));
  // Entries that still hold stay put, so that a screen reader announces only the new ones.
  const kept = shown.filter((perspective, index) => perspective === seen[index]).length;
  while (log.children.length > kept) log.lastChild.remove();
  log.append(...seen.slice(kept).map((perspective) => entry(perspective, wordsFor)));
  shown = seen;

  const lastByHuman = match.steps.findLastIndex((step) => step.byHuman);
  [...log.children].forEach((node, index) => node.classList.toggle("old", index < lastByHuman));
  showLatest();
}
