// The board, as the service draws it and puts it in words. In an <img>, an SVG can run nothing.

import { byId } from "./dom.js";
import { showProblem } from "./problems.js";

const image = byId("board");
let wanted = null;
let drawing = false;
// Counts the times that the board was covered. A picture from before one is another seat's.
let covers = 0;

export function coverBoard() {
  [wanted, covers] = [null, covers + 1];
  image.classList.add("covered");
  URL.revokeObjectURL(image.src);
  image.removeAttribute("src");
  image.alt = "";
}

export function showBoard(scene) {
  if (scene.step === wanted?.step && scene.viewer === wanted.viewer) return;
  wanted = scene;
  draw();
}

/** One request at a time: fast bots skip pictures. */
async function draw() {
  if (drawing || !wanted) return;
  drawing = true;
  const [asked, coversBefore] = [wanted, covers];
  try {
    const [blob, text] = await Promise.all([
      asked.render("svg", "blob"),
      asked.render("text", "text"),
    ]);
    if (covers === coversBefore) {
      const old = image.src;
      Object.assign(image, { src: URL.createObjectURL(blob), alt: text });
      URL.revokeObjectURL(old);
      image.classList.remove("covered");
    }
  } catch (error) {
    // A banner that is already up may hold the way to send a move again.
    if (covers === coversBefore && byId("problem").hidden) showProblem(error, draw);
  }
  drawing = false;
  if (asked !== wanted) draw();
}
