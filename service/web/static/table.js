// The screen of a game in progress. It shows the `scene` of a LocalGame or an OnlineGame:
//
//   stage     human, bot, paused, interrupt, hand-over, look, waiting, away, resigned or over
//   step      how many actions have been taken; `toAct` and `outcome` are as in a position
//   viewer    the seat whose view is up, or null for a spectator's
//   words     the viewer's answer of `describe`; `others` has those of more people at this screen
//   picture   the viewer's answers of `render`
//   log       every line so far; those from the step `newsFrom` on stand out
//
// A scene comes whole, so the board and the words are never of different moves.

import { coverBoard, showBoard } from "./board.js";
import { Chooser } from "./chooser.js";
import { screenChanged } from "./clicks.js";
import { showClock } from "./clock.js";
import { button, byId, element, paragraphs, topics } from "./dom.js";
import { showEnding } from "./ending.js";
import { joinRematch } from "./friends.js";
import { showHint } from "./hint.js";
import { showLobby } from "./lobby.js";
import { showLog } from "./log.js";
import { attempt, clearProblem, isDropped, showProblem } from "./problems.js";
import { showReview } from "./review.js";
import { confirmFirst, showDialog, showScreen, showTitle } from "./screens.js";
import { showSeats } from "./seats.js";
import { news, situation } from "./situation.js";
import { showStory } from "./story.js";
import { findChoice } from "./words.js";

const UNATTENDED = ["bot", "waiting", "away", "resigned"];

/** The control in use is about to go, so the keyboard waits just before the next moves. */
const fromTurn = (act) => (argument) => {
  byId("turn").focus({ preventScroll: true });
  act(argument);
};

/** Redraws the turn card, and keeps its list's place on the screen and the focus in it. */
function inPlace(redraw) {
  const frame = byId("controls-frame");
  const controls = () => [...byId("moves").querySelectorAll("button, summary")];
  const level = () => byId("moves").getBoundingClientRect().top;
  const nameOf = (control) => control.title || control.textContent;
  const [before, focused] = [level(), controls().find((it) => it === document.activeElement)];
  redraw();
  frame.scrollTop += level() - before;
  const same = focused && controls().find((it) => nameOf(it) === nameOf(focused));
  same?.focus({ preventScroll: true });
}

export class Table {
  #shown = null;
  // The seat that is deciding. Others may act meanwhile, out of turn.
  #deciding = null;
  // Its move, once that is sent.
  #sent = null;
  #chooser = null;

  /** `open(table)` makes the game to show. The others go on to another screen or game. */
  constructor(open, { sit, showSetup, playOn }) {
    const match = (this.match = open(this));
    Object.assign(this, { sit, showSetup, playOn });
    this.play = fromTurn((choice) => {
      if (choice.seat === this.#deciding) this.#sent = choice;
      match.play(choice);
    });
    byId("game-name").textContent = match.game.name;
    byId("table").dataset.local = match.isLocal;
    for (const id of ["seats", "turn", "seed-shown"]) byId(id).replaceChildren();
    byId("undo").onclick = fromTurn(() => {
      this.#deciding = null;
      match.undo();
    });
    byId("pause").onclick = () => {
      screenChanged();
      match.setPaused(!match.paused);
    };
    byId("skip").onclick = fromTurn(() => {
      byId("turn").textContent = "Skipping to the end…";
      this.#shown = null;
      match.skipToEnd();
    });
    byId("hint").onclick = () => showHint(match, this.#choices, this.play);
    byId("leave").onclick = fromTurn(() => match.changeSeat("leave"));
    byId("resign").onclick = () =>
      confirmFirst("Resign? You lose, and a bot plays your seat to the end.", "Yes, resign", () =>
        match.changeSeat("resign"),
      );
    byId("rules").onclick = () => {
      byId("rules-text").replaceChildren(...topics(match.scene?.words.how_to_play ?? []));
      showDialog("rules-dialog");
    };
    this.cover();
  }

  botDelay = () => Number(byId("pace").value);

  failed(error, retry) {
    if (isDropped(error)) return;
    // A game that cannot be opened must not leave the page empty.
    if (!document.querySelector(".screen:not([hidden])")) this.showSetup(true);
    byId("sending").textContent = "";
    showProblem(error, retry);
  }

  /** The seat is no more. `why` is null if the player chose that. */
  gone(why) {
    this.showSetup(true);
    if (why) showProblem(new Error(why));
  }

  /** Takes down all that belongs to one seat, before the next one's words have come. */
  cover() {
    this.#shown = this.#deciding = null;
    for (const id of ["prompt", "news", "moves", "hint-answer", "legend"])
      byId(id).replaceChildren();
    byId("turn-card").dataset.stage = "changing";
    byId("hint").disabled = true;
    showLog([]);
    coverBoard();
  }

  waiting(isWaiting) {
    if (isWaiting) clearProblem();
    byId("controls").disabled = byId("leave").disabled = byId("resign").disabled = isWaiting;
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
    this.waiting(Boolean(match.isSending));
    showBoard(scene.picture);
    // What is still the same stays put, with a half-made choice or a hint in it.
    const { step, stage, words, toAct } = scene;
    const state = JSON.stringify([step, stage, this.#choices.length, words.names, match.notice]);
    if (state !== this.#shown) {
      if (this.#isSameDecision(scene)) inPlace(() => this.#showTurn(scene));
      else this.#showNewTurn(scene);
    }
    [this.#shown, this.#deciding] = [state, stage === "human" ? toAct : null];
    this.#showTools(scene);
    showSeats(match);
    showLog(scene.log, scene.newsFrom);
    showClock(match.update?.deadline);
    showTitle(byId("turn").textContent, match.game.name);
  }

  get #choices() {
    const { stage, words, others, toAct } = this.match.scene;
    if (["look", "away", "resigned"].includes(stage)) return [];
    const whose = ({ seat }) => (seat === toAct || !others.length ? "" : `${words.names[seat]}: `);
    return [words, ...others]
      .flatMap(({ actions }) => actions)
      .map((choice) => ({ ...choice, label: whose(choice) + choice.label }));
  }

  /** With friends, a move that is still on offer may have crossed another, and not been played. */
  #isSameDecision({ stage, toAct }) {
    if (stage !== "human" || toAct !== this.#deciding) return false;
    return !this.#sent || (!this.match.isLocal && findChoice(this.#choices, this.#sent.action));
  }

  #showNewTurn(scene) {
    this.#sent = null;
    this.#chooser = new Chooser(this.play);
    this.#showTurn(scene);
    byId("controls-frame").scrollTop = 0;
    if (scene.stage === "human") this.#chooser.uncoverPieces();
  }

  #showTurn(scene) {
    const { stage, step, words } = scene;
    Object.assign(byId("turn-card").dataset, { stage, step, result: "" });
    byId("hint-answer").replaceChildren();
    byId("legend").replaceChildren(...topics(words.legend));
    const lines = news(this.match);
    // Written again, it would be announced again after each move of a bot.
    if (byId("news").textContent !== lines.join(""))
      byId("news").replaceChildren(...paragraphs(lines));
    const ruledOut =
      stage === "human" ? [words, ...scene.others].flatMap((it) => it.ruled_out) : [];
    this.#chooser.show(this.#choices, ruledOut, this.#buttons(scene));
    if (stage === "over") {
      showEnding(this.match);
    } else {
      const [heading, ...below] = situation(this.match);
      byId("turn").textContent = heading;
      byId("prompt").replaceChildren(...paragraphs(below));
    }
    if (!UNATTENDED.includes(stage) || byId("moves").children.length) screenChanged();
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
        return main("Take my seat back", () => match.changeSeat("return"));
      case "over": {
        const review = button("Review the game", () => showReview(match, this.playOn), "primary");
        const story = button("Read the whole story", () => showStory(match));
        const again = attempt(async () => this.sit(await joinRematch(match)));
        const rematch = !match.isLocal && Object.assign(button("", again), { id: "rematch" });
        const hasSecrets = match.game.hidden_information || !match.isLocal;
        return [element("div", { className: "row" }, review, hasSecrets && story, rematch)];
      }
      default:
        return [];
    }
  }

  #showTools({ stage, step, words }) {
    const { match } = this;
    const seed = match.history?.seed;
    byId("seed-shown").textContent = seed ? `Seed ${seed}` : "";
    byId("undo").disabled = step === 0;
    byId("resign").hidden = ["over", "resigned"].includes(stage);
    byId("leave").hidden = byId("resign").hidden || stage === "away";
    byId("skip").hidden = !words.out || match.humans.length > 1;
    byId("hint").hidden = !byId("skip").hidden;
    if (match.isLocal) {
      byId("pause").hidden = stage === "over" || match.humans.length === match.seats.length;
      byId("pause").textContent = match.paused ? "Resume bots" : "Pause bots";
    } else if (stage === "over") {
      const isOffered = match.update.next_join_code;
      byId("rematch").textContent = isOffered ? "Join the rematch" : "Ask for a rematch";
    }
  }
}
