// Referee's rules and bots, with no network. referee.d.ts describes this module.

// A bundler must neither resolve these nor copy what they name.
const HERE = import.meta.url;
const fromNode = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);
// Electron's pages can have both, and there the Web Worker is the one that works.
const IN_NODE = Boolean(globalThis.process?.versions?.node) && !globalThis.document;

export class Refusal extends Error {
  name = "Refusal";

  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

export class OfflineError extends Error {
  name = "OfflineError";

  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export async function load({ folder } = {}) {
  const spawn = await (IN_NODE ? nodeSpawner(folder) : webSpawner(folder));
  const rules = new Thread(spawn);
  // Bots think apart, so that they never delay the rules.
  const bots = new Thread(spawn);
  await rules.ask("", "games", null);
  return {
    games: () => rules.ask("", "games", null),
    game: (id) => ({
      details: ({ version = 1 } = {}) => rules.ask(id, "details", version),
      setup: (body) => rules.ask(id, "setup", body),
      legalActions: (body) => rules.ask(id, "legal-actions", body),
      validate: (body) => rules.ask(id, "validate", body),
      apply: (body) => rules.ask(id, "apply", body),
      view: (body) => rules.ask(id, "view", body),
      replay: (body) => rules.ask(id, "replay", body),
      render: (body) => rules.ask(id, "render", body),
      describe: (body) => rules.ask(id, "describe", body),
      move: (body, { signal } = {}) => bots.ask(id, "ai/move", body, signal),
    }),
    close() {
      rules.close();
      bots.close();
    },
  };
}

/** Gives a worker one call at a time. A worker that ends takes only that call with it. */
class Thread {
  #spawn;
  #worker = null;
  #calls = []; // the worker has the first
  #closed = false;

  constructor(spawn) {
    this.#spawn = spawn;
  }

  async ask(game, path, body, signal) {
    if (this.#closed) throw closed();
    signal?.throwIfAborted();
    const call = { message: [String(game), path, JSON.stringify(body) ?? "null"] };
    const abort = () => this.#abort(call, signal.reason);
    signal?.addEventListener("abort", abort);
    try {
      const { answer, problem } = JSON.parse(await this.#queue(call));
      if (problem) throw new Refusal(problem);
      return answer;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  close() {
    this.#closed = true;
    for (const call of this.#calls.splice(0)) call.reject(closed());
    this.#stop();
  }

  #queue(call) {
    return new Promise((resolve, reject) => {
      if (this.#calls.push(Object.assign(call, { resolve, reject })) === 1) this.#sendNext();
    });
  }

  #sendNext() {
    // In Node, an idle worker must not keep the program from ending.
    if (!this.#calls.length) return this.#worker?.unref?.();
    try {
      this.#worker ??= this.#start();
    } catch (error) {
      const message = `the worker cannot start: ${error.message}`;
      return this.#fail(new OfflineError("load_failed", message));
    }
    this.#worker.ref?.();
    this.#worker.postMessage(this.#calls[0].message);
  }

  #start() {
    let started = false;
    const hear = ({ ready, reply, failure }) => {
      if (worker !== this.#worker) return;
      if (ready) {
        started = true;
      } else if (failure) {
        this.#fail(new OfflineError(started ? "crashed" : "load_failed", failure));
      } else {
        this.#calls.shift().resolve(reply);
        this.#sendNext();
      }
    };
    const worker = this.#spawn(hear);
    return worker;
  }

  #abort(call, reason) {
    const place = this.#calls.indexOf(call);
    // Running Python can be stopped only by ending its worker.
    if (place === 0) this.#fail(reason);
    if (place > 0) this.#calls.splice(place, 1)[0].reject(reason);
  }

  #fail(error) {
    this.#stop();
    this.#calls.shift()?.reject(error);
    this.#sendNext();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
  }
}

const closed = () => new OfflineError("closed", "this referee is closed: call load() for another");
const workerIn = (folder) => new URL("worker.js", String(folder).replace(/\/?$/, "/"));

function webSpawner(folder) {
  const page = globalThis.document?.baseURI ?? globalThis.location.href;
  const script = folder ? workerIn(new URL(folder, page)) : new URL("worker.js", HERE);
  const unloadable =
    `${script} did not load. It must exist, be served as JavaScript from the page's origin, ` +
    "and be allowed by worker-src. If you bundle referee.js, pass load({ folder }).";
  return (hear) => {
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      hear({ failure: event.message ? `${script} failed: ${event.message}` : unloadable });
    };
    return worker;
  };
}

async function nodeSpawner(folder) {
  const [threads, urls] = await Promise.all(["worker_threads", "url"].map(fromNode));
  const located = () => (/^file:/.test(folder) ? folder : urls.pathToFileURL(folder));
  const script = folder ? workerIn(located()) : new URL("worker.js", HERE);
  return (hear) =>
    // The program's own flags, such as --input-type, can keep a worker from starting.
    new threads.Worker(script, { execArgv: [] })
      .on("message", hear)
      .on("error", (error) => hear({ failure: `${script} failed: ${error?.message}` }))
      .on("exit", (status) => hear({ failure: `the worker ended with status ${status}` }));
}
