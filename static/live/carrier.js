// Carries one phone's bulletin to a table's relays, and the others' back. It reads none of them.
import { keysOf } from "./keys.js";
import { Relay } from "./relay.js";

// Changes that come sooner than this after the last are gathered into one event.
const GATHER_MS = 1500;
const CLOCK_MS = 2000;
const NEAR_MS = 20_000;
const LINGER_MS = 2 * GATHER_MS;
const STATES = ["live", "slow", "connecting"];

// Relays refuse what is dated ahead, and a proof that is a minute out. The site knows the time, but
// some hosts give that of a cached reply, whose age must then be added. This gives each guess at
// how far out the phone's clock is, the likeliest first.
async function clockErrors() {
  try {
    const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(CLOCK_MS) };
    const { headers } = await fetch(location.pathname, options);
    const error = Date.parse(headers.get("Date")) - Date.now();
    const guesses = [error, 0, error + 1000 * Number(headers.get("Age"))];
    const isNew = (one, n) => guesses.slice(0, n).every((each) => Math.abs(one - each) > NEAR_MS);
    return Number.isNaN(error) ? null : guesses.filter(isNew);
  } catch {
    return null;
  }
}

// `listener` has what a relay tells of: hear, changed, kept and whenHeard.
export function carry(urls, secret, voice, listener) {
  let errors = [0];
  let event = null;
  let latest = null;
  let sentAt = -Infinity;
  let timer = null;
  let isOver = false;

  const table = {
    keys: keysOf(secret),
    voice,
    hear: (news) => listener.hear({ ...news, age: Math.max(table.now() - news.at, 0) }),
    changed: () => listener.changed(),
    kept: (revision) => listener.kept(revision),
    whenHeard: (then) => listener.whenHeard(then),
    bulletin: null,
    async checkClock() {
      errors = (await clockErrors()) ?? errors;
    },
    clocks: () => errors.map((error) => Math.floor((Date.now() + error) / 1000)),
    now: () => table.clocks()[0],
    isCarried: (but) => relays.some((each) => each !== but && each.state === "live"),
    // Signing is slow, so relays that can take the same event are given it.
    sealed(at) {
      if (event?.created_at !== at) event = table.keys.seal(voice, at, table.bulletin);
      return event;
    },
  };
  const relays = urls.map((url) => new Relay(url, table));

  function send() {
    [table.bulletin, event, timer, sentAt] = [latest, null, null, performance.now()];
    for (const relay of relays) relay.publish();
  }

  // A hidden page's sockets may have died without a word.
  function wake() {
    if (document.hidden) return timer && send();
    for (const relay of relays) relay.connect();
  }

  const listening = new AbortController();
  table.checkClock().then(() => {
    if (isOver) return;
    document.addEventListener("visibilitychange", wake, listening);
    for (const name of ["pageshow", "online"]) addEventListener(name, wake, listening);
    for (const relay of relays) relay.connect();
  });

  function stop() {
    isOver = true;
    listening.abort();
    clearTimeout(timer);
    for (const relay of relays) relay.close();
  }

  return {
    secret,
    voice,
    state: () => STATES.find((state) => relays.some((each) => each.state === state)) ?? "down",
    relays: () => relays.map(({ url, state, reason }) => [url, state, reason]),

    say(bulletin) {
      latest = bulletin;
      const wait = sentAt + GATHER_MS - performance.now();
      if (wait > 0) timer ??= setTimeout(send, wait);
      else if (!timer) send();
    },

    stop,

    // What it was last given still goes, if it can soon.
    finish() {
      setTimeout(stop, LINGER_MS);
    },
  };
}
