// Starts Python, and passes each message to referee/api/offline.py.
// pack.js puts `checksum`, CHECKSUMS, LOCK_FILE and SITE_PACKAGES above this.

const WASM = "pyodide.asm.wasm";
const STDLIB = "python_stdlib.zip";
const PACKAGES = "packages.zip";
const IN_NODE = typeof WorkerGlobalScope === "undefined";
const located = (name) => new URL(name, import.meta.url);
const port = IN_NODE ? (await import("node:worker_threads")).parentPort : self;
const fail = (error) => port.postMessage({ failure: String(error?.message ?? error) });

// Web views refuse fetch() for file: and for some schemes of their own, but not this.
function request(url) {
  return new Promise((resolve, reject) => {
    const asking = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    asking.onerror = () => reject(new Error("it is missing, or connect-src forbids it"));
    asking.onload = () =>
      asking.status < 400
        ? resolve(new Uint8Array(asking.response))
        : reject(new Error(`status ${asking.status}`));
    asking.open("GET", url);
    asking.send();
  });
}

const unloadable = (name) => (error) => {
  throw new Error(`${located(name)} did not load: ${error.message}`);
};
const script = (name) => import(located(name)).catch(unloadable(name));

async function read(name) {
  const reader = IN_NODE ? (await import("node:fs/promises")).readFile : request;
  const bytes = await reader(located(name)).catch(unloadable(name));
  // Many servers answer for a missing file with the app's front page.
  if (checksum(bytes) !== CHECKSUMS[name]) {
    throw new Error(`${located(name)} is missing, damaged or from another build`);
  }
  return new Uint8Array(bytes);
}

async function prepareNode() {
  // Without a `require`, Pyodide imports the package `ws`, for sockets that we never open.
  globalThis.require = (await import("node:module")).createRequire(import.meta.url);
  return (await import("node:url")).fileURLToPath(located("."));
}

/** Pyodide's own loading needs exact MIME types, and hangs if it fails. It gets our bytes. */
function prepareWeb(wasm, stdlib) {
  self.fetch = async (url) => new Response(String(url).endsWith(STDLIB) ? stdlib : null);
  WebAssembly.instantiateStreaming = (_, imports) =>
    WebAssembly.instantiate(wasm, imports).catch((error) => {
      fail(`WebAssembly did not start, and a CSP must allow 'wasm-unsafe-eval': ${error.message}`);
      throw error;
    });
  return located(".").href;
}

async function start() {
  const [wasm, stdlib, packages] = await Promise.all([WASM, STDLIB, PACKAGES].map(read));
  const indexURL = IN_NODE ? await prepareNode() : prepareWeb(wasm, stdlib);
  const [loader, runtime] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map(script));
  const python = await loader.loadPyodide({
    indexURL,
    createPyodideModule: runtime.default,
    lockFileContents: LOCK_FILE,
    packageBaseUrl: indexURL,
    // A worker in Node has no standard streams of its own.
    stdin: () => null,
    stdout: console.log,
    stderr: console.error,
  });
  python.unpackArchive(packages, "zip", { extractDir: SITE_PACKAGES });
  const { respond } = python.pyimport("referee.api.offline");
  port.postMessage({ ready: true });
  return respond;
}

const starting = start();
starting.catch(fail);
port.onmessage = ({ data }) =>
  starting.then((respond) => port.postMessage({ reply: respond(...data) })).catch(fail);
