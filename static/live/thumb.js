// News can redraw the page at any moment, and must not change what a thumb is about to tap.
const AIMING_MS = 400;
const HELD_MS = 2000;

let before = [];
let changedAt = -Infinity;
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
  const seen = performance.now() - changedAt < AIMING_MS ? before : targets();
  if (redraw()) [before, changedAt] = [seen, performance.now()];
}

// False if something else stood there a moment ago.
function wasAimed({ target, clientX: x, clientY: y }) {
  const hit = target.closest(TARGET);
  const there = before.filter(
    ({ box }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom,
  );
  const isSame = ({ marks }) => marksOf(hit).some((mark, n) => mark && mark === marks[n]);
  return !hit || !there.length || there.some(isSame);
}

function guard(event) {
  const isFresh = event.detail && event.timeStamp - changedAt < AIMING_MS;
  if (isFresh && !wasAimed(event)) {
    event.preventDefault();
    event.stopPropagation();
  }
  // The player's own tap redraws the page, and from then on they have seen it.
  else changedAt = -Infinity;
}

addEventListener("click", guard, true);
addEventListener("pointerdown", () => (downAt = performance.now()), true);
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => setTimeout(() => (downAt = -Infinity)), true);
}
