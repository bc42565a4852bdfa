// The board, as the service draws it. In an <img>, an SVG can run nothing.

import { picture } from "./api.js";
import { byId } from "./dom.js";
import { showProblem } from "./problems.js";

const image = byId("board");
let wanted = null;
let drawing = false;

export function showBoard(game, view, viewer) {
  if (view === wanted?.view) return;
  // One seat's secrets must not stay up while the next picture loads.
  const audience = `${game.id}/${game.hidden_information && viewer}`;
  if (audience !== wanted?.audience) image.classList.add("covered");
  wanted = { game, view, audience };
  draw();
}

/** One request at a time: fast bots skip pictures. */
async function draw() {
  if (drawing) return;
  drawing = true;
  const asked = wanted;
  try {
    const blob = await picture(asked.game, asked.view);
    if (asked.audience === wanted.audience) {
      URL.revokeObjectURL(image.src);
      image.src = URL.createObjectURL(blob);
      image.alt = `The board of ${asked.game.name}`;
      await image.decode();
      image.classList.toggle("covered", asked.audience !== wanted.audience);
    }
  } catch (error) {
    showProblem(error, draw);
  }
  drawing = false;
  if (asked !== wanted) draw();
}
