// The only module that talks to the service. Every request has a time limit, and is sent again
// until it is answered or dropped. Meanwhile the page says that it may be out of date.

import { pauseAfter, trouble } from "./connection.js";
import { askForKey, savedKey } from "./key.js";

// Later tries get longer, so that a slow line gets through in the end.
const LIMITS_SECONDS = [6, 12, 30];
const LONGEST_RETRY_AFTER = 60;
let lastRequest = null;
let ofScreen = new AbortController();
let clockError = 0;

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The service's time: a phone's clock may be minutes out. */
export const now = () => Date.now() + clockError;

/** Drops the requests that were given no signal of their own. */
export function dropRequests() {
  ofScreen.abort();
  ofScreen = new AbortController();
}

export const screenSignal = () => ofScreen.signal;

export class Problem extends Error {
  /** `status` is 0 if no answer came. */
  constructor({ detail, errors = [], status, code, pointer, params }, retryAfter = 0) {
    const isTold = (fault) => [fault.detail, fault.pointer].some((it) => it && detail.includes(it));
    const faults = errors.filter((fault) => !isTold(fault));
    super([detail, ...faults.map((fault) => `${fault.pointer}: ${fault.detail}`)].join("; "));
    Object.assign(this, { status, code, params, retryAfter });
    this.pointer = pointer ?? errors[0]?.pointer;
  }

  /** Whether the same request may well succeed soon. */
  get isPassing() {
    const passes = [0, 408, 429, 502, 503, 504].includes(this.status);
    return passes && this.retryAfter <= LONGEST_RETRY_AFTER;
  }
}

function noteClock(response) {
  const error = Date.parse(response.headers.get("Date")) + 500 - Date.now();
  // The header has whole seconds, so a small error cannot be told from none.
  clockError = Math.abs(error) > 2000 ? error : 0;
}

async function sendOnce({ url, body }, { kind, signal, wait, seconds }) {
  const key = savedKey();
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(key && { Authorization: `Bearer ${key}` }),
  };
  const limit = new AbortController();
  const end = () => limit.abort();
  const timer = setTimeout(end, 1000 * (wait + seconds));
  signal?.addEventListener("abort", end);
  addEventListener("offline", end);
  let problem = { detail: "The service does not answer.", status: 0 };
  let retryAfter = 0;
  try {
    const options = { method: body ? "POST" : "GET", headers, body, signal: limit.signal };
    const response = await fetch(wait ? `${url}?wait=${wait}` : url, options);
    noteClock(response);
    if (response.ok) return await response[kind]();
    retryAfter = Number(response.headers.get("Retry-After")) || 0;
    problem = { detail: `The service answered ${response.status}.`, status: response.status };
    Object.assign(problem, await response.json());
  } catch {
    // `problem` has all that is known.
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", end);
    removeEventListener("offline", end);
  }
  throw new Problem(problem, retryAfter);
}

/** `kind` is json or text. `wait` is how many seconds the service may hold the request. */
async function send(request, { kind = "json", signal = ofScreen.signal, wait = 0 } = {}) {
  try {
    for (let failures = 0; ;) {
      signal.throwIfAborted();
      const [key, seconds] = [savedKey(), LIMITS_SECONDS[failures] ?? LIMITS_SECONDS.at(-1)];
      try {
        // A retry does not wait for news, so that the warning goes as soon as it can.
        const held = failures ? 0 : wait;
        const answer = await sendOnce(request, { kind, signal, seconds, wait: held });
        signal.throwIfAborted();
        return answer;
      } catch (error) {
        signal.throwIfAborted();
        if (error.status === 401) {
          if (key === savedKey()) await askForKey(key);
        } else if (error.isPassing) {
          trouble(request, error);
          await pauseAfter(++failures, error.retryAfter, signal);
        } else {
          throw error;
        }
      }
    }
  } finally {
    trouble(request, null);
  }
}

const request = (path, body) => ({
  url: new URL(`v1/${path}`, document.baseURI).href,
  body: body && JSON.stringify(body),
});

export const get = (path, options) => send(request(path), options);

export const ask = (game, route, body, options) =>
  send(request(`games/${game.id}/${route}`, body), options);

/** The same, and kept for "Copy as curl". Pictures and words would always come last. */
export function post(game, route, body, options = {}) {
  const sent = request(`games/${game.id}/${route}`, body);
  lastRequest = { ...sent, url: options.wait ? `${sent.url}?wait=${options.wait}` : sent.url };
  return send(sent, options);
}

/** The result of a job. Dropping it by its `signal` cancels the job. */
export async function runJob(game, route, body, { signal, onProgress }) {
  let job = await post(game, route, body, { signal, wait: onProgress ? 0 : 5 });
  try {
    while (job.status === "queued" || job.status === "running") {
      // A busy service answers at once, whatever `wait` says.
      await sleep(250);
      onProgress?.(job.progress);
      job = await get(`jobs/${job.id}`, { signal, wait: onProgress ? 1 : 5 });
    }
  } catch (error) {
    const once = { kind: "json", wait: 0, seconds: LIMITS_SECONDS[0] };
    // Nobody waits for this, and a job that is not cancelled only runs to its end.
    sendOnce(request(`jobs/${job.id}/cancel`, {}), once).catch(() => null);
    throw error;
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
    ...(savedKey() ? ['-H "Authorization: Bearer ${API_KEY:?set it to your key first}"'] : []),
    "-H 'Content-Type: application/json'",
    `-d ${quoted(lastRequest.body)}`,
  ].join(" \\\n  ");
}
