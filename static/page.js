// The page's side of browser.py. It holds no rule and no state of play.

import { device } from "./page/device.js";
import { draw } from "./page/draw.js";
import { listen } from "./page/listen.js";
import { followHistory, here, moveTo } from "./page/place.js";
import { inTurn, python } from "./page/python.js";
import { isOurs, keep, keepForReload, storage } from "./page/storage.js";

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

const keepFirstScreen = soon(() => keep(python.firstScreen()), 60);
const lookAround = soon(() => python.lookAround(), 30);

// Out of sight and one roll at a time, so that a real tap never waits long behind it.
function warmUp(left = 3, unseen = document.createElement("div")) {
  Idiomorph.morph(unseen, python.rehearse(), { morphStyle: "innerHTML" });
  if (left > 1) setTimeout(warmUp, 0, left - 1, unseen);
}

globalThis.page = {
  device,
  storage,
  keep,
  fragment: () => location.hash,
  // Resolves once every tap so far has been answered.
  idle: () => new Promise(inTurn),

  on(name, handler) {
    python[name] = handler;
  },

  show(html, hash, announcement, toTop) {
    moveTo(hash);
    draw(html, announcement, toTop);
    onShow = html;
    if (hash.startsWith("#/") && !hash.startsWith("#/roll")) keepFirstScreen();
  },

  ready() {
    listen(app);
    followHistory();
    addEventListener("storage", ({ key }) => isOurs(key) && lookAround());
    // A tab in the background, or frozen for Back, may have missed its storage events.
    document.addEventListener("visibilitychange", () => document.hidden || lookAround());
    addEventListener("pagehide", () => here().startsWith("#/") && keepForReload(onShow));
    app.inert = false;
    document.documentElement.dataset.ready = "";
    performance.mark("ready");
    dispatchEvent(new Event("unshakable:ready"));
    setTimeout(() => python.lookAround());
    setTimeout(warmUp);
  },
};
