// The address bar follows the app, so that Back closes a dialog and a reload keeps the place.

import { inTurn, python } from "./python.js";

export const here = () => location.hash || "#/roll";
const isDialog = (hash) => hash.startsWith("#/") && hash.split("/").length > 2;

// A closed dialog leaves a second entry for the screen beneath it. It is reused or stepped over.
let spare = false;
let last = here();

export function moveTo(hash) {
  if (hash !== here()) {
    const under = isDialog(here()) ? history.state?.under : here();
    const reuse = spare || isDialog(here());
    spare = hash === history.state?.under;
    history[reuse ? "replaceState" : "pushState"]({ under }, "", hash);
  }
  last = hash;
}

export function followHistory() {
  // A link that the installed app is handed while it is running.
  // Chromium before 146 hands the last one over again on a reload, as soon as it is asked.
  let replaying = performance.getEntriesByType("navigation")[0]?.type === "reload";
  globalThis.launchQueue?.setConsumer(({ targetURL }) => {
    const { hash } = new URL(targetURL ?? location.href);
    if (hash && hash !== location.hash && !replaying) location.hash = hash;
  });
  replaying = false;
  addEventListener("popstate", () => {
    const stepOver = spare && here() === last && history.state?.under !== last;
    spare = false;
    // News that is drawn before this tab has its turn would put the old address back.
    const { hash } = location;
    if (stepOver) history.back();
    else inTurn(() => python.navigate(hash));
  });
}
