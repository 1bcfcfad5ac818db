// A few listeners for the whole app, made once.

import { inTurn, python } from "./python.js";

// An action marked "!" shares or copies, and so cannot wait for its turn.
const tap = (action) => (action[0] === "!" ? python.tap(action) : inTurn(() => python.tap(action)));

async function readFile(input) {
  const [file] = input.files;
  if (!file) return;
  // One byte past the limit is enough for Python to refuse it.
  const content = await file.slice(0, Number(input.dataset.limit) + 1).arrayBuffer();
  input.value = "";
  python.choseFile(new Uint8Array(content));
}

export function listen(app) {
  // Asking as the finger lands means that this tab usually has its turn by the time it lifts.
  app.addEventListener("pointerdown", () => inTurn(() => {}));

  app.addEventListener("click", ({ target }) => {
    const action = target.closest("[data-do]")?.dataset.do;
    if (action) tap(action);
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
    python.typed(target.name, target.type === "checkbox" ? ticked : text);
    if (target.dataset.type) tap(target.dataset.type);
  });

  app.addEventListener("change", ({ target }) => {
    if (target.type === "file") readFile(target);
    else if (target.type === "checkbox") inTurn(python.lookAround);
    else if ("pick" in target.dataset) tap(target.value);
    else if (target.form && "auto" in target.form.dataset) tap(target.form.dataset.submit);
  });

  addEventListener("keydown", ({ key }) => {
    const leave = key === "Escape" && app.querySelector("[data-leave]")?.dataset.leave;
    if (leave) tap(leave);
  });
}
