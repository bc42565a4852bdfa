// The form that asks for a name, and for a guest's code or a host's time limit.

import { ask } from "./api.js";
import { byId } from "./dom.js";
import { invite, join, readLink } from "./friends.js";
import { attempt, isDropped } from "./problems.js";
import { showScreen, showTitle } from "./screens.js";
import { recall } from "./storage.js";
import { listed } from "./words.js";

const typedName = () => byId("join-name").value.trim();

function showHeading(title, note = "") {
  byId("join-title").textContent = title;
  byId("join-note").textContent = note;
  showTitle(title);
}

function showForm({ title, isHost, code = "", takeSeat }) {
  byId("join-code-field").hidden = byId("join-code").disabled = isHost;
  byId("timeout-field").hidden = !isHost;
  byId("join-code").value = code;
  byId("join-name").value ||= recall("name") ?? "";
  byId("join").onsubmit = attempt(takeSeat);
  showScreen("join");
  showHeading(title);
}

/** Looks at the link's table as a spectator. */
async function showTable(game, game_id, code) {
  try {
    const { seats, host, status } = await ask(game, "sealed/sync", { game_id });
    if (byId("join-code").value !== code) return;
    const names = seats.map(({ name }) => name).filter(Boolean);
    const notes = {
      open: names.length ? `At the table: ${listed(names)}.` : "",
      playing: "This game has started already.",
      ended: "This game is over.",
      cancelled: "This table was cancelled.",
    };
    const whose = seats[host]?.name ? `${seats[host].name}'s` : "a";
    showHeading(`Join ${whose} game of ${game.name}`, notes[status]);
  } catch (error) {
    if (!isDropped(error)) byId("join-note").textContent = "This invitation may have expired.";
  }
}

export function askToJoin(games, likelyGame, link, sit) {
  const { game: id, table, join: code } = readLink(link ?? "");
  const game = games.find((it) => it.id === id);
  showForm({
    title: game ? `Join a game of ${game.name}` : "Join your friends",
    isHost: false,
    code,
    takeSeat: async () =>
      sit(await join(game ?? likelyGame, byId("join-code").value, typedName(), games)),
  });
  // Another code is for another table.
  byId("join-code").oninput = () => showHeading("Join your friends");
  if (game && table) showTable(game, table, code);
}

export function askToInvite(game, { players, options }, seats, sit) {
  showForm({
    title: `Invite friends to ${game.name}`,
    isHost: true,
    async takeSeat() {
      const turn_timeout_seconds = Number(byId("timeout").value) || undefined;
      const code = await invite(game, { players, options, turn_timeout_seconds }, seats);
      sit(await join(game, code, typedName()));
    },
  });
}
