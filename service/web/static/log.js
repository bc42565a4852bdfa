// What happened, as the viewer saw it. All since a person's last move stands out.

import { byId, element } from "./dom.js";

const log = byId("log");
let shown = [];

const showLatest = () => log.scrollTo(0, log.scrollHeight);
new ResizeObserver(showLatest).observe(log);

/** The first line of each move has its number, by which the review calls it. */
export const logLines = (lines, from = 0) =>
  lines.slice(from).map(({ type, secret, text, step }, index) => {
    const className = type.endsWith("_started") ? "marker" : secret ? "secret" : "";
    const line = element("p", { className }, text);
    if (step && step !== lines[from + index - 1]?.step) line.dataset.move = step;
    return line;
  });

export function showLog(lines, newsFrom = 0) {
  // Lines that still hold stay put, so that a screen reader announces only the new ones.
  const kept = shown.filter((line, index) => line === lines[index]).length;
  while (log.children.length > kept) log.lastChild.remove();
  log.append(...logLines(lines, kept));
  shown = lines;
  lines.forEach(({ step }, index) => log.children[index].classList.toggle("old", step < newsFrom));
  showLatest();
}
