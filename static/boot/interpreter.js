// The `interpreter` of pyscript.toml: Pyodide, fed from the downloads that the loader began.

import { FILES, file } from "./files.js";

const loans = [];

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

// Compiles Pyodide while it downloads. Rejects if it cannot start, where Pyodide would only hang.
export function prepare() {
  const { fetch } = globalThis;
  const begun = (url) => FILES.find((each) => each.url === `${url}`)?.response;
  lend(globalThis, "fetch", (url, options) => {
    return begun(new URL(url, location.href)) ?? fetch(url, options);
  });
  lend(globalThis, "indexedDB", emptyIndexedDB());

  const compiled = WebAssembly.compileStreaming(file("pyodide.asm.wasm").response);
  return new Promise((resolve, reject) => {
    compiled.catch(reject);
    lend(WebAssembly, "instantiateStreaming", async (_, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.then(resolve, reject);
      return { module, instance: await instance };
    });
  });
}

async function bytesOf(name) {
  return new Uint8Array(await (await file(name).response).arrayBuffer());
}

export async function loadPyodide(options) {
  const { url } = file("pyodide.mjs");
  const [pyodide, libraries, native] = await Promise.all([
    import(url),
    bytesOf("libraries.pyz"),
    bytesOf("pydantic_core.wasm"),
  ]);
  return pyodide.loadPyodide({
    ...options,
    indexURL: new URL(".", url).href,
    stdLibURL: file("startup.zip").url,
    env: { PYDANTIC_DISABLE_PLUGINS: "1" },
    async fsInit(FS) {
      FS.writeFile("/lib/libraries.pyz", libraries, { canOwn: true });
      FS.writeFile("/lib/pydantic_core.so", native, { canOwn: true });
    },
  });
}

export function runMain(pyodide, code) {
  for (const giveBack of loans.splice(0)) giveBack();
  const startup = pyodide.pyimport("sitecustomize");
  startup.mount("/lib/app.pyz");
  pyodide.runPython(code);
  startup.settle();
}
