// The bar that offers a newer version, once the service worker has all of it.

const PAUSE = 500;
const bar = document.getElementById("update");
const words = bar.querySelector("p");
const button = document.getElementById("update-now");
const OFFER = words.textContent;
let watching = false;
let warning = "";
let timer;

// The button rests for a moment, so that it takes neither a tap that was meant for what stood
// there before, nor the second half of a double tap.
function show(risk) {
  warning = risk;
  words.textContent = risk || OFFER;
  button.textContent = risk ? "Update anyway" : "Update";
  button.setAttribute("aria-disabled", "true");
  clearTimeout(timer);
  timer = setTimeout(() => button.removeAttribute("aria-disabled"), PAUSE);
  bar.hidden = false;
}

const offer = () => bar.hidden && show("");

// What a reload would lose, as a sentence, or "".
function atRisk() {
  try {
    return globalThis.page?.atRisk?.() || "";
  } catch (error) {
    // A broken version must still be able to take its cure.
    console.warn(error);
    return "Anything that is not saved will be lost.";
  }
}

export function offerUpdates(registration) {
  if (watching) return;
  watching = true;
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  let accepted = false;

  const offerIfWaiting = () => registration.waiting && controlled && offer();
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  // A check that fails, as it does with no signal, is made again next time.
  const check = () => navigator.onLine && registration.update().catch(() => {});

  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();
  if (controlled) check();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());

  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    // Another tab took the update. This one has its whole version in memory, and plays on.
    else if (controlled) offer();
    controlled = true;
  });
  button.addEventListener("click", () => {
    if (button.hasAttribute("aria-disabled")) return;
    const risk = atRisk();
    if (risk && risk !== warning) return show(risk);
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  });
  document.getElementById("update-later").addEventListener("click", () => {
    bar.hidden = true;
  });
}
