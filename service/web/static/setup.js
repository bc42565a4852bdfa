// The form that starts a game, built from what the service says about its games.

import { byId, element, option } from "./dom.js";
import { optionFields } from "./options.js";
import { MOST_NAME_LETTERS, playerField, usualName, usualPlayer } from "./seats.js";
import { keep, keepInTab, recall, recallInTab } from "./storage.js";

const USUAL_TABLE = 4;

/** For a choice that is made on another screen. */
function remember(id) {
  const [select, last] = [byId(id), recall(id)];
  if ([...select.options].some(({ value }) => value === last)) select.value = last;
  select.onchange = () => keep(id, select.value);
}

export class SetupForm {
  // Each game's options stay as they were left. Seats that were not chosen follow the game.
  #options = new Map();
  // What a reload brings back.
  #settings = { players: USUAL_TABLE, seats: [], names: [], options: {}, ...recall("settings") };

  constructor(games) {
    const first = games.find(({ id }) => id === this.#settings.game) ?? games[0];
    byId("game-list").replaceChildren(...games.map((game) => this.#card(game, game === first)));
    byId("players").onchange = () => {
      this.#settings.players = Number(byId("players").value);
      this.#showSeats();
    };
    this.#choose(first);
    // Another day, nobody wants yesterday's deal.
    byId("seed").value = recallInTab("seed") ?? "";
    byId("setup").oninput = byId("setup").onchange = () => this.#keep();
    ["pace", "timeout"].forEach(remember);
  }

  /** Empty where none was typed. */
  get names() {
    return this.seats.map((_, seat) => this.#settings.names[seat] ?? "");
  }

  get seats() {
    const length = Number(byId("players").value);
    const chosen = this.#settings.seats;
    return Array.from({ length }, (_, seat) => chosen[seat] ?? usualPlayer(this.game, seat));
  }

  /** The body of a `setup` request. */
  read() {
    const seed = byId("seed").value.trim() || undefined;
    return { players: this.seats.length, options: this.#options.get(this.game).read(), seed };
  }

  #keep() {
    const { id } = this.game;
    try {
      this.#settings.options[id] = this.#options.get(this.game).read();
    } catch {
      // Half-typed JSON. Starting the game says so.
    }
    keep("settings", { ...this.#settings, game: id });
    keepInTab("seed", byId("seed").value);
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
    byId("players").value = Math.max(least, Math.min(this.#settings.players, most));
    if (!this.#options.has(game))
      this.#options.set(game, optionFields(game.options, this.#settings.options[game.id]));
    byId("options").replaceChildren(...this.#options.get(game).nodes);
    this.#showSeats();
  }

  #seatField(player, seat) {
    const { names, seats } = this.#settings;
    const name = element("input", {
      value: names[seat] ?? "",
      placeholder: usualName(player, seat),
      maxLength: MOST_NAME_LETTERS,
      ariaLabel: `Name of player ${seat + 1}`,
      oninput: () => (names[seat] = name.value.trim()),
    });
    const select = playerField(player, this.game.levels, (chosen) => {
      seats[seat] = chosen;
      name.placeholder = usualName(chosen, seat);
    });
    select.ariaLabel = `Who is player ${seat + 1}`;
    return element("div", { className: "field inline seat" }, name, select);
  }

  #showSeats() {
    byId("setup-seats").replaceChildren(...this.seats.map((it, seat) => this.#seatField(it, seat)));
  }
}
