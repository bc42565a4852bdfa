// The reference, with "Try it out". A sealed example gets a real table in place of its placeholders.

const PLACEHOLDERS = {
  sealed_state: "YOUR-SEALED-STATE",
  seat_key: "YOUR-SEAT-KEY",
  join_code: "YOUR-JOIN-CODE",
  game_id: "0".repeat(32),
};
const IN_THE_LOBBY = ["join", "start", "remove", "cancel"];
// Behind a proxy, the service may be at a path of its own.
const PREFIX = location.pathname.replace(/\/docs$/, "");

const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");

/** Values for the placeholders, from a new table at the stage that a route needs. */
async function tableFor(route, players, call) {
  const invitation = await call("invite", { players });
  const keys = Array.from({ length: players }, randomKey);
  const seated = route === "join" ? 0 : IN_THE_LOBBY.includes(route) ? 1 : players;
  for (const seat_key of keys.slice(0, seated))
    await call("join", { join_code: invitation.join_code, seat_key });
  if (seated < players) return { ...invitation, seat_key: keys[0] };

  const sync = async (seat_key) =>
    (await call("sync", { game_id: invitation.game_id, seat_key })).position;
  let position = await sync(keys[(await sync()).to_act]);
  while (route === "reveal" && position.to_act !== null) {
    const { sealed_state, legal_actions: actions, seat } = position;
    const action = actions[Math.floor(Math.random() * actions.length)];
    const { to_act } = await call("apply", { sealed_state, seat_key: keys[seat], action });
    position = await sync(keys[to_act ?? 0]);
  }
  const seat = route === "rekey" ? 0 : position.seat;
  return { ...invitation, sealed_state: position.sealed_state, seat_key: keys[seat] };
}

async function prepare(request) {
  const url = new URL(request.url, location);
  if (url.pathname.match(/^\/(v1\/|healthz|readyz)/)) url.pathname = PREFIX + url.pathname;
  request.url = url.href;
  const [, root, route] = /^(.*\/sealed)\/([^?]*)/.exec(request.url) ?? [];
  const unfilled = Object.entries(PLACEHOLDERS).filter(([, it]) => request.body?.includes(`"${it}"`));
  if (!root || unfilled.length === 0) return request;

  async function call(name, body) {
    const sending = { method: "POST", headers: request.headers, body: JSON.stringify(body) };
    const answer = await fetch(`${root}/${name}`, sending);
    if (!answer.ok) throw new Error(name);
    return answer.json();
  }
  const { paths } = ui.specSelectors.specJson().toJS();
  const [, { post }] = Object.entries(paths).find(([path]) => `${root}/invite`.endsWith(path));
  const [{ value: usual }] = Object.values(post.requestBody.content["application/json"].examples);
  // If this fails, the example itself shows the service's reason.
  const real = await tableFor(route, usual.players, call).catch(() => ({}));
  for (const [name, placeholder] of unfilled)
    request.body = request.body.replace(`"${placeholder}"`, `"${real[name] ?? placeholder}"`);
  return request;
}

window.ui = SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  requestInterceptor: prepare,
  // The default sends the reference's address to a validator on another host.
  validatorUrl: null,
});
