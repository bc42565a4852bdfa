// The reference, with "Try it out". A sealed example gets a real game in place of its placeholders.

const [TOKEN, KEY] = ["FROM-SEALED-SETUP", "YOUR-SEAT-KEY"];

async function fillPlaceholders(request) {
  const [, root, route] = /^(.*\/sealed)\/([^?]*)/.exec(request.url) ?? [];
  if (!root || !request.body?.includes(TOKEN)) return request;
  const { paths } = ui.specSelectors.specJson().toJS();
  const [, { post }] = Object.entries(paths).find(([path]) => `${root}/setup`.endsWith(path));
  const [{ value: table }] = Object.values(post.requestBody.content["application/json"].examples);
  const body = JSON.stringify(route === "ai/play" ? table : { players: table.players });
  const answer = await fetch(`${root}/setup`, { method: "POST", headers: request.headers, body });
  if (!answer.ok) return request;
  const { sealed_state, seat_keys, to_act } = await answer.json();
  request.body = request.body
    .replace(TOKEN, sealed_state)
    .replace(KEY, seat_keys[to_act] ?? seat_keys[0]);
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
