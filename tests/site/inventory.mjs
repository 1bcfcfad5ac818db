// Usage: node inventory.mjs RUNTIME SITE  Prints what inventory.py finds.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, site] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/runtime", runtime);
pyodide.mountNodeFS("/site", site);
pyodide.runPython(readFileSync(new URL("inventory.py", import.meta.url), "utf8"));
console.log(pyodide.runPython("inventory()"));
