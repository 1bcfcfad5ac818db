// Usage: node run.mjs TASK NAME=FOLDER...  Runs pack.TASK() in Pyodide, with each folder at /NAME.

import { pathToFileURL } from "node:url";

const [task, ...pairs] = process.argv.slice(2);
const mounts = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s)));
const { loadPyodide } = await import(pathToFileURL(`${mounts.runtime}/pyodide/pyodide.mjs`));

// A fixed seed keeps the output the same from build to build. Column numbers only add bytes.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/" };
const pyodide = await loadPyodide({ env });
for (const [name, folder] of Object.entries(mounts)) pyodide.mountNodeFS(`/${name}`, folder);

try {
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.pyimport("compiler.pack")[task]();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
