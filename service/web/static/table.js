// The screen of a game in progress.

import { showBoard } from "./board.js";
import { button, byId } from "./dom.js";
import { showHint } from "./hint.js";
import { showLog } from "./log.js";
import { Match } from "./match.js";
import { moveControls } from "./moves.js";
import { clearProblem, showProblem } from "./problems.js";
import { seatField } from "./seats.js";

/** The control in use is about to go, so the keyboard waits just before the next moves. */
const fromTurn = (act) => (argument) => {
  byId("turn").focus({ preventScroll: true });
  act(argument);
};

export class Table {
  constructor(game, wordsFor, position, seats) {
    this.wordsFor = wordsFor;
    const match = (this.match = new Match(game, position, seats, {
      changed: () => this.#show(),
      failed: showProblem,
      botDelay: () => Number(byId("pace").value),
    }));
    this.play = fromTurn((choice) => match.play(choice));

    byId("game-name").textContent = game.name;
    byId("undo").onclick = fromTurn(() => match.undo());
    byId("pause").onclick = () => match.setPaused(!match.paused);
    byId("hint").onclick = () => showHint(match, this.words, this.play);
    const fields = seats.map((player, seat) =>
      seatField(this.words.seat(seat), player, game.levels, (chosen) => match.assign(seat, chosen)),
    );
    byId("seats").replaceChildren(...fields);
  }

  get view() {
    return this.match.seenAt(this.match.position).view;
  }

  get words() {
    return this.wordsFor(this.view);
  }

  /** The heading and the line below it. */
  #situation() {
    const { match, words } = this;
    const { to_act: seat, outcome } = match.position;
    if (outcome) return ["over", `Game over: ${words.result(outcome)}`, words.ending(outcome)];
    const name = words.seat(seat);
    if (match.awaitsHandOver) {
      return ["hand-over", `Pass the screen to ${name}`, "Secrets stay hidden until they are ready."];
    }
    if (match.humanToAct) return ["human", `Your move, ${name}`, words.prompt()];
    if (match.paused) return ["paused", `${name} is next`, "The bots are paused."];
    return ["bot", `${name} is thinking…`, `The ${match.seats[seat]} bot plays this seat.`];
  }

  #controls() {
    const { match, words } = this;
    if (match.awaitsHandOver) {
      const label = `I am ${words.seat(match.position.to_act)}: show my view`;
      return [button(label, fromTurn(() => match.reveal()), "primary")];
    }
    return moveControls(
      match.choices.map((choice) => ({
        ...words.action(choice.action),
        play: () => this.play(choice),
      })),
    );
  }

  #show() {
    const { match } = this;
    const [stage, heading, prompt] = this.#situation();
    clearProblem();
    Object.assign(byId("turn-card").dataset, { stage, step: match.steps.length - 1 });
    byId("turn").textContent = heading;
    byId("prompt").textContent = prompt;
    byId("moves").replaceChildren(...this.#controls());
    byId("hint-answer").replaceChildren();
    byId("hint").disabled = stage !== "human";
    byId("undo").disabled = match.steps.length === 1;
    byId("pause").hidden = stage === "over" || match.humans.length === match.seats.length;
    byId("pause").textContent = match.paused ? "Resume bots" : "Pause bots";
    [...byId("seats").children].forEach((field, seat) => {
      field.classList.toggle("to-act", seat === match.position.to_act);
    });
    showBoard(match.game, this.view, match.viewer);
    showLog(match, this.wordsFor);
  }
}
