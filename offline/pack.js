// Usage: node pack.js STAGE FOLDER
// Runs pack.py under Pyodide, whose bytecode only it can write, and completes worker.js.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { checksum } from "./src/checksum.js";

const [stage, folder] = process.argv.slice(2);
const source = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
const sitePackages = python.runPython("import site; site.getsitepackages()[0]");
python.mountNodeFS(sitePackages, stage);
python.mountNodeFS("/built", folder);
try {
  python.runPython(source("pack.py"), { filename: "pack.py" });
} catch (error) {
  console.error(`The games do not run under Pyodide.\n${error.message}`);
  process.exit(1);
}

const checked = ["pyodide.asm.wasm", "python_stdlib.zip", "packages.zip"];
const sums = checked.map((name) => [name, checksum(readFileSync(join(folder, name)))]);
const constants = {
  CHECKSUMS: Object.fromEntries(sums),
  LOCK_FILE: { info: python.lockfile.info, packages: {} },
  SITE_PACKAGES: sitePackages,
};
const lines = Object.entries(constants).map(([name, is]) => `const ${name} = ${JSON.stringify(is)};`);
const worker = [...lines, source("src/checksum.js"), source("src/worker.js")];
writeFileSync(join(folder, "worker.js"), worker.join("\n"));
