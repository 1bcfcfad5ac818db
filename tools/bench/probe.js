// Runs before each page of the benchmark, and times things from inside it.

// A message posted from an animation frame arrives once that frame has been painted.
function afterPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });
  });
}

// Fails the benchmark, where it would otherwise hang.
function inTime(what, wait) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No ${what} within two minutes.`)), 120000);
    wait((value) => {
      clearTimeout(timer);
      resolve(value);
    });
  });
}

function until(what, happened) {
  return inTime(what, (resolve) => {
    const observer = new MutationObserver(() => {
      if (!happened()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
}

const painted = (change) => change.then(afterPaint).then(Date.now);

const rollOnShow = () => document.querySelector("[data-testid=result]")?.dataset.roll;

function nextRoll() {
  const last = rollOnShow();
  return until("new roll", () => rollOnShow() !== last);
}

function nextDrawing() {
  const { page } = globalThis;
  const { show } = page;
  return inTime("answer", (resolve) => {
    page.show = (...what) => {
      page.show = show;
      show(...what);
      resolve();
    };
  });
}

const rollButton = () => document.querySelector("button[aria-label=Roll]");

const probe = {
  ready: inTime("start", (resolve) => {
    new PerformanceObserver((marks) => {
      for (const mark of marks.getEntriesByName("ready")) resolve(mark.startTime);
    }).observe({ type: "mark" });
  }),

  // When the page first showed something of the player's, and whether Python was still to come.
  shown: until("screen", () => document.querySelector("#app > *")).then(async () => {
    const early = !("ready" in document.documentElement.dataset);
    return { early, at: await afterPaint() };
  }),

  // Counts the whole of every file that had been asked for by then, arrived or not.
  bytesAskedBy(time) {
    const asked = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return asked.reduce((sum, file) => sum + (file.startTime <= time ? file.transferSize : 0), 0);
  },

  // From the next event of this type until the frame after the app has drawn its answer.
  timeNext(type) {
    const asked = new Promise((resolve) => {
      addEventListener(type, (event) => resolve(event.timeStamp), { capture: true, once: true });
    });
    probe.answered = nextDrawing().then(async () => (await afterPaint()) - (await asked));
  },

  // These give the time of day, which is the same in every browser on one machine.
  noteTap() {
    probe.tapped = new Promise((resolve) => {
      const note = (event) => resolve(Date.now() - (performance.now() - event.timeStamp));
      addEventListener("click", note, { capture: true, once: true });
    });
  },

  watch(selector) {
    const text = () => document.querySelector(selector).textContent;
    const before = text();
    probe.seen = painted(until("news", () => text() !== before));
  },

  // When each of these fighters' rows comes to show dice.
  watchDice(names) {
    const dice = (name) =>
      document.querySelector(`.seat:has([aria-label="${name}"]) .rolled`).textContent;
    const thrown = (name) => painted(until("dice", () => /×|no set/.test(dice(name))));
    probe.seen = Promise.all(names.map(thrown));
  },

  async follow(hash) {
    const start = performance.now();
    const shown = until("link", () => document.querySelector("#screen-link [data-face]"));
    location.hash = hash;
    await shown;
    return (await afterPaint()) - start;
  },

  async roll(times) {
    for (let n = 0; n < times; n++) {
      const rolled = nextRoll();
      rollButton().click();
      await rolled;
      await afterPaint();
    }
  },
};

if (location.search === "?tap-early") {
  probe.earlyTap = probe.shown.then(async ({ at }) => {
    const tumbling = until("tumble", () => document.querySelector(".tumbling"));
    rollButton().click();
    await tumbling;
    return (await afterPaint()) - at;
  });
}

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...what) => {
  const made = await instantiate(...what);
  probe.pythonMemory ??= made.exports?.memory ?? what[1]?.env?.memory;
  return made;
};

globalThis.probe = probe;
