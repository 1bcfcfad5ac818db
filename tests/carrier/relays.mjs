// Relays in memory, behind a WebSocket and a clock that the test moves.
// Each option is something that a real relay program does.
import FakeTimers from "@sinonjs/fake-timers";
import { carry } from "../../static/live/carrier.js";

export const SECRET = "0123456789ABCDEFGHJKMNPQRS";
const LATENCY_MS = 30;

// `size` events at once, and then so many a minute, for everyone on the one wifi.
export function allowance(size, aMinute) {
  let [left, at] = [size, Date.now()];
  return () => {
    left = Math.min(left + ((Date.now() - at) * aMinute) / 60_000, size);
    at = Date.now();
    return left >= 1 && --left >= 0;
  };
}

export class Relay {
  events = new Map();
  sockets = new Set();
  connections = 0;
  // Every message from a phone, each with when it came.
  log = [];
  isUp = true;

  // `auth` is "asks" (on refusing), "hides" (it serves nothing until then), "writes" or "broken".
  // `refusesEvent` and `refusesReq` give a reason, or nothing.
  constructor(options = {}) {
    Object.assign(this, { prefix: "", keeps: true, echoes: true }, options);
  }

  count(type) {
    return this.log.filter(({ message }) => message[0] === type).length;
  }

  open(socket) {
    this.connections += 1;
    this.sockets.add(socket);
    if (["hides", "broken"].includes(this.auth)) socket.tell("AUTH", "challenge");
  }

  hear(socket, message) {
    this.log.push({ message, at: Date.now() });
    const [type, subject, filter] = message;
    if (type === "REQ") this.#subscribe(socket, subject, filter);
    else if (type === "CLOSE") socket.subscriptions.delete(subject);
    else if (type === "EVENT") this.#take(socket, subject);
    else if (type === "AUTH") {
      socket.isProved = this.auth !== "broken" && Math.abs(subject.created_at - now()) <= 60;
      socket.tell("OK", subject.id, socket.isProved, socket.isProved ? "" : "error: no good");
    }
  }

  push(...messages) {
    for (const socket of this.sockets) for (const each of messages) socket.deliver(each);
  }

  #wantsProof(socket) {
    if (socket.isProved) return "";
    if (!socket.isChallenged) socket.tell("AUTH", "challenge");
    socket.isChallenged = true;
    return `${this.prefix}auth-required: who are you?`;
  }

  #subscribe(socket, id, filter) {
    if (this.ignoresRepeats && socket.subscriptions.has(id)) return;
    const refusal = (this.auth === "asks" && this.#wantsProof(socket)) || this.refusesReq?.();
    if (refusal) return socket.tell("CLOSED", id, refusal);
    socket.subscriptions.set(id, filter);
    const newestFirst = [...this.events.values()].sort((a, b) => b.created_at - a.created_at);
    for (const event of newestFirst) this.#serve(socket, id, filter, event);
    socket.tell("EOSE", id);
  }

  #serve(socket, id, filter, event) {
    const isHidden = this.auth === "hides" && !socket.isProved;
    const isWanted = filter.authors.includes(event.pubkey) && !filter["#d"];
    if (isWanted && !isHidden) socket.tell("EVENT", id, event);
  }

  #take(socket, event) {
    const [, voice] = event.tags[0];
    const held = this.events.get(voice);
    const isOlder =
      held &&
      (held.created_at > event.created_at ||
        (held.created_at === event.created_at && held.id < event.id));
    const refusal =
      (this.auth === "writes" && this.#wantsProof(socket)) ||
      (event.created_at > now() + 900 && `${this.prefix}invalid: created_at too late`) ||
      (JSON.stringify(event).length > 65_536 && `${this.prefix}invalid: event too large`) ||
      (isOlder && "replaced: have newer event") ||
      this.refusesEvent?.();
    socket.tell("OK", event.id, !refusal, refusal || "");
    if (refusal || !this.keeps) return;
    this.events.set(voice, event);
    for (const each of this.sockets) {
      if (each === socket && !this.echoes) continue;
      for (const [id, filter] of each.subscriptions) this.#serve(each, id, filter, event);
    }
  }
}

// The true time. A phone's own clock is `Date.now`, and may be wrong.
let clockIsOutBy = 0;
const now = () => (Date.now() - clockIsOutBy) / 1000;

// Sets the world up for one test. Phones' clocks are `ahead`, and the site's header is `stale`.
export function table(t, relays, { ahead = 0, stale = 0 } = {}) {
  const toFake = ["setTimeout", "clearTimeout", "Date", "performance"];
  const clock = FakeTimers.install({ now: 1_800_000_000_000, toFake });
  const page = Object.assign(new EventTarget(), { hidden: false });
  const carriers = [];
  let seed = 1;
  t.mock.method(Math, "random", () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  });
  t.after(() => {
    for (const each of carriers) each.stop();
    clock.uninstall();
  });
  clockIsOutBy = ahead * 1000;
  Object.assign(globalThis, {
    document: page,
    location: { pathname: "/" },
    addEventListener: page.addEventListener.bind(page),
    fetch: async () => ({
      headers: new Map([
        ["Date", new Date((now() - stale) * 1000).toUTCString()],
        ["Age", `${stale}`],
      ]),
    }),
    WebSocket: socketTo(relays),
  });

  return {
    pass: (seconds) => clock.tickAsync(seconds * 1000),
    comeBack: () => page.dispatchEvent(new Event("visibilitychange")),

    // `heard` has each voice's latest, and `heardAt` when each revision first came.
    phone(name) {
      const [heard, heardAt, voice] = [new Map(), new Map(), name.padEnd(12, "0")];
      const urls = relays.map((_, n) => `ws://127.0.0.1/${n}`);
      const carrier = carry(urls, SECRET, voice, {
        hear(news) {
          const from = news.voice.replace(/0+$/, "");
          if (news.revision <= heard.get(from)?.revision) return;
          heard.set(from, news);
          heardAt.set(`${from} ${news.revision}`, Date.now());
        },
        changed() {},
        kept() {},
        whenHeard: (then) => setTimeout(then, 12),
      });
      carriers.push(carrier);
      let revision = 0;
      const say = (text) => {
        revision += 1;
        carrier.say({ revision, text });
        return revision;
      };
      say("hello");
      return { name, carrier, heardAt, say, latest: (from) => heard.get(from)?.text };
    },
  };
}

const socketTo = (relays) =>
  class {
    subscriptions = new Map();

    constructor(url) {
      this.relay = relays[url.at(-1)];
      setTimeout(() => {
        if (this.isClosed) return;
        if (!this.relay.isUp) return this.onclose?.();
        this.relay.open(this);
        this.onopen?.();
      }, LATENCY_MS);
    }

    send(text) {
      setTimeout(() => this.isSilent || this.relay.hear(this, JSON.parse(text)), LATENCY_MS);
    }

    tell(...message) {
      this.deliver(JSON.stringify(message));
    }

    deliver(data) {
      setTimeout(() => this.isSilent || this.onmessage?.({ data }), LATENCY_MS);
    }

    close() {
      this.isClosed = true;
      this.relay.sockets.delete(this);
    }
  };
