// Joins Python to the carrier. It is loaded only by a phone that is at a table.
import { carry } from "./carrier.js";
import { isDown, unasked } from "./thumb.js";

const MOST_VOICES = 32;
const AT_ONCE = 5;
// Long enough for a tap's frame to reach the screen, and for news that comes together to gather.
const BREATH_MS = 12;
// News may take this much time at a stretch, and then this share of it.
const BURST_MS = 2000;
const SHARE = 0.4;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function sitDown(urls, { python, inTurn, whileTyping }) {
  let carrier = null;
  let said = 0;
  // Only each voice's latest is kept, so a flood makes no queue.
  const waiting = new Map();
  const revisions = new Map();
  let isBusy = false;
  let owed = 0;
  let restedAt = 0;

  // A field that has the focus is left as it is.
  function quietly(job) {
    const isTyping = document.activeElement?.matches("input, textarea, select");
    let drew = false;
    const run = () => {
      drew = job();
    };
    unasked(() => {
      if (isTyping) whileTyping(run);
      else run();
      return drew;
    });
  }

  function speak() {
    const answer = JSON.parse(python.speak(said));
    if (carrier && (carrier.secret !== answer?.secret || carrier.voice !== answer.voice)) {
      carrier.stop();
      [carrier, said] = [null, 0];
      waiting.clear();
      revisions.clear();
      return speak();
    }
    if (!answer) return;
    carrier ??= carry(urls, answer.secret, answer.voice, hear, stateChanged);
    if (answer.revision !== said) carrier.say(answer);
    said = answer.revision;
  }

  // A new connection brings everything again, and Python may now have room for what it refused.
  function stateChanged() {
    if (carrier?.state() !== "live") revisions.clear();
    catchUp();
  }

  function hear(news) {
    if (news.revision <= revisions.get(news.voice)) return;
    if (waiting.size >= MOST_VOICES && !waiting.has(news.voice)) return;
    if (revisions.size > 4 * MOST_VOICES) revisions.clear();
    revisions.set(news.voice, news.revision);
    waiting.set(news.voice, news);
    catchUp();
  }

  function takeIn() {
    const began = performance.now();
    speak();
    const news = [...waiting.values()].slice(0, AT_ONCE);
    for (const each of news) waiting.delete(each.voice);
    if (!carrier) return;
    const rows = JSON.stringify(news.map(({ voice, revision, text }) => [voice, revision, text]));
    if (python.heard(carrier.state(), rows)) quietly(() => python.redraw() ?? true);
    if (news.length) speak();
    owed =
      Math.max(owed - (began - restedAt) * SHARE, 0) + (performance.now() - began) * (1 - SHARE);
    restedAt = performance.now();
  }

  let again = false;
  async function catchUp() {
    again = true;
    if (isBusy) return;
    isBusy = true;
    try {
      while (again || waiting.size) {
        await pause(BREATH_MS + (waiting.size ? Math.max(owed - BURST_MS, 0) / SHARE : 0));
        while (isDown()) await pause(50);
        again = false;
        await new Promise(inTurn).then(takeIn);
      }
    } finally {
      isBusy = false;
    }
  }

  return catchUp;
}
