// The screen of a game in progress. It shows the `scene` of a LocalGame or an OnlineGame:
//
//   stage     human, bot, paused, interrupt, hand-over, look, waiting, away or over
//   step      how many actions have been taken; `toAct` and `outcome` are as in a position
//   viewer    the seat whose view is up, or null for a spectator's
//   words     the viewer's answer of `describe`; `others` has those of more people at this screen
//   log       every line so far; those from the step `newsFrom` on stand out
//   render    gives the viewer's answer of `render`

import { coverBoard, showBoard } from "./board.js";
import { screenChanged } from "./clicks.js";
import { button, byId, element, paragraphs, topics } from "./dom.js";
import { showEnding } from "./ending.js";
import { offerRematch, showLobby } from "./friends.js";
import { showHint } from "./hint.js";
import { showLog } from "./log.js";
import { moveControls } from "./moves.js";
import { clearProblem, showProblem } from "./problems.js";
import { showReview } from "./review.js";
import { showDialog, showScreen } from "./screens.js";
import { showSeats } from "./seats.js";
import { showStory } from "./story.js";

const UNATTENDED = ["bot", "waiting", "away"];

/** The control in use is about to go, so the keyboard waits just before the next moves. */
const fromTurn = (act) => (argument) => {
  byId("turn").focus({ preventScroll: true });
  act(argument);
};

export class Table {
  #shown = null;

  /** `open(table)` makes the game to show. `sit(ticket)` goes on to a rematch. */
  constructor(open, { sit, showSetup }) {
    const match = (this.match = open(this));
    Object.assign(this, { sit, showSetup });
    this.play = fromTurn((choice) => match.play(choice));
    byId("game-name").textContent = match.game.name;
    byId("table").dataset.local = match.isLocal;
    for (const id of ["seats", "turn", "seed-shown"]) byId(id).replaceChildren();
    byId("undo").onclick = fromTurn(() => match.undo());
    byId("pause").onclick = () => {
      screenChanged();
      match.setPaused(!match.paused);
    };
    byId("hint").onclick = () => showHint(match, this.#choices, this.play);
    byId("leave").onclick = fromTurn(() => match.leave());
    byId("rules").onclick = () => {
      byId("rules-text").replaceChildren(...topics(match.scene?.words.how_to_play ?? []));
      showDialog("rules-dialog");
    };
    this.cover();
  }

  botDelay = () => Number(byId("pace").value);

  failed(error, retry) {
    // A game that cannot be opened must not leave the page empty.
    if (!document.querySelector(".screen:not([hidden])")) this.showSetup();
    byId("sending").textContent = "";
    showProblem(error, retry);
  }

  /** Takes down all that belongs to one seat, before the next one's words have come. */
  cover() {
    this.#shown = null;
    for (const id of ["prompt", "moves", "hint-answer", "legend"]) byId(id).replaceChildren();
    byId("turn-card").dataset.stage = "changing";
    byId("hint").disabled = true;
    showLog([]);
    coverBoard();
  }

  waiting(isWaiting) {
    if (isWaiting) clearProblem();
    byId("controls").disabled = isWaiting;
    // By the time of a hint, the position could be another seat's.
    byId("hint").disabled = isWaiting || this.match.scene?.stage !== "human";
    byId("sending").textContent = isWaiting ? "Sending…" : "";
  }

  show() {
    const { match } = this;
    const { scene } = match;
    clearProblem();
    if (!scene) return showLobby(match);
    showScreen("table");
    this.waiting(false);
    // What is still the same stays put, with a half-made choice or a review in it.
    const situation = `${scene.step}/${scene.stage}/${this.#choices.length}`;
    if (situation !== this.#shown) this.#showTurn(scene);
    this.#shown = situation;
    this.#showTools(scene);
    showSeats(match);
    showBoard(scene);
    showLog(scene.log, scene.newsFrom);
  }

  get #choices() {
    const { stage, words, others, toAct } = this.match.scene;
    if (["look", "away"].includes(stage)) return [];
    const whose = ({ seat }) => (seat === toAct ? "" : `${words.names[seat]}: `);
    return [words, ...others]
      .flatMap(({ actions }) => actions)
      .map((choice) => ({ ...choice, label: whose(choice) + choice.label }));
  }

  #showTurn(scene) {
    const { stage, step, words } = scene;
    Object.assign(byId("turn-card").dataset, { stage, step, result: "" });
    byId("hint-answer").replaceChildren();
    byId("legend").replaceChildren(...topics(words.legend));
    const ruledOut =
      stage === "human" ? [words, ...scene.others].flatMap((it) => it.ruled_out) : [];
    const moves = moveControls(this.#choices, ruledOut, this.play);
    byId("moves").replaceChildren(...this.#buttons(scene), ...moves);
    byId("controls-frame").scrollTop = 0;
    if (stage === "over") {
      showEnding(this.match);
    } else {
      const [heading, ...lines] = this.#situation(scene);
      byId("turn").textContent = heading;
      byId("prompt").replaceChildren(...paragraphs(lines));
    }
    if (!UNATTENDED.includes(stage) || byId("moves").children.length) screenChanged();
  }

  /** The heading and the lines below it. */
  #situation({ stage, step, toAct, viewer, words, log }) {
    const name = words.names[toAct];
    switch (stage) {
      case "human":
        return [`Your move, ${name}`, words.prompt];
      case "hand-over":
        return [`Pass the screen to ${name}`, "Secrets stay hidden until they are ready."];
      case "look": {
        const secrets = log.filter((line) => line.step === step && line.secret);
        return [`Only for ${words.names[viewer]}`, ...secrets.map(({ text }) => text)];
      }
      case "interrupt":
        return [`${name} is next`, "You may act first, or let the bot play."];
      case "paused":
        return [`${name} is next`, "The bots are paused."];
      case "away":
        return ["A bot plays your seat", words.prompt];
      case "waiting":
        return [`Waiting for ${name}`, words.prompt];
      default:
        return [`${name} is thinking…`, `The ${this.match.seats[toAct]} bot plays this seat.`];
    }
  }

  /** What the people at the screen can do that is no move of the game. */
  #buttons({ stage, toAct, words }) {
    const { match } = this;
    const main = (label, act) => [button(label, fromTurn(act), "primary")];
    switch (stage) {
      case "hand-over":
        return main(`I am ${words.names[toAct]}: show my view`, () => match.reveal());
      case "look":
        return main("Hide my view and go on", () => match.stopLooking());
      case "interrupt":
        return main(`Let ${words.names[toAct]} play`, () => match.letBotPlay());
      case "away":
        return main("Take my seat back", () => match.comeBack());
      case "over": {
        const review = button("Review the game", () => showReview(match), "primary");
        const story = button("Read the whole story", () => showStory(match));
        const rematch = !match.isLocal && Object.assign(button(""), { id: "rematch" });
        const hasSecrets = match.game.hidden_information || !match.isLocal;
        return [element("div", { className: "row" }, review, hasSecrets && story, rematch)];
      }
      default:
        return [];
    }
  }

  #showTools({ stage, step }) {
    const { match } = this;
    const seed = match.history?.seed;
    byId("seed-shown").textContent = seed ? `Seed ${seed}` : "";
    byId("undo").disabled = step === 0;
    byId("leave").hidden = ["over", "away"].includes(stage);
    if (match.isLocal) {
      byId("pause").hidden = stage === "over" || match.humans.length === match.seats.length;
      byId("pause").textContent = match.paused ? "Resume bots" : "Pause bots";
    } else if (stage === "over") {
      offerRematch(byId("rematch"), match, this.sit);
    }
  }
}
