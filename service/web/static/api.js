// The only module that talks to the service.

import { askForKey, savedKey } from "./key.js";

const WAIT = "?wait=10";
let lastRequest = null;

export class Problem extends Error {
  constructor({ detail, errors = [] }) {
    const faults = errors.filter((fault) => !detail.includes(fault.detail));
    super([detail, ...faults.map((fault) => `${fault.pointer}: ${fault.detail}`)].join("; "));
  }
}

async function send({ url, body }) {
  for (;;) {
    const key = savedKey();
    const headers = {
      ...(body && { "Content-Type": "application/json" }),
      ...(key && { Authorization: `Bearer ${key}` }),
    };
    const response = await fetch(url, { method: body ? "POST" : "GET", headers, body }).catch(() => {
      throw new Problem({ detail: "The service does not answer." });
    });
    if (response.ok) return response;
    if (response.status !== 401) {
      const fallback = { detail: `The service answered ${response.status}.` };
      throw new Problem({ ...fallback, ...(await response.json().catch(() => null)) });
    }
    if (key === savedKey()) await askForKey(key);
  }
}

const request = (path, body) => ({
  url: new URL(`v1/${path}`, document.baseURI).href,
  body: body && JSON.stringify(body),
});

export const get = async (path) => (await send(request(path))).json();

export async function post(game, route, body) {
  lastRequest = request(`games/${game.id}/${route}`, body);
  return (await send(lastRequest)).json();
}

/** Not kept as the last request, or that would nearly always be a picture. */
export const picture = async (game, view) =>
  (await send(request(`games/${game.id}/render`, { view }))).blob();

export async function botMove(game, view, level, seed) {
  let job = await post(game, `ai/move${WAIT}`, { view, level, seed });
  while (job.status === "queued" || job.status === "running") {
    // A busy service answers at once, whatever `wait` says.
    await new Promise((resolve) => setTimeout(resolve, 250));
    job = await get(`jobs/${job.id}${WAIT}`);
  }
  if (job.status !== "finished") throw new Problem(job.error ?? { detail: "The job was cancelled." });
  return job.result;
}

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** The key stays out of it, since commands get pasted into chats. */
export function lastRequestAsCurl() {
  return [
    `curl ${quoted(lastRequest.url)}`,
    ...(savedKey() ? ['-H "Authorization: Bearer $API_KEY"'] : []),
    "-H 'Content-Type: application/json'",
    `-d ${quoted(lastRequest.body)}`,
  ].join(" \\\n  ");
}
