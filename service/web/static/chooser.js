// One decision. Tapping parts of the board narrows the list to the moves that have them all.
// A tap never plays a move: its button does, beside its consequences.

import { showParts } from "./board.js";
import { screenChanged } from "./clicks.js";
import { button, byId, element } from "./dom.js";
import { grouped, moveControls, onlyMove } from "./moves.js";

// There the list would cover half of the board, so it starts with only what cannot be tapped.
const SMALL_TOUCH_SCREEN = matchMedia("(max-width: 719px) and (pointer: coarse)");

const GAP = 20;

const partsOf = (moves) => new Set(moves.flatMap(({ parts }) => parts));

/** Where to begin: what a group's moves share, such as a card, or else any of their parts. */
const openings = (moves) =>
  grouped(moves).flatMap(([, members]) => {
    const all = [...partsOf(members)];
    const shared = all.filter((part) => members.every(({ parts }) => parts.includes(part)));
    return shared.length ? shared : all;
  });

/** On a phone, the turn card may lie over a piece. */
function bringIntoView(box) {
  const card = byId("turn-card").getBoundingClientRect();
  if (card.left >= box.right || card.top >= box.bottom) return;
  scrollBy(0, box.bottom - card.top + GAP);
  screenChanged();
}

export class Chooser {
  #tapped = [];
  #isListed = !SMALL_TOUCH_SCREEN.matches;
  // By title, how each group's picker was left.
  #pickers = new Map();

  constructor(play) {
    this.play = play;
  }

  /** `before` are controls to put first. It may be called again, with the same decision's news. */
  show(moves, ruledOut, before) {
    Object.assign(this, { moves, ruledOut, before });
    if (!this.#having(this.#tapped).length) this.#tapped = [];
    this.#draw();
  }

  /** Without the list, the marked pieces must be in sight. */
  async uncoverPieces() {
    if (this.#isListed) return;
    // Until then the picture has no height. If another takes its place, that one's turn does this.
    await byId("board").decode().catch(() => null);
    for (const spot of document.querySelectorAll(".part.next"))
      bringIntoView(spot.getBoundingClientRect());
  }

  #having(tapped) {
    return this.moves.filter(({ parts }) => tapped.every((part) => parts.includes(part)));
  }

  #draw() {
    const [tapped, fitting] = [this.#tapped, this.#having(this.#tapped)];
    const next = tapped.length ? partsOf(fitting) : new Set(openings(fitting));
    showParts({ usable: partsOf(this.moves), next, tapped }, (part, box) => this.#tap(part, box));
    const controls = tapped.length ? this.#narrowed(fitting) : this.#whole();
    byId("moves").replaceChildren(...this.before, ...controls);
  }

  #whole() {
    const { moves, ruledOut, play } = this;
    const untappable = moves.filter(({ parts }) => !parts.length);
    if (this.#isListed || untappable.length === moves.length)
      return moveControls(moves, ruledOut, play, this.#pickers);
    const list = () => {
      this.#isListed = true;
      this.#clear();
    };
    return [
      this.#bar("Tap a marked piece on the board.", button("List all moves", list)),
      ...moveControls(untappable, [], play, this.#pickers),
    ];
  }

  #narrowed(fitting) {
    const nearestFirst = [...fitting].sort((a, b) => a.parts.length - b.parts.length);
    const hasMore = partsOf(fitting).size > this.#tapped.length && fitting.length > 1;
    const clear = button("Clear", () => this.#clear());
    const text = hasMore ? "Tap another marked piece, or choose here." : "For what you tapped:";
    return [
      this.#bar(text, clear),
      ...(fitting.length === 1
        ? [onlyMove(fitting[0], this.play)]
        : moveControls(nearestFirst, [], this.play, new Map())),
    ];
  }

  #bar(text, control) {
    const words = element("p", { className: "quiet" }, text);
    return element("div", { className: "tap-bar" }, words, control);
  }

  #clear() {
    this.#tapped = [];
    this.#draw();
    byId("turn").focus({ preventScroll: true });
    screenChanged();
  }

  #tap(part, box) {
    const others = this.#tapped.filter((it) => it !== part);
    if (this.#tapped.includes(part)) this.#tapped = others;
    else this.#tapped = this.#having([...others, part]).length ? [...others, part] : [part];
    this.#draw();
    byId("hint-answer").replaceChildren();
    byId("controls-frame").scrollTop = 0;
    bringIntoView(box);
  }
}
