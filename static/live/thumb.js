// News can redraw the page at any moment, and must not change what a thumb is about to tap.
const AIMING_MS = 400;
const HELD_MS = 2000;

// The layouts that news has replaced, each with when.
let replaced = [];
let downAt = -Infinity;

const TARGET = "[data-do], a[href]";

// A button is the same if it does the same, or is called the same.
const marksOf = (each) => [each.dataset.do ?? each.href, each.firstChild?.textContent];

function targets() {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll(TARGET)].map((each) => ({
    marks: marksOf(each),
    box: each.getBoundingClientRect(),
  }));
}

export const isDown = () => performance.now() - downAt < HELD_MS;

// Runs a redraw that the player did not ask for.
export function unasked(redraw) {
  const layout = targets();
  if (redraw()) replaced = [...replaced.slice(-8), { layout, at: performance.now() }];
}

// False if something else stood there a moment ago.
function wasAimed({ target, clientX: x, clientY: y }, layout) {
  const hit = target.closest(TARGET);
  const there = layout.filter(
    ({ box }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom,
  );
  const isSame = ({ marks }) => marksOf(hit).some((mark, n) => mark && mark === marks[n]);
  return !hit || !there.length || there.some(isSame);
}

function guard(event) {
  const recent = replaced.filter(({ at }) => event.timeStamp - at < AIMING_MS);
  if (event.detail && recent.some(({ layout }) => !wasAimed(event, layout))) {
    event.preventDefault();
    event.stopPropagation();
  }
  // The player's own tap redraws the page, and from then on they have seen it.
  else replaced = [];
}

addEventListener("click", guard, true);
addEventListener("pointerdown", () => (downAt = performance.now()), true);
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => setTimeout(() => (downAt = -Infinity)), true);
}
