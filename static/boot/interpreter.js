// The `interpreter` of pyscript.toml: Pyodide, fed from the downloads that the loader began.

import { FILES, file } from "./files.js";

// What main.py will import, in steps that are each short enough to let a tap in after them.
const IMPORTS = [
  "fractions",
  "pydantic_core",
  "pydantic",
  "pydantic.json_schema",
  "pydantic.types",
  "pydantic.main",
  "htpy",
  "unshakable.browser",
];

const loans = [];
let libraries;
let pydanticCore;

// Lets the browser answer a tap. A timer would do, but is slowed down in a hidden tab.
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

// PyScript and Pyodide have no settings for what `prepare` changes. All is put back before main.py.
function lend(owner, name, value) {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  loans.push(() => (own ? Object.defineProperty(owner, name, own) : delete owner[name]));
}

// PyScript opens a database for packages even with none to install, and hangs if it may not.
function emptyIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  return { open: () => answer({ transaction: () => ({ objectStore: () => store }), close() {} }) };
}

// Compiles the WebAssembly as it downloads. Rejects if it cannot start, where Pyodide would hang.
export function prepare() {
  const { fetch } = globalThis;
  const begun = (url) => FILES.find((each) => each.url === `${url}`)?.response;
  lend(globalThis, "fetch", (url, options) => {
    return begun(new URL(url, location.href)) ?? fetch(url, options);
  });
  lend(globalThis, "indexedDB", emptyIndexedDB());

  const compile = (name) => WebAssembly.compileStreaming(file(name).response);
  const compiled = compile("pyodide.asm.wasm");
  pydanticCore = compile("pydantic_core.wasm");
  libraries = file("libraries.pyz").response.then(async (response) => {
    return new Uint8Array(await response.arrayBuffer());
  });
  const instantiated = new Promise((resolve) => {
    lend(WebAssembly, "instantiateStreaming", async (_, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      resolve(instance);
      return { module, instance: await instance };
    });
  });
  return Promise.all([compiled, pydanticCore, libraries, instantiated]);
}

export async function loadPyodide(options) {
  const { url } = file("pyodide.mjs");
  const pyodide = await (await import(url)).loadPyodide({
    ...options,
    indexURL: new URL(".", url).href,
    stdLibURL: file("startup.zip").url,
    env: { PYDANTIC_DISABLE_PLUGINS: "1" },
    async fsInit(FS) {
      FS.writeFile("/lib/libraries.pyz", await libraries, { canOwn: true });
      await breathe();
    },
    async createPyodideModule(settings) {
      const emscripten = await (await import(file("pyodide.asm.mjs").url)).default(settings);
      await breathe();
      return emscripten;
    },
  });
  await breathe();
  await linkPydanticCore(pyodide);
  return pyodide;
}

// As Emscripten's own preloading does. Left to `import`, it would be copied into Python's memory
// and compiled on the main thread.
async function linkPydanticCore({ FS, _module: emscripten }) {
  const path = "/lib/pydantic_core.so";
  const flags = { loadAsync: true, nodelete: true };
  const exports = await emscripten.loadWebAssemblyModule(await pydanticCore, flags, path, {});
  emscripten.preloadedWasm[path] = exports;
  FS.writeFile(path, "");
}

export async function runMain(pyodide, code) {
  for (const giveBack of loans.splice(0)) giveBack();
  const startup = pyodide.pyimport("sitecustomize");
  startup.take_over();
  for (const name of IMPORTS) {
    pyodide.pyimport(name).destroy();
    await breathe();
  }
  pyodide.runPython(code);
  startup.settle();
}
