// The odds of winning after each reviewed move, as an SVG line.

import { percent } from "./words.js";

const [WIDTH, HEIGHT, LEFT, EDGE, BOTTOM] = [600, 220, 48, 14, 30];

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** `length` is the game's number of actions. The `marked` moves show what they gave up. */
export function oddsChart(moves, length, marked) {
  const x = (index) => LEFT + ((WIDTH - LEFT - EDGE) * index) / Math.max(length - 1, 1);
  const y = (chance) => HEIGHT - BOTTOM - (HEIGHT - BOTTOM - EDGE) * chance;
  const label = (atX, atY, anchor, text) =>
    shape("text", { x: atX, y: atY, "text-anchor": anchor }, text);
  const grid = [0, 0.5, 1].flatMap((chance) => [
    shape("line", { class: "grid", x1: LEFT, x2: WIDTH - EDGE, y1: y(chance), y2: y(chance) }),
    label(LEFT - 8, y(chance) + 4, "end", `${chance * 100}%`),
  ]);
  const told = (move) => `Move ${move.index + 1}: ${percent(move.win_probability, move.exact)}`;
  const dots = moves.map((move) => {
    const dot = {
      cx: x(move.index),
      cy: y(move.win_probability),
      r: marked.includes(move) ? 6 : 3,
    };
    return shape(
      "circle",
      { ...dot, class: marked.includes(move) ? "costly" : "" },
      shape("title", {}, told(move)),
    );
  });
  const drops = marked.map(({ index, win_probability: after, best_win_probability: best }) =>
    shape("line", { class: "costly", x1: x(index), x2: x(index), y1: y(best), y2: y(after) }),
  );
  const points = moves.map((move) => `${x(move.index)},${y(move.win_probability)}`).join(" ");
  const summary = `The odds of winning. ${moves.map(told).join(". ")}.`;
  return shape(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary },
    ...grid,
    label(LEFT, HEIGHT - 6, "start", "Move 1"),
    label(WIDTH - EDGE, HEIGHT - 6, "end", `Move ${length}`),
    shape("polyline", { points }),
    ...drops,
    ...dots,
  );
}
