// Takes one tap on the remembered screen while Python starts, and answers it at once.
// page.js carries out `earlyTap` when Python is up, and its first drawing undoes all that is here.
(() => {
  const DIE = '<span><svg><use href="#d10"/></svg></span>';
  const app = document.getElementById("app");
  if (document.getElementById("boot").dataset.over !== "screen") return;
  let taken = false;

  function tumble() {
    const card = app.querySelector("[data-testid=result]") ?? app.querySelector(".stage");
    if (!card) return;
    // It keeps its height, so that nothing moves under the thumb.
    card.style.height = `${card.getBoundingClientRect().height}px`;
    card.innerHTML = `<div class="tumbling" role="img" aria-label="Rolling">${DIE.repeat(4)}</div>`;
  }

  function take(event) {
    const button = event.target.closest("button[data-do][data-early]");
    const tab = event.target.closest("nav a[href^='#/']:not([aria-current])");
    // A tab's link is left to change the address, which is where Python then starts.
    if (taken || !tab) event.preventDefault();
    if (taken || !(button || tab)) return;
    taken = true;
    if (button) {
      const who = button.closest("[data-who]")?.dataset.who;
      globalThis.earlyTap = { do: button.dataset.do, html: button.outerHTML, who };
      if (button.dataset.early === "roll") tumble();
    }
    (button ?? tab).dataset.waiting = "";
  }

  for (const field of app.querySelectorAll("input, select, textarea")) field.inert = true;
  app.addEventListener("click", take);
  addEventListener("unshakable:ready", () => app.removeEventListener("click", take));
})();
