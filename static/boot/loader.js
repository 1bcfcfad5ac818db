// Fetches everything at once, then has PyScript run main.py.

import { download, FILES, file } from "./files.js";
import { prepare, runMain } from "./interpreter.js";
import { isKept, keepOffline } from "./offline.js";

const FETCHED = 0.9; // How much of the progress bar the downloads fill.

export async function load(progress) {
  const data = FILES.filter(({ name }) => !/\.m?js$/.test(name));
  const arrived = (share) => progress(share * FETCHED);
  const fetched = download(data, isKept() ? null : arrived);
  addEventListener("unshakable:ready", keepOffline, { once: true });
  await Promise.all([
    fetched.then(() => progress(FETCHED, "Warming up the dice…")),
    prepare(),
    startPyScript(),
  ]);
}

async function startPyScript() {
  const { Idiomorph } = await import(file("idiomorph.esm.js").url);
  globalThis.Idiomorph = Idiomorph;
  const page = import(file("page.js").url);
  const { hooks } = await import(file("core.js").url);
  // PyScript prepares this hook with eval, which the page forbids. It starts no worker.
  hooks.worker.onBeforeRunAsync.clear();
  const ran = new Promise((resolve, reject) => {
    hooks.main.onReady.add(async (pyscript) => {
      await page;
      // PyScript's own `run` first writes out its Python package and compiles it, which is
      // precompiled among the libraries. It also swallows errors, which we show.
      pyscript.run = (code) => {
        runMain(pyscript.interpreter, code).then(resolve, (error) => {
          console.error(error);
          reject(error);
        });
      };
    });
  });
  await Promise.all([page, ran]);
}
