// The board, as the service draws it and puts it in words. In an <img>, an SVG can run nothing,
// so the parts that it names get buttons that lie over it.

import { ask } from "./api.js";
import { byId, element } from "./dom.js";

const image = byId("board");
let shown = null;
let areas = [];

/** `route` is `render` or `sealed/render`. */
export async function drawn(game, route, body, signal) {
  const as = (format) => ask(game, route, { ...body, format }, { kind: "text", signal });
  const [svg, text] = await Promise.all([as("svg"), as("text")]);
  return { svg, text };
}

export function fill(img, { svg, text }) {
  const old = img.src;
  img.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  img.alt = text;
  URL.revokeObjectURL(old);
}

/** Each with its place, as shares of the picture. */
function areasIn(svg) {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const number = (node, name) => parseFloat(node.getAttribute(name)) || 0;
  const box = root.getAttribute("viewBox")?.trim().split(/[\s,]+/);
  const [x, y, width, height] = box ?? [0, 0, number(root, "width"), number(root, "height")];
  const share = (length, whole) => `${(100 * length) / whole}%`;
  return [...root.querySelectorAll(":scope > rect[data-part]")].map((rect) => ({
    part: rect.getAttribute("data-part"),
    place: {
      left: share(number(rect, "x") - x, width),
      top: share(number(rect, "y") - y, height),
      width: share(number(rect, "width"), width),
      height: share(number(rect, "height"), height),
    },
  }));
}

export function coverBoard() {
  [shown, areas] = [null, []];
  image.classList.add("covered");
  URL.revokeObjectURL(image.src);
  image.removeAttribute("src");
  image.alt = "";
  byId("parts").replaceChildren();
}

export function showBoard(picture) {
  if (picture.svg === shown?.svg && picture.text === shown.text) return;
  [shown, areas] = [picture, areasIn(picture.svg)];
  fill(image, picture);
  image.classList.remove("covered");
}

/** For the pointer only: keyboards and screen readers have the list of moves. */
export function showParts({ usable, next, tapped }, onTap) {
  const spots = areas
    .filter(({ part }) => usable.has(part))
    .map(({ part, place }) => {
      const look = tapped.includes(part) ? "tapped" : next.has(part) ? "next" : "";
      const spot = element("span", { className: `part ${look}` });
      spot.onclick = () => onTap(part, spot.getBoundingClientRect());
      spot.dataset.part = part;
      Object.assign(spot.style, place);
      return spot;
    });
  byId("parts").replaceChildren(...spots);
}
