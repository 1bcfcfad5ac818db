// The handlers that browser.py registers, and the turn-taking between tabs.
export const python = {};

const LEASE_MS = 200;
const TOUCH_MS = 1000;

const waiting = [];
let release = null;
let timer;
let lease = LEASE_MS;

function letGo() {
  release?.();
  release = null;
}

function drain() {
  clearTimeout(timer);
  timer = setTimeout(letGo, lease);
  lease = LEASE_MS;
  while (waiting.length) waiting.shift()();
}

// localStorage has no lock, and a write takes a moment to reach other tabs. So one tab acts at a
// time, and holds on a little longer than it needs.
export function inTurn(job) {
  waiting.push(job);
  if (release || !navigator.locks) drain();
  else if (waiting.length === 1) {
    const hold = () =>
      new Promise((resolve) => {
        release = resolve;
        drain();
      });
    // With storage blocked the lock is refused too, and then there is nothing to guard.
    navigator.locks.request("unshakable:turn", hold).catch(drain);
  }
}

// For as long as a finger is likely to stay down.
export function holdTurn() {
  lease = TOUCH_MS;
  inTurn(() => {});
}

addEventListener("pagehide", letGo);
