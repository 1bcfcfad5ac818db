// Putting Python's HTML on the page without losing the player's focus.
const app = document.getElementById("app");
const live = document.getElementById("live");

let typing = false;

// A redraw that a keystroke caused must leave the field as it is, caret and all.
export function whileTyping(job) {
  typing = true;
  try {
    job();
  } finally {
    typing = false;
  }
}

// Most of the page is the same after a tap. A field can differ from its markup, so is never skipped.
const FIELD = "input, select, textarea";
const callbacks = {
  beforeNodeMorphed: (old, next) =>
    !(typing && old === document.activeElement) &&
    (!old.isEqualNode(next) || old.matches?.(`${FIELD}, option`) || !!old.querySelector?.(FIELD)),
  // Only showModal and close may say whether the dialog is open.
  beforeAttributeUpdated: (name) => name !== "open",
};

// Setting a scroll position has the page laid out there and then, so it is done only if needed.
const scrolled = new Set();
app.addEventListener(
  "scroll",
  ({ target }) => target.matches("main, .frame") && scrolled.add(target),
  true,
);

function scrollToTop() {
  for (const each of scrolled) each.scrollTop = 0;
  scrolled.clear();
}

let touched;
app.addEventListener("pointerdown", ({ target }) => {
  touched = target;
});

// A toast that stays takes a row, and would push another button under the thumb.
// A form's fields matter more, since the toast may be about one.
function holdStill(target) {
  const top = (element) => element.getBoundingClientRect().top;
  const was = top(target);
  return () => {
    const scroller = target.closest(".scrolls, main");
    if (!scroller) return;
    const room = top(target.closest("form") ?? target) - top(scroller);
    scroller.scrollBy(0, Math.min(top(target) - was, Math.max(room, 0)));
  };
}

export function draw(html, announcement, toTop) {
  const putBack = touched && html.includes('class="toast stays') && holdStill(touched);
  const hadFocus = app.contains(document.activeElement);
  const screen = app.querySelector("main");
  const title = app.querySelector("#dialog-title")?.textContent;
  // Closing it first hands the focus back to the button that opened it.
  if (!html.includes("<dialog")) app.querySelector("dialog")?.close();
  const action = document.activeElement?.dataset.do;
  Idiomorph.morph(app, html, { morphStyle: "innerHTML", callbacks });
  if (putBack) putBack();

  const dialog = app.querySelector("dialog");
  if (dialog && (!dialog.open || dialog.querySelector("h1").textContent !== title)) {
    if (!dialog.open) dialog.showModal();
    if (!typing) dialog.focus();
    dialog.querySelector(".scrolls").scrollTop = 0;
  }
  app.querySelector("[data-selected]")?.focus();
  app.querySelector("[data-selected]")?.select();
  if (hadFocus && !app.contains(document.activeElement)) {
    // The morph may have made the same button afresh.
    const buttons = [...(dialog ?? app).querySelectorAll("button[data-do]")];
    const twin = buttons.find((each) => each.dataset.do === action);
    (twin ?? dialog ?? app.querySelector("main")).focus({ preventScroll: true });
  }
  if (toTop || !screen?.isConnected) scrollToTop();
  // A new node is announced even when its words are the same as the last. Behind a modal dialog
  // nothing is announced, so the region goes inside it.
  if (announcement) {
    (dialog ?? document.body).append(live);
    live.replaceChildren(Object.assign(document.createElement("p"), { textContent: announcement }));
  } else if (!live.isConnected) document.body.append(live);
}
