// The reference, with "Try it out". A sealed example gets a real game in place of its placeholders.

const PLACEHOLDERS = {
  sealed_state: "FROM-SEALED-SETUP",
  seat_key: "YOUR-SEAT-KEY",
  game_id: "0".repeat(32),
  join_code: "AAAA-AAAA",
};
const tables = new Map();

/** One game for each run of this page, made from the example of `sealed/setup`. */
async function newTable(root, headers) {
  const { paths } = ui.specSelectors.specJson().toJS();
  const [, setup] = Object.entries(paths).find(([path]) => `${root}/setup`.endsWith(path));
  const [{ value: table }] = Object.values(setup.post.requestBody.content["application/json"].examples);
  async function call(route, body) {
    const answer = await fetch(`${root}/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error((await answer.json()).detail);
    return answer.json();
  }
  const { sealed_state, game_id, seat_keys } = await call("setup", table);
  await call("sync", { game_id, sealed_state });
  const { join_code } = await call("invite", table);
  return { sealed_state, game_id, seat_key: seat_keys[0], join_code };
}

async function fillPlaceholders(request) {
  const [, root] = /^(.*\/sealed)\//.exec(request.url) ?? [];
  const wanted = Object.keys(PLACEHOLDERS).filter((name) => request.body?.includes?.(`"${PLACEHOLDERS[name]}"`));
  if (!root || !wanted.length) return request;
  if (!tables.has(root)) tables.set(root, await newTable(root, request.headers));
  for (const name of wanted) request.body = request.body.replace(PLACEHOLDERS[name], tables.get(root)[name]);
  return request;
}

const ui = SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  requestInterceptor: fillPlaceholders,
  // The default sends the reference's address to a validator on another host.
  validatorUrl: null,
});
