// What happened, as the viewer saw it. All since a person's last move stands out.

import { byId, element } from "./dom.js";

const log = byId("log");
let shown = [];

const showLatest = () => log.scrollTo(0, log.scrollHeight);
new ResizeObserver(showLatest).observe(log);

export function logLine({ type, secret, text }) {
  return element(
    "p",
    { className: type.endsWith("_started") ? "marker" : secret ? "secret" : "" },
    text,
  );
}

export function showLog(lines, newsFrom = 0) {
  // Lines that still hold stay put, so that a screen reader announces only the new ones.
  const kept = shown.filter((line, index) => line === lines[index]).length;
  while (log.children.length > kept) log.lastChild.remove();
  log.append(...lines.slice(kept).map(logLine));
  shown = lines;
  lines.forEach(({ step }, index) => log.children[index].classList.toggle("old", step < newsFrom));
  showLatest();
}
