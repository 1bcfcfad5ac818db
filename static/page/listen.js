// A few listeners for the whole app, made once.
import { whileTyping } from "./draw.js";
import { holdTurn, inTurn, python } from "./python.js";

// Two touches this close in time and place are one tap.
const DOUBLE_MS = 250;
const DOUBLE_PX = 48;

let last = { at: -Infinity };
const keptWho = document.querySelector("[data-who]")?.dataset.who;

function tap(action) {
  inTurn(() => {
    python.tap(action);
    last.at = performance.now();
  });
}

const QUICK = ".quick, input:not([type=checkbox], [type=file]), textarea";

// The second half of a double tap would act twice, or land on whatever has just appeared. Only
// keys that are marked as quick take both. The keyboard's clicks have no place, and always count.
function isSecondHalf({ detail, timeStamp, clientX: x, clientY: y, target }) {
  // A label hands its click on to its field, as a second click.
  if (!detail || target === last.labelled) return false;
  const near = Math.hypot(x - last.x, y - last.y) < DOUBLE_PX;
  return near && timeStamp - last.at < DOUBLE_MS && !(last.quick && target.closest(QUICK));
}

function remember({ detail, timeStamp: at, clientX: x, clientY: y, target }) {
  const field = target.closest("label")?.control;
  if (target === last.labelled) last.labelled = null;
  else if (detail) {
    last = { at, x, y, quick: target.closest(QUICK), labelled: field === target ? null : field };
  }
}

// A tap made on the kept screen counts only if the real one offers the very same button.
export function takeEarlyTap(app) {
  const early = globalThis.earlyTap;
  if (!early) return;
  const buttons = [...app.querySelectorAll("button[data-early]")];
  const same = buttons.some((each) => each.outerHTML === early.html);
  if (same && early.who === app.querySelector("[data-who]").dataset.who) tap(early.do);
  else python.tooEarly();
}

async function readFile(input) {
  const [file] = input.files;
  if (!file) return;
  // One byte past the limit is enough for Python to refuse it.
  const content = await file.slice(0, Number(input.dataset.limit) + 1).arrayBuffer();
  input.value = "";
  python.choseFile(new Uint8Array(content));
}

export function listen(app) {
  const readyAt = performance.now();
  const changed = keptWho !== app.querySelector("[data-who]").dataset.who;

  // Asking as the finger lands means that this tab has its turn by the time it lifts. Browsers
  // share and copy only straight from a tap.
  app.addEventListener("pointerdown", holdTurn);

  // A field takes the focus, and a drop-down opens, before there is any click to cancel.
  app.addEventListener("mousedown", (event) => isSecondHalf(event) && event.preventDefault());

  app.addEventListener("click", (event) => {
    const { target } = event;
    // The browser holds a tap back while Python starts, so it was aimed at the kept screen.
    const early = event.timeStamp < readyAt;
    if (isSecondHalf(event) || (early && globalThis.earlyTap)) return event.preventDefault();
    remember(event);
    if (early && changed) return keptWho && python.tooEarly();
    const action = target.closest("[data-do]")?.dataset.do ?? target.dataset.leave;
    if (!action) return;
    // iOS leaves the focus in a field when a button is tapped, and the keyboard with it.
    if (document.activeElement?.matches("input, textarea")) document.activeElement.blur();
    tap(action);
  });

  app.addEventListener("submit", (event) => {
    event.preventDefault();
    tap(event.target.dataset.submit);
  });

  app.addEventListener("input", ({ target }) => {
    if (!target.name) return;
    const ticked = target.checked ? "on" : "";
    // Half of an emoji is not text that Python can save.
    const text = target.value.replace(/\p{Surrogate}/gu, "\uFFFD");
    const { name, dataset } = target;
    inTurn(() => {
      python.typed(name, target.type === "checkbox" ? ticked : text);
      if (dataset.live) whileTyping(() => python.tap(dataset.live));
      else if (target.type === "checkbox") python.redraw();
    });
  });

  app.addEventListener("change", ({ target }) => {
    if (target.type === "file") readFile(target);
    else if ("pick" in target.dataset) tap(target.value);
  });

  // While an input method is composing, Escape belongs to it.
  app.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && (event.isComposing || event.keyCode === 229)) {
      event.preventDefault();
    }
  });
  // Escape, or a phone's Back gesture, has closed the dialog.
  app.addEventListener("close", ({ target }) => target.open || tap(target.dataset.leave), true);
}
