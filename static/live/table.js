// Joins Python to the carrier. It is loaded only by a phone that is at a table.
import { carry } from "./carrier.js";
import { isDown, unasked } from "./thumb.js";

export { seals } from "./seals.js";

const MOST_WAITING = 32;
const MOST_REMEMBERED = 128;
const AT_ONCE = 5;
// Long enough for a tap's frame to reach the screen, and for news that comes together to gather.
const BREATH_MS = 12;
// News may take this much time at a stretch, and then this share of it.
const BURST_MS = 2000;
const SHARE = 0.4;
const STALE_MS = 60_000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function sitDown(urls, { python, inTurn, whileTyping }) {
  let carrier = null;
  let said = 0;
  let saidAt = 0;
  // Relays that wait to send until what they replayed has been taken in.
  let onceHeard = [];
  // The carriers of this phone's last words at other tables, by secret.
  const parting = new Map();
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

  // A carrier that has been put down goes on for a moment, and nothing that it hears counts.
  function carrierFor({ secret, voice }) {
    const own = carry(urls, secret, voice, {
      hear: (news) => own === carrier && hear(news),
      changed: () => own === carrier && catchUp(),
      whenHeard(go) {
        if (own !== carrier) return parting.get(secret)?.carrier === own && go();
        onceHeard.push({ voices: [...waiting.keys()], go });
        catchUp();
      },
      kept(revision) {
        const word = parting.get(secret);
        if (word?.revision !== revision || word.isKept) return;
        word.isKept = true;
        inTurn(() => python.delivered(secret, revision) ?? catchUp());
      },
    });
    return own;
  }

  function speak() {
    // A bulletin's times are told as of when it is sent, so an old one is written afresh.
    const isStale = onceHeard.length && Date.now() - saidAt > STALE_MS;
    const answer = JSON.parse(python.speak(isStale ? 0 : said));
    if (carrier && (carrier.secret !== answer?.secret || carrier.voice !== answer.voice)) {
      const [old, gated] = [carrier, onceHeard];
      [carrier, said, onceHeard] = [null, 0, []];
      waiting.clear();
      revisions.clear();
      // With the same voice the table has moved, and nothing more may be said at the old one.
      if (sayLastWords(old)) for (const { go } of gated) go();
      else if (!answer || old.voice !== answer.voice) old.finish();
      else old.stop();
      return speak();
    }
    sayLastWords();
    if (!answer) return;
    carrier ??= carrierFor(answer);
    if (answer.text) {
      carrier.say(answer);
      saidAt = Date.now();
    }
    said = answer.revision;
  }

  // Says whether the `spare` carrier was wanted for one.
  function sayLastWords(spare) {
    const known = [...parting].map(([secret, { revision }]) => [secret, revision]);
    const words = JSON.parse(python.lastWords(JSON.stringify(known)));
    for (const [secret, word] of parting) {
      if (words.some((each) => each.secret === secret)) continue;
      word.carrier.finish();
      parting.delete(secret);
    }
    for (const word of words.filter((each) => each.text)) {
      const { secret, revision } = word;
      const own =
        parting.get(secret)?.carrier ?? (spare?.secret === secret ? spare : carrierFor(word));
      parting.set(secret, { carrier: own, revision });
      own.say(word);
    }
    return Boolean(spare) && parting.get(spare.secret)?.carrier === spare;
  }

  function hear(news) {
    if (news.revision <= revisions.get(news.voice)) return;
    if (waiting.size >= MOST_WAITING && !waiting.has(news.voice)) return;
    if (revisions.size > MOST_REMEMBERED) revisions.clear();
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
    const rows = JSON.stringify(
      news.map(({ voice, revision, text, age }) => [voice, revision, text, age]),
    );
    if (python.heard(carrier.state(), rows, JSON.stringify(carrier.relays())))
      quietly(() => python.redraw() ?? true);
    if (news.length) speak();
    const ready = onceHeard.filter(({ voices }) => !voices.some((each) => waiting.has(each)));
    onceHeard = onceHeard.filter((each) => !ready.includes(each));
    for (const { go } of ready) go();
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
