// Sharing, copying, saving a file, and keeping the screen on.
import { inTurn, python } from "./python.js";

const agent = navigator.userAgent;
const installed = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;
const ios =
  /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
// A chat app's own browser names itself or, on iOS, leaves Safari's name out.
const inApp =
  !installed &&
  (/; wv\)|FBAN|FB_IAB|Instagram|Line\/|Telegram/.test(agent) || (ios && !/Safari/.test(agent)));

let wanted = false;
let wakeLock = null;
let asking = Promise.resolve();
let persisted = false;

async function fitLock() {
  const due = wanted && !document.hidden;
  if (due === device.isAwake()) return;
  if (!due) return wakeLock.release();
  wakeLock = await navigator.wakeLock?.request("screen");
  wakeLock?.addEventListener("release", () => python.redraw());
  if (wakeLock) python.redraw();
}

// One at a time, or a lock that nothing remembers would keep the screen on. A refusal shows in
// the menu.
function holdScreen() {
  asking = asking.then(fitLock).catch(() => {});
}

// The browser lets go of the lock whenever the page is hidden, and may want a tap to grant another.
document.addEventListener("visibilitychange", holdScreen);
document.addEventListener("click", holdScreen);

// Always after the tap that caused it has been answered.
const handed = (outcome, text = "") =>
  queueMicrotask(() => inTurn(() => python.handed(outcome, text)));

function share(data, otherwise) {
  navigator.share(data).then(
    () => handed("gone"),
    ({ name }) => {
      // An earlier sheet is still open, and will give its own answer.
      if (name === "InvalidStateError") return;
      if (name !== "AbortError") return otherwise();
      device.handOverOtherwise = otherwise;
      handed("cancelled", data.text);
    },
  );
}

function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  // These may do nothing with a download, and give no sign.
  handed(inApp || (ios && installed) ? "doubtful" : "gone");
}

const wide = matchMedia("(min-width: 68rem)");
wide.addEventListener("change", () => python.redraw?.());

export const device = {
  address: location.origin + location.pathname,
  installed,
  ios,
  inApp,
  safari: /Macintosh.*Version\/.*Safari/.test(agent),
  offline: () => document.documentElement.dataset.offline ?? "preparing",
  isWide: () => wide.matches,
  isAwake: () => Boolean(wakeLock) && !wakeLock.released,

  share(text) {
    if (navigator.share) share({ text }, () => device.copy(text));
    else device.copy(text);
  },

  copy(text) {
    const copying = async () => navigator.clipboard.writeText(text);
    copying().then(
      () => handed("copied"),
      () => handed("unable", text),
    );
  },

  saveFile(name, text) {
    const json = new File([text], name, { type: "application/json" });
    // Chromium shares no .json file, but takes the same as text.
    const plain = new File([text], `${name}.txt`, { type: "text/plain" });
    const file = [json, plain].find((each) => navigator.canShare?.({ files: [each] }));
    if (file && navigator.share) share({ files: [file] }, () => download(json));
    else download(json);
  },

  stayAwake(on) {
    wanted = on;
    holdScreen();
  },

  persist() {
    if (!persisted) navigator.storage?.persist?.().catch(() => {});
    persisted = true;
  },
};
