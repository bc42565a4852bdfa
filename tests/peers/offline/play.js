// Plays seeded games on a referee, and returns a line for each answer and refusal.

const VARIANTS = {
  "bristol-1350": [{}, { ruleset: "published" }, { ruleset: "published", strain: "violent" }],
  epidemic: [{}, { advice: true }, { no_time: true, flipped: ["progress"] }],
};

function digest(value) {
  const text = JSON.stringify(value);
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${sum >>> 0}`;
}

async function playGame(referee, about, seed, lines) {
  const game = referee.game(about.id);
  let random = seed + 1;
  const below = (limit) => (random = (random * 48271) % 2147483647) % limit;
  const ask = async (method, body) => {
    const answer = await game[method](body).catch((error) => {
      if (!error.problem) throw error;
      return error.problem;
    });
    const { code = "ok" } = answer;
    lines.push([about.id, seed, method, code, code === "ok" ? digest(answer) : answer]);
    return answer;
  };

  const players = about.min_players + below(about.max_players - about.min_players + 1);
  const deal = { players, seed, options: players > 1 ? VARIANTS[about.id][seed % 3] : {} };
  const actions = [];
  let at = await ask("setup", { ...deal, views: true });
  while (!at.outcome) {
    const { state, to_act: seat, legal_actions: legal } = at;
    let action = legal[below(legal.length)];
    if (below(15) === 0) {
      // An earlier action is often illegal now, for all sorts of reasons.
      const stale = actions[below(actions.length || 1)] ?? action;
      const { view } = await ask("view", { state, seat });
      await ask("legalActions", { view });
      await ask("validate", { view, action: stale });
      await ask("render", { view, format: "text" });
      await ask("apply", { state, action: stale, seat: below(players) });
    }
    if (below(50) === 0) {
      const level = ["random", "easy", "strong"][below(3)];
      ({ action } = await ask("move", { state, level, seed, budget: { iterations: 8 } }));
    }
    actions.push(action);
    at = await ask("apply", { state, action });
  }
  await ask("render", { state: at.state, seat: 0 });
  await ask("replay", { ...deal, actions });
  await ask("describe", { ...deal, actions, seat: 0 });
  await ask("apply", { state: at.state, action: actions[0] });
  if (seed < 2) {
    await ask("render", { state: at.state, format: "text" });
    await ask("render", { state: at.state, format: "png" });
    await ask("details");
    await ask("details", { version: 99 });
    await ask("setup", { players: 99 });
    await ask("setup", { player: 2, sead: "é😀" });
    await ask("setup", { players, seed: "é😀" });
    await ask("setup", { players, seed: 2 ** 53 - 1 });
    await ask("setup", { players, seed: "\ud800" });
    await ask("setup", { players, seed: "x".repeat(1 << 20) });
    await ask("setup", JSON.parse("[".repeat(2000) + "]".repeat(2000)));
    await ask("view", { state: { ...at.state, version: 99 }, seat: 0 });
    await ask("replay", { ...deal, actions: [...actions, actions[0]] });
    await ask("move", { state: at.state });
  }
}

export async function play(referee, count) {
  const listing = await referee.games();
  const lines = [["", 0, "games", "ok", digest(listing)]];
  for (let seed = 0; seed < count; seed++) {
    await playGame(referee, listing.games[seed % listing.games.length], seed, lines);
  }
  return lines;
}

/** The service, with the methods of the offline module. */
export function service(url) {
  const send = async (path, body) => {
    const headers = { "Content-Type": "application/json" };
    const post = body && { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(`${url}/v1/games${path}`, post);
    if (!response.ok) throw { problem: await response.json() };
    return path.endsWith("render") ? response.text() : response.json();
  };
  const same = ["setup", "validate", "apply", "view", "replay", "render", "describe"];
  return {
    games: () => send(""),
    game: (id) => ({
      ...Object.fromEntries(same.map((name) => [name, (body) => send(`/${id}/${name}`, body)])),
      details: ({ version = 1 } = {}) => send(`/${id}?version=${version}`),
      legalActions: (body) => send(`/${id}/legal-actions`, body),
      move: async (body) => (await send(`/${id}/ai/move?wait=30`, body)).result,
    }),
  };
}
