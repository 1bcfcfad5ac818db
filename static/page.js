// The page's side of browser.py. It holds no rule and no state of play.
import { device } from "./page/device.js";
import { draw } from "./page/draw.js";
import { listen, takeEarlyTap } from "./page/listen.js";
import { follow, hasRelays, seals } from "./page/live.js";
import { followHistory, here, moveTo } from "./page/place.js";
import { inTurn, python } from "./page/python.js";
import { isOurs, keep, keepForReload, SCREEN, storage, TYPED } from "./page/storage.js";

const app = document.getElementById("app");
let onShow = "";

// Runs a job once, soon, however often it is asked for.
function soon(job, delay) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(job, delay);
  };
}

function keepForNextVisit() {
  keep(TYPED, python.unfinished());
  keep(SCREEN, python.firstScreen());
}

// Late enough that it never stands between two quick taps and their answers.
const keepSoon = soon(keepForNextVisit, 700);
const lookAround = soon(() => inTurn(python.lookAround), 30);

// Out of sight and a piece at a time, so that a real tap never waits long behind it.
async function warmUp() {
  const unseen = document.createElement("div");
  for (let html = " "; html; html = python.rehearse()) {
    Idiomorph.morph(unseen, html, { morphStyle: "innerHTML" });
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

globalThis.page = {
  device,
  storage,
  hasRelays,
  seals,
  fragment: () => location.hash,
  typed: () => storage.read(TYPED) ?? "",
  atRisk: () => python.atRisk?.() ?? "",
  // Resolves once every tap so far has been answered.
  idle: () => new Promise(inTurn),

  on(name, handler) {
    python[name] = handler;
  },

  show(html, hash, announcement, toTop) {
    moveTo(hash);
    draw(html, announcement, toTop);
    onShow = html;
    keepSoon();
    if ("ready" in document.documentElement.dataset) follow();
  },

  ready() {
    listen(app);
    followHistory();
    addEventListener("storage", ({ key }) => isOurs(key) && lookAround());
    addEventListener("unshakable:offline", () => python.redraw());
    // A tab in the background, or frozen for Back, may have missed its storage events.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? keepForNextVisit() : lookAround(),
    );
    app.addEventListener("input", keepSoon);
    addEventListener("pagehide", () => here().startsWith("#/") && keepForReload(onShow));
    document.documentElement.dataset.ready = "";
    performance.mark("ready");
    dispatchEvent(new Event("unshakable:ready"));
    takeEarlyTap(app);
    lookAround();
    globalThis.page.warm = warmUp();
  },
};
