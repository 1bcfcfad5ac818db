// Starts the loader, and shows its progress or why it failed. It is part of index.html, so it
// can report the loss of any other file.
(() => {
  const PATIENCE = 30000;
  const part = (name) => document.getElementById(name);
  const boot = part("boot");
  const files = JSON.parse(part("files").textContent);
  const urlOf = (name) => `./${Object.keys(files).find((path) => path.endsWith(`/${name}`))}`;
  const starting = new AbortController();
  let failed = false;
  let timer;

  function explain(title, cause) {
    part("boot-title").textContent = title;
    part("boot-cause").textContent = cause;
    part("boot-failure").hidden = false;
  }

  function progress(share, step) {
    if (failed || starting.signal.aborted) return;
    part("boot-progress").value = Math.max(share, part("boot-progress").value);
    if (step) part("boot-step").textContent = step;
    part("boot-failure").hidden = true;
    clearTimeout(timer);
    timer = setTimeout(
      explain,
      PATIENCE,
      "This is taking long",
      "Nothing has arrived for a while.",
    );
  }

  function fail(error) {
    if (failed || starting.signal.aborted) return;
    failed = true;
    clearTimeout(timer);
    // A Python traceback ends with its cause.
    const cause = `${error?.message ?? error}`.trim().split("\n").pop();
    const offline = navigator.onLine ? "" : "This device is offline. ";
    explain("Unshakable could not start", offline + cause);
    part("boot-loading").hidden = true;
    boot.dataset.failed = "";
    part("app").inert = true;
    // A newer version may be the cure.
    if (navigator.onLine) import(urlOf("offline.js")).then((it) => it.seekUpdate(), console.warn);
  }

  async function load() {
    if (typeof WebAssembly !== "object") {
      throw new Error("This browser has no WebAssembly, or a lockdown mode has turned it off.");
    }
    for (const href of Object.keys(files).filter((path) => /\.m?js$/.test(path))) {
      const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
      document.head.append(link);
    }
    const loader = await import(urlOf("loader.js"));
    await loader.load(progress);
  }

  function finish() {
    starting.abort();
    clearTimeout(timer);
    boot.remove();
  }

  const untilReady = { signal: starting.signal };
  addEventListener("unshakable:ready", finish, untilReady);
  // PyScript passes on few of its failures.
  addEventListener("unhandledrejection", (event) => fail(event.reason), untilReady);
  part("boot-retry").addEventListener("click", () => location.reload());
  progress(0);

  // Paint first: a link's reader has no use for the runtime yet. A hidden tab never paints.
  const painted = new Promise((resolve) => {
    if (boot.dataset.over !== "link" || document.hidden) resolve();
    requestAnimationFrame(() => setTimeout(resolve, 100));
  });
  painted.then(load).catch(fail);
})();
