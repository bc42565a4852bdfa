// The form that starts a game, built from what the service says about its games.

import { byId, element, option } from "./dom.js";
import { showOptions } from "./options.js";
import { seatField, seatsFor } from "./seats.js";

const USUAL_TABLE = 4;

export class SetupForm {
  seats = [];

  constructor(games) {
    byId("game-list").replaceChildren(...games.map((game, index) => this.#card(game, !index)));
    byId("players").onchange = () => this.#showSeats();
    this.#choose(games[0]);
  }

  /** The body of a `setup` request. */
  read() {
    const seed = byId("seed").value || undefined;
    return { players: this.seats.length, options: this.readOptions(), seed };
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
    byId("players").value = Math.max(least, Math.min(this.seats.length || USUAL_TABLE, most));
    this.readOptions = showOptions(byId("options"), game.options);
    this.#showSeats();
  }

  #showSeats() {
    this.seats = seatsFor(Number(byId("players").value), this.seats);
    const fields = this.seats.map((player, seat) =>
      seatField(`Seat ${seat}`, player, this.game.levels, (chosen) => (this.seats[seat] = chosen)),
    );
    byId("setup-seats").replaceChildren(...fields);
  }
}
