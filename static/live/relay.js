// One relay: it is listened to, and made to hold this phone's latest bulletin.
// A relay that will not take our news is still listened to.
import { KIND } from "./keys.js";

const DEADLINE_MS = 8000;
// A table on one wifi shares a relay's allowance of questions, which may be 20 a minute.
const QUIET_MS = 45_000;
// The first wait, how much longer each next one is, and the longest.
const REDIAL = [1000, 2, 15_000];
const TOO_FAST = [3000, 1.08, 60_000];
const REFUSED = [5000, 4, 10 * 60_000];
// There is no hurry while another relay carries the news.
const UNHURRIED_MS = 20_000;
// A phone that has waited its turn leaves the next ones to the others on its wifi.
const OTHERS_TURN_MS = 28_000;
const GIVEN_UP_MS = 6 * 3600_000;
const LONGEST_MESSAGE = 70_000;
const MOST_REPLAYED = 64;
const MOST_BYTES_A_SECOND = 2_000_000;
// Even an empty message takes time to read.
const LEAST_BYTES = 5000;

// Some relays put words of their own before a prefix, and some use none.
const WANTS_PROOF = /\bauth-required\b/;
const WANTS_PATIENCE = /rate.?limit|slow down/i;
const IS_FOR_GOOD = /\b(pow|blocked|restricted):/;
const HAS_ANOTHER = /\b(duplicate|replaced):/;

// Spread out, so that the phones of one table do not all come back together.
const about = (ms) => ms * (0.6 + 0.8 * Math.random());
const waitFor = ([first, growth, longest], tries) =>
  about(Math.min(first * growth ** tries, longest));

// Its `state` is "connecting", "live", "slow" (it has asked us to wait), "refusing" or "down".
// Any but the first two has a `reason`, in the relay's own words if it gave some.
export class Relay {
  state = "connecting";
  reason = "";
  #socket = null;
  #timers = new Map();
  #load = { since: 0, bytes: 0 };
  #failures = 0;
  #questions = 0;
  #clock = 0;
  #lastAt = 0;
  // How often in a row it has refused each, and until when it is left alone. A new connection
  // changes neither.
  #rests = { read: { times: 0, until: -Infinity }, write: { times: 0, until: -Infinity } };
  // Of this connection: our subscription, what the relay holds of ours, and what it has yet to
  // answer.
  #subscription = null;
  #held = null;
  #sending = null;
  #echoDue = 0;
  #proof = null;
  #isHeard = false;
  #hasEchoed = false;

  // `table` gives the keys, the time and the bulletin, and is told of news, of each new state and
  // of each bulletin that the relay has kept.
  constructor(url, table) {
    this.url = url;
    this.table = table;
  }

  connect() {
    this.close();
    if (this.#isResting("read", () => this.connect())) return;
    if (this.state === "live") this.#become("connecting");
    this.#load.bytes = 0;
    this.#expect("table");
    try {
      this.#socket = new WebSocket(this.url);
    } catch {
      return this.#fail("It cannot be reached.");
    }
    this.#socket.onopen = () => this.#subscribe();
    this.#socket.onclose = () => this.#fail("It cannot be reached.");
    this.#socket.onmessage = ({ data }) => this.#read(data);
  }

  close() {
    for (const name of [...this.#timers.keys()]) this.#cancel(name);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null });
    this.#socket?.close();
    this.#socket = this.#subscription = this.#held = this.#sending = this.#proof = null;
    this.#isHeard = this.#hasEchoed = false;
  }

  publish() {
    const { bulletin } = this.table;
    if (!(bulletin && this.#isHeard) || this.#sending) return;
    if (this.#held?.revision >= bulletin.revision) {
      if (!this.#hasEchoed) return;
      this.#become("live");
      return this.table.kept(bulletin.revision);
    }
    if (this.#isResting("write", () => this.publish())) return;
    // Of two events with one date, a relay keeps the lowest id and not the newer.
    const at = Math.max(this.table.now(), (this.#held?.at ?? 0) + 1, this.#lastAt + 1);
    const event = this.table.sealed(at);
    this.#sending = { id: event.id, at, revision: bulletin.revision };
    this.#expect("ok");
    // Saying OK is not keeping it, so each event must come back.
    this.#echoDue = bulletin.revision;
    if (!this.#timers.has("echo")) this.#after("echo", DEADLINE_MS + 1, () => this.#lost());
    this.#send("EVENT", event);
  }

  // Some relays ignore a question that has the name of an earlier one.
  #ask(name, filter) {
    this.#questions += 1;
    const id = `${name}-${this.#questions}`;
    this.#expect(name);
    this.#send("REQ", id, { kinds: [KIND], authors: [this.table.keys.pubkey], ...filter });
    return id;
  }

  #subscribe() {
    if (this.#subscription) this.#send("CLOSE", this.#subscription);
    // With no `since`, because clocks differ.
    this.#subscription = this.#ask("table", { limit: MOST_REPLAYED });
  }

  #read(data) {
    if (this.#isFlooding(data.length ?? 0)) return this.#fail("It sends far too much.");
    // A dead socket looks open, so after a silence it is asked for something that it cannot have.
    this.#cancel("probe");
    this.#after("quiet", about(QUIET_MS), () => this.#ask("probe", { "#d": ["-"] }));
    let message;
    try {
      message = data.length < LONGEST_MESSAGE && JSON.parse(data);
    } catch {
      return;
    }
    if (!Array.isArray(message)) return;
    const [type, subject, body, reason] = message;
    const isOurs = subject && subject === this.#subscription;
    if (type === "EVENT") this.#take(body);
    else if (type === "EOSE" && isOurs) this.#caughtUp();
    else if (type === "EOSE" && words(subject).startsWith("probe")) this.#send("CLOSE", subject);
    else if (type === "CLOSED" && isOurs) this.#shut(words(body));
    else if (type === "OK") this.#answered(subject, body === true, words(reason));
    else if (type === "AUTH") this.#challenged(words(subject, 500));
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
    if (news.revision >= this.#echoDue && this.#echoDue) {
      this.#cancel("echo");
      this.#echoDue = 0;
      const { times, state } = this.#rests.write;
      const until = times && state === "slow" ? performance.now() + OTHERS_TURN_MS : -Infinity;
      this.#rests.write = { ...this.#rests.write, times: 0, until };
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

  #caughtUp() {
    this.#cancel("table");
    // One that answers and then hangs up or shuts us out is still left longer each time.
    this.#after("steady", QUIET_MS, () => {
      this.#failures = this.#rests.read.times = 0;
    });
    // A phone hears before it speaks, since the table may have moved.
    const socket = this.#socket;
    this.table.whenHeard(() => {
      if (socket !== this.#socket) return;
      this.#isHeard = true;
      this.publish();
    });
  }

  #shut(reason) {
    this.#subscription = null;
    this.#isHeard = false;
    const refuse = () => {
      this.#rest("read", reason);
      this.connect();
    };
    this.#afterProving("table", reason, refuse);
  }

  #answered(id, accepted, reason) {
    if (id && id === this.#proof?.id) return accepted ? this.#proved() : this.#disproved();
    if (!id || id !== this.#sending?.id) return;
    const sent = this.#sending;
    this.#cancel("ok");
    // Perhaps another tab's event of the same second is in the way.
    if (accepted || HAS_ANOTHER.test(reason)) this.#lastAt = sent.at;
    if (accepted) {
      this.#sending = null;
      return this.#holds(sent);
    }
    this.#cancel("echo");
    this.#afterProving("ok", reason, () => {
      this.#sending = null;
      this.#rest("write", reason);
      this.publish();
    });
  }

  // Its replay will show whether it has kept the event after all.
  #lost() {
    this.#held = null;
    this.#rest("write", "It takes this phone's news, but does not give it back.");
    this.#subscribe();
  }

  // What was refused for want of a proof is tried again if one is accepted in time.
  #afterProving(name, reason, refuse) {
    if (WANTS_PROOF.test(reason) && !this.#proof?.isAccepted)
      this.#after(name, DEADLINE_MS, refuse);
    else refuse();
  }

  #challenged(challenge) {
    if (this.#proof) return;
    this.#proof = { challenge, tries: 0 };
    this.#prove();
  }

  // NIP-42. The relay learns only the key that it already has.
  #prove() {
    const clocks = this.table.clocks();
    const at = clocks[this.#clock % clocks.length];
    const event = this.table.keys.answer(this.url, this.#proof.challenge, at);
    Object.assign(this.#proof, { id: event.id, tries: this.#proof.tries + 1 });
    this.#send("AUTH", event);
  }

  // A proof must be dated within a minute, so each clock is tried. The relay may serve us anyway.
  #disproved() {
    this.#proof.id = null;
    this.#clock += 1;
    if (this.#proof.tries < this.table.clocks().length) this.#prove();
  }

  // Until now it may have served nothing, without saying so.
  #proved() {
    Object.assign(this.#proof, { id: null, isAccepted: true });
    if (this.#sending && !this.#timers.has("echo")) {
      this.#cancel("ok");
      this.#sending = null;
    }
    this.#subscribe();
  }

  #rest(from, reason) {
    const { times } = this.#rests[from];
    const isTooFast = WANTS_PATIENCE.test(reason);
    let wait = waitFor(isTooFast ? TOO_FAST : REFUSED, times);
    if (isTooFast && this.table.isCarried(this)) wait = Math.max(wait, about(UNHURRIED_MS));
    if (IS_FOR_GOOD.test(reason) && !isTooFast) wait = GIVEN_UP_MS;
    else if (!isTooFast) this.table.checkClock();
    this.#rests[from] = {
      times: times + 1,
      until: performance.now() + wait,
      state: isTooFast ? "slow" : "refusing",
      reason: reason || "It gives no reason.",
    };
  }

  // If it is, that is its state, and `then` is done when the rest is over.
  #isResting(from, then) {
    const { until, state, reason } = this.#rests[from];
    const wait = until - performance.now();
    if (wait <= 0) return false;
    this.#become(state, reason);
    this.#after(from, wait, then);
    return true;
  }

  #fail(reason) {
    this.close();
    this.#become("down", reason);
    this.#after("again", waitFor(REDIAL, this.#failures), () => this.connect());
    this.#failures += 1;
  }

  #become(state, reason = "") {
    if (state === this.state && reason === this.reason) return;
    Object.assign(this, { state, reason });
    this.table.changed();
  }

  #send(...message) {
    this.#socket.send(JSON.stringify(message));
  }

  #expect(answer) {
    this.#after(answer, DEADLINE_MS, () => this.#fail("It does not answer."));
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

function words(said, most = 200) {
  return typeof said === "string" ? said.slice(0, most) : "";
}
