// A table before the deal: its invitation, who has come, and what the host can do.

import { screenChanged } from "./clicks.js";
import { button, byId, option } from "./dom.js";
import { linkTo } from "./friends.js";
import { attempt } from "./problems.js";
import { confirmFirst, showScreen, showTitle } from "./screens.js";
import { seatLine, usualPlayer } from "./seats.js";
import { copy } from "./transfer.js";
import { counted, duration } from "./words.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function showInvitation({ game, ticket }) {
  const [code, link] = [ticket.join_code, linkTo(ticket)];
  if (byId("lobby-link").value === link) return;
  byId("lobby-code").textContent = `${code.slice(0, 4)}-${code.slice(4)}`;
  byId("lobby-link").value = link;
  byId("lobby-qr").src = `qr.svg?${new URLSearchParams({ link })}`;
  byId("lobby-note").textContent = "";
  byId("lobby-copy").onclick = () => copy(link, byId("lobby-note"));
  byId("lobby-loopback").hidden = !LOOPBACK.test(location.hostname);
  byId("lobby-level").replaceChildren(...game.levels.map((it) => option(it, `Bot: ${it}`)));
  byId("lobby-level").value = usualPlayer(game, 1);
}

function showSeats(match, isHost) {
  const { update } = match;
  const lines = update.seats.map(({ name, joined }, seat) => {
    const line = seatLine(joined ? match.names[seat] : "Free seat", update, seat);
    if (isHost && name && seat !== update.seat) {
      // With this cursor, it spares anyone who has taken the seat since.
      const remove = attempt(() => match.manage("remove", { seat, cursor: update.cursor }));
      line.append(Object.assign(button("Remove", remove), { ariaLabel: `Remove ${name}` }));
    }
    return line;
  });
  byId("lobby-seats").replaceChildren(...lines);
}

export function showLobby(match) {
  const { game, names, update } = match;
  const { seats, seat, host, turn_timeout_seconds: timeout } = update;
  const [isHost, free] = [seat === host, seats.filter(({ joined }) => !joined).length];
  byId("lobby-title").textContent = `${isHost ? "Your" : `${names[host]}'s`} game of ${game.name}`;
  byId("lobby-timeout").textContent = timeout
    ? `Each move may take ${duration(timeout)}. After that, a bot makes it.`
    : "There is no time limit, so the game waits for anyone who is away.";
  showInvitation(match);
  showSeats(match, isHost);
  byId("lobby-host").hidden = byId("lobby-cancel").hidden = !isHost;
  byId("lobby-start").textContent = `Start now, with ${counted(free, "more bot")}`;
  byId("lobby-start").onclick = attempt(() =>
    match.manage("start", { level: byId("lobby-level").value }),
  );
  const cancel = attempt(() => match.quit("cancel"));
  byId("lobby-cancel").onclick = () =>
    confirmFirst("Cancel this table for everyone?", "Yes, cancel it", cancel);
  byId("lobby-leave").onclick = attempt(() => match.quit("resign"));
  showScreen("lobby");
  showTitle(`Waiting for ${counted(free, "player")}`, game.name);
  screenChanged();
}
