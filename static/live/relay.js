// One relay: it is kept connected, and made to hold this phone's latest bulletin.
import { KIND } from "./keys.js";

const DEADLINE_MS = 8000;
const QUIET_MS = 15_000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 15_000;
const GIVEN_UP_MS = 6 * 3600_000;
// After this many events in a row that it did not keep, it is left alone for a while.
const MOST_UNKEPT = 4;
const REST_MS = 10 * 60_000;
const LONGEST_MESSAGE = 70_000;
const MOST_VOICES = 64;
const MOST_BYTES_A_SECOND = 2_000_000;
// Even an empty message takes time to read.
const LEAST_BYTES = 5000;

// Its `state` is "connecting", "live", "slow" (it has asked us to wait) or "down".
export class Relay {
  state = "connecting";
  #socket = null;
  #wait = FIRST_WAIT_MS;
  #timers = new Map();
  #givenUpAt = -Infinity;
  #unkept = 0;
  #echoDue = 0;
  #load = { since: 0, bytes: 0 };
  // Of this connection: what the relay holds of ours, and what it has yet to answer.
  #held = null;
  #sending = null;
  #authId = null;
  #isSubscribed = false;
  #hasEchoed = false;
  #lastAt = 0;

  // `table` gives the keys, the time and the bulletin, and is told of news, of each new state and
  // of each bulletin that the relay has kept.
  constructor(url, table) {
    this.url = url;
    this.table = table;
  }

  connect() {
    if (performance.now() - this.#givenUpAt < GIVEN_UP_MS) return;
    this.close();
    if (this.state !== "down") this.#become("connecting");
    this.#expect("table");
    try {
      this.#socket = new WebSocket(this.url);
    } catch {
      return this.#fail();
    }
    this.#socket.onopen = () => this.#subscribe();
    this.#socket.onclose = () => this.#fail();
    this.#socket.onmessage = ({ data }) => this.#read(data);
  }

  close() {
    for (const name of [...this.#timers.keys()]) this.#cancel(name);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null });
    this.#socket?.close();
    this.#socket = this.#held = this.#sending = this.#authId = null;
    this.#isSubscribed = this.#hasEchoed = false;
  }

  publish() {
    const { bulletin } = this.table;
    if (!(bulletin && this.#isSubscribed) || this.#sending || this.#timers.has("wait")) return;
    if (this.#held?.revision >= bulletin.revision) {
      if (!this.#hasEchoed) return;
      this.#become("live");
      return this.table.kept(bulletin.revision);
    }
    // Of two events with one date, a relay keeps the lowest id and not the newer.
    const at = Math.max(this.table.now(), (this.#held?.at ?? 0) + 1, this.#lastAt + 1);
    const event = this.table.sealed(at);
    this.#sending = { id: event.id, at, revision: bulletin.revision };
    this.#expect("ok");
    // Saying OK is not keeping it, so each event must come back.
    this.#expect("echo");
    this.#echoDue = bulletin.revision;
    this.#unkept += 1;
    this.#send("EVENT", event);
  }

  #subscribe() {
    this.#expect("table");
    // With no `since`, because clocks differ.
    const filter = { kinds: [KIND], authors: [this.table.keys.pubkey], limit: MOST_VOICES };
    this.#send("REQ", "table", filter);
  }

  #read(data) {
    if (this.#isFlooding(data.length ?? 0)) return this.#fail();
    let message;
    try {
      message = data.length < LONGEST_MESSAGE && JSON.parse(data);
    } catch {
      return;
    }
    if (!Array.isArray(message)) return;
    const [type, subject, body, reason] = message;
    if (type === "EVENT") this.#take(body);
    else if (type === "EOSE") this.#caughtUp(subject);
    else if (type === "OK") this.#answered(subject, body, `${reason}`);
    else if (type === "AUTH") this.#prove(`${subject}`.slice(0, 500));
    else if (type === "CLOSED" && !`${body}`.startsWith("auth-required")) this.#refused(`${body}`);
  }

  #isFlooding(bytes) {
    const now = performance.now();
    if (now - this.#load.since > 1000) this.#load = { since: now, bytes: 0 };
    this.#load.bytes += Math.max(bytes, LEAST_BYTES);
    return this.#load.bytes > MOST_BYTES_A_SECOND;
  }

  #take(event) {
    const news = this.table.keys.open(event);
    if (!news) return;
    if (news.voice !== this.table.voice) return this.table.hear(news);
    this.#hasEchoed = true;
    if (news.revision >= this.#echoDue) {
      this.#cancel("echo");
      [this.#wait, this.#unkept] = [FIRST_WAIT_MS, 0];
    }
    this.#holds(news);
  }

  // Another tab speaks with the same voice, so the relay's own rule says which event it kept.
  #holds(event) {
    const held = this.#held;
    if (!held || event.at > held.at || (event.at === held.at && event.id < held.id)) {
      this.#held = event;
    }
    this.publish();
  }

  #caughtUp(subscription) {
    if (subscription !== "table" && subscription !== "probe") return;
    this.#cancel(subscription);
    // A dead socket looks open, so it is asked now and then for something that it cannot have.
    this.#after("quiet", QUIET_MS, () => {
      this.#expect("probe");
      this.#send("REQ", "probe", { kinds: [KIND], authors: [this.table.keys.pubkey], "#d": ["-"] });
    });
    if (subscription === "probe") return;
    // A phone hears before it speaks, since the table may have moved.
    const socket = this.#socket;
    this.table.whenHeard(() => {
      if (socket !== this.#socket) return;
      this.#isSubscribed = true;
      this.publish();
    });
  }

  #answered(id, accepted, reason) {
    if (id === this.#authId) return accepted ? this.#subscribe() : this.#refused(reason);
    if (id !== this.#sending?.id) return;
    const sent = this.#sending;
    this.#sending = null;
    if (accepted === true) {
      this.#cancel("ok");
      this.#lastAt = sent.at;
      this.#holds(sent);
    } else if (reason.startsWith("rate-limited")) {
      this.#cancel("ok");
      this.#cancel("echo");
      this.#unkept -= 1;
      this.#become("slow");
      this.#after("wait", 4 * this.#longer(), () => this.publish());
    } else if (!reason.startsWith("auth-required")) {
      // Perhaps another tab's event of the same second is in the way.
      if (/^(duplicate|replaced)/.test(reason)) this.#lastAt = sent.at;
      this.#refused(reason);
    }
  }

  // NIP-42. The relay learns only the key that it already has.
  #prove(challenge) {
    if (this.#authId) return;
    const event = this.table.keys.answer(this.url, challenge, this.table.now());
    this.#authId = event.id;
    this.#send("AUTH", event);
  }

  #refused(reason) {
    if (/^(pow|blocked|restricted)/.test(reason)) this.#givenUpAt = performance.now();
    else this.table.checkClock();
    this.#fail();
  }

  #fail() {
    this.close();
    this.#become("down");
    this.#after("again", this.#unkept < MOST_UNKEPT ? this.#longer() : REST_MS, () =>
      this.connect(),
    );
  }

  #longer() {
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT_MS);
    return this.#wait;
  }

  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.table.changed();
  }

  #send(...message) {
    this.#socket.send(JSON.stringify(message));
  }

  #expect(answer) {
    this.#after(answer, DEADLINE_MS, () => this.#fail());
  }

  #after(name, delay, job) {
    this.#cancel(name);
    const run = () => {
      this.#timers.delete(name);
      job();
    };
    this.#timers.set(name, setTimeout(run, delay));
  }

  #cancel(name) {
    clearTimeout(this.#timers.get(name));
    this.#timers.delete(name);
  }
}
