// Fetches the live table's code, but only once the page shows that it is wanted.
import { whileTyping } from "./draw.js";
import { inTurn, python } from "./python.js";

const { folder, relays } = JSON.parse(document.getElementById("live-table").textContent);
const RETRY_MS = 5000;

export const hasRelays = relays.length > 0;

const loading = {};
let tries = 0;
let catchUp = null;
let table = null;

export const seals = () => table?.seals;

// A browser remembers that an address failed, so another try needs another.
function load(name) {
  const url = new URL(`${folder}/${name}.js${tries ? `?${tries}` : ""}`, location.href);
  loading[name] ??= import(url).catch(() => {
    tries += 1;
    setTimeout(() => delete loading[name] && follow(), RETRY_MS);
    inTurn(() => python.heard("down", "[]") && python.redraw());
  });
  return loading[name];
}

// After each redraw, once that has been painted.
export function follow() {
  if (document.querySelector("qr-code, qr-camera")) load("codes");
  if (!(catchUp || document.querySelector("[data-at-a-table]"))) return;
  load("table").then((module) => {
    // A relay that is named with * runs on the computer that serves the page.
    const urls = relays.map((url) => url.replace("*", location.hostname));
    table ??= module;
    catchUp ??= module?.sitDown(urls, { python, inTurn, whileTyping });
    if (!catchUp) return;
    if (document.hidden) catchUp();
    else requestAnimationFrame(catchUp);
  });
}
