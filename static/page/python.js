// The handlers that browser.py registers, and the turn-taking between tabs.

export const python = {};

const LEASE_MS = 200;
const waiting = [];
let release = null;
let timer;

function letGo() {
  release?.();
  release = null;
}

function drain() {
  clearTimeout(timer);
  timer = setTimeout(letGo, LEASE_MS);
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

addEventListener("pagehide", letGo);
