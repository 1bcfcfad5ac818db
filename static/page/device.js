// Sharing, copying, downloading, and keeping the screen on.

import { python } from "./python.js";

const agent = navigator.userAgent;
let awake = false;
let wakeLock = null;

async function holdScreen() {
  if (awake && !document.hidden) {
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    await wakeLock?.release();
  }
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", holdScreen);

async function copied(text) {
  await navigator.clipboard.writeText(text);
}

export const device = {
  address: location.origin + location.pathname,
  installed: navigator.standalone === true || matchMedia("(display-mode: standalone)").matches,
  ios: /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1),
  safari: /Macintosh.*Version\/.*Safari/.test(agent),

  share(text) {
    if (!navigator.share) device.copy(text);
    else
      navigator.share({ text }).catch((error) => error.name === "AbortError" || device.copy(text));
  },

  copy(text) {
    copied(text).then(
      () => python.handed("copied", ""),
      () => python.handed("unable", text),
    );
  },

  download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  stayAwake(on) {
    awake = on;
    holdScreen();
  },

  persist() {
    navigator.storage?.persist?.().catch(() => {});
  },
};
