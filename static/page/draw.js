// Putting Python's HTML on the page without losing the player's focus.

const app = document.getElementById("app");
const live = document.getElementById("live");
let opener = null;
let lastTitle = null;

const dialog = () => app.querySelector(".dialog");
const keyOf = (element) =>
  element?.id || element?.dataset?.do || element?.getAttribute?.("aria-label");
const find = (key) =>
  key &&
  [...app.querySelectorAll("button, a, select, input, textarea")].find(
    (each) => keyOf(each) === key && !each.closest("[inert]"),
  );

// Most of the page is the same after a tap. A field can differ from its markup, so is never skipped.
const FIELD = "input, select, textarea";
const beforeNodeMorphed = (old, next) =>
  !old.isEqualNode(next) || old.matches?.(`${FIELD}, option`) || !!old.querySelector?.(FIELD);

function restoreFocus(active, key) {
  const title = dialog()?.querySelector("h1").textContent ?? null;
  const opened = title !== null && lastTitle === null;
  const closed = title === null && lastTitle !== null;
  lastTitle = title;
  if (opened) opener = key;
  const selected = app.querySelector("[data-selected]");
  const fallback = dialog() ?? app.querySelector("main");
  if (selected) {
    selected.focus();
    selected.select();
  } else if (opened) fallback.focus();
  else if (closed) (find(opener) || fallback).focus({ preventScroll: true });
  else if (active && (document.activeElement !== active || keyOf(active) !== key)) {
    const stays = active.isConnected && !active.closest("[inert]");
    (find(key) || (stays ? active : fallback)).focus({ preventScroll: true });
  }
}

export function draw(html, announcement, toTop) {
  const active = app.contains(document.activeElement) ? document.activeElement : null;
  const key = keyOf(active);
  const screen = app.querySelector("main");
  Idiomorph.morph(app, html, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
  restoreFocus(active, key);
  if (toTop || !screen?.isConnected) {
    for (const each of app.querySelectorAll("main, .frame")) each.scrollTop = 0;
  }
  // A new node is announced even when its words are the same as the last.
  if (announcement)
    live.replaceChildren(Object.assign(document.createElement("p"), { textContent: announcement }));
}
