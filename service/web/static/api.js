// The only module that talks to the service.

import { askForKey, savedKey } from "./key.js";

const WAIT = "?wait=10";
let lastRequest = null;

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Problem extends Error {
  /** `status` is 0 if no answer came. */
  constructor({ detail, errors = [], status = 0, code, params }, retryAfter = 0) {
    const isTold = (fault) => [fault.detail, fault.pointer].some((it) => it && detail.includes(it));
    const faults = errors.filter((fault) => !isTold(fault));
    super([detail, ...faults.map((fault) => `${fault.pointer}: ${fault.detail}`)].join("; "));
    Object.assign(this, { status, code, params, retryAfter });
  }

  /** Whether the same request may well succeed later. */
  get isPassing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

const noAnswer = () => {
  throw new Problem({ detail: "The service does not answer." });
};

async function send({ url, body }, kind, signal) {
  for (;;) {
    const key = savedKey();
    const headers = {
      ...(body && { "Content-Type": "application/json" }),
      ...(key && { Authorization: `Bearer ${key}` }),
    };
    const method = body ? "POST" : "GET";
    const response = await fetch(url, { method, headers, body, signal }).catch(noAnswer);
    if (response.ok) return response[kind]().catch(noAnswer);
    if (response.status !== 401) {
      const fallback = {
        detail: `The service answered ${response.status}.`,
        status: response.status,
      };
      const problem = { ...fallback, ...(await response.json().catch(() => null)) };
      throw new Problem(problem, Number(response.headers.get("Retry-After")));
    }
    if (key === savedKey()) await askForKey(key);
  }
}

const request = (path, body) => ({
  url: new URL(`v1/${path}`, document.baseURI).href,
  body: body && JSON.stringify(body),
});

export const get = (path) => send(request(path), "json");

/** `kind` is how to read the answer: json, text or blob. */
export const ask = (game, route, body, kind = "json", signal = undefined) =>
  send(request(`games/${game.id}/${route}`, body), kind, signal);

/** The same, and kept for "Copy as curl". Pictures and words would always come last. */
export function post(game, route, body) {
  lastRequest = request(`games/${game.id}/${route}`, body);
  return send(lastRequest, "json");
}

/** The result of a job. `onProgress` may return false to cancel it. */
export async function runJob(game, route, body, onProgress = null) {
  const wait = onProgress ? "?wait=1" : WAIT;
  let job = await post(game, `${route}${wait}`, body);
  while (job.status === "queued" || job.status === "running") {
    // A busy service answers at once, whatever `wait` says.
    await sleep(250);
    const isUnwanted = onProgress?.(job.progress) === false;
    job = await (isUnwanted
      ? send(request(`jobs/${job.id}/cancel`, {}), "json")
      : get(`jobs/${job.id}${wait}`));
  }
  if (job.status !== "finished")
    throw new Problem(job.error ?? { detail: "The job was cancelled." });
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
