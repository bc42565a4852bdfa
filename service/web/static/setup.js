// The form that starts a game, built from what the service says about its games.

import { byId, element, option } from "./dom.js";
import { optionFields } from "./options.js";
import { seatField, usualPlayer } from "./seats.js";

const USUAL_TABLE = 4;

export class SetupForm {
  // Each game's options stay as they were left. Seats that were not chosen follow the game.
  #options = new Map();
  #chosen = [];
  #players = USUAL_TABLE;

  constructor(games) {
    byId("game-list").replaceChildren(...games.map((game, index) => this.#card(game, !index)));
    byId("players").onchange = () => {
      this.#players = Number(byId("players").value);
      this.#showSeats();
    };
    this.#choose(games[0]);
  }

  get seats() {
    const length = Number(byId("players").value);
    return Array.from({ length }, (_, seat) => this.#chosen[seat] ?? usualPlayer(this.game, seat));
  }

  /** The body of a `setup` request. */
  read() {
    const seed = byId("seed").value.trim() || undefined;
    return { players: this.seats.length, options: this.#options.get(this.game).read(), seed };
  }

  #card(game, checked) {
    const onchange = () => this.#choose(game);
    const secrets = game.hidden_information ? "with secrets" : "no secrets";
    const facts = `${game.min_players} to ${game.max_players} players, ${secrets}`;
    return element(
      "label",
      { className: "card game" },
      element("input", { type: "radio", name: "game", checked, onchange }),
      element("strong", {}, game.name),
      element("span", {}, game.summary),
      element("span", { className: "quiet" }, `${facts}. By ${game.designer}.`),
    );
  }

  #choose(game) {
    this.game = game;
    const { min_players: least, max_players: most } = game;
    const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
    byId("players").replaceChildren(...counts.map((count) => option(count, String(count))));
    byId("players").value = Math.max(least, Math.min(this.#players, most));
    if (!this.#options.has(game)) this.#options.set(game, optionFields(game.options));
    byId("options").replaceChildren(...this.#options.get(game).nodes);
    this.#showSeats();
  }

  #showSeats() {
    const fields = this.seats.map((player, seat) =>
      seatField(`Seat ${seat}`, player, this.game.levels, (it) => (this.#chosen[seat] = it)),
    );
    byId("setup-seats").replaceChildren(...fields);
  }
}
