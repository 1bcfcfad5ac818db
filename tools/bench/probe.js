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
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

const rollOnShow = () => document.querySelector("[data-testid=result]")?.dataset.roll;

function nextRoll() {
  const last = rollOnShow();
  return until("new roll", () => rollOnShow() !== last);
}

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

  timeNextTap() {
    const tapped = new Promise((resolve) => {
      addEventListener("click", (event) => resolve(event.timeStamp), { capture: true, once: true });
    });
    probe.tap = nextRoll().then(async () => (await afterPaint()) - (await tapped));
  },

  async roll(times) {
    for (let n = 0; n < times; n++) {
      const rolled = nextRoll();
      const buttons = [...document.querySelectorAll("button")];
      buttons.find((button) => (button.ariaLabel ?? button.textContent.trim()) === "Roll").click();
      await rolled;
      await afterPaint();
    }
  },
};

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...what) => {
  const made = await instantiate(...what);
  probe.pythonMemory ??= made.exports?.memory ?? what[1]?.env?.memory;
  return made;
};

globalThis.probe = probe;
