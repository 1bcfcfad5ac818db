import assert from "node:assert/strict";
import { test } from "node:test";
import { keysOf } from "../../static/live/keys.js";
import { seals } from "../../static/live/seals.js";
import { allowance, Relay, SECRET, table } from "./relays.mjs";

const TOO_FAST = "rate-limited: you are noting too much";
const limited = (size, aMinute, reason = TOO_FAST) => {
  let allows;
  return () => {
    allows ??= allowance(size, aMinute);
    return allows() ? "" : reason;
  };
};
const states = (phone) => phone.carrier.relays().map(([, ...rest]) => rest);

async function theyHearEachOther(world, seconds = 3) {
  const [gm, bif] = [world.phone("GM"), world.phone("BIF")];
  await world.pass(seconds);
  gm.say("a call");
  bif.say("a reply");
  await world.pass(seconds);
  assert.deepEqual([bif.latest("GM"), gm.latest("BIF")], ["a call", "a reply"]);
  assert.deepEqual([gm.carrier.state(), bif.carrier.state()], ["live", "live"]);
  return [gm, bif];
}

const PROGRAMS = {
  plain: {},
  "strfry, asking for a proof": { auth: "asks", prefix: "ERROR: " },
  "one that wants a proof only to write": { auth: "writes" },
  "one that serves nothing until it has a proof": { auth: "hides", ignoresRepeats: true },
  "nostr-rs-relay": { ignoresRepeats: true },
  "nostream, with a proof": { ignoresRepeats: true, auth: "asks", refusesEvent: limited(24, 24) },
  "one that fails every proof and serves anyway": { auth: "broken" },
};
for (const [name, options] of Object.entries(PROGRAMS)) {
  test(`${name}: two phones talk, and then idle on one connection each`, async (t) => {
    const relay = new Relay(options);
    const world = table(t, [relay]);
    await theyHearEachOther(world);
    await world.pass(600);
    assert.equal(relay.connections, 2);
    for (const socket of relay.sockets) assert.equal(socket.subscriptions.size, 1);
  });
}

for (const clocks of [
  { ahead: 3600 },
  { ahead: -3600 },
  { stale: 300 },
  { ahead: 3600, stale: 300 },
]) {
  test(`a proof is dated within a minute, with ${JSON.stringify(clocks)}`, async (t) => {
    const relay = new Relay(PROGRAMS["strfry, asking for a proof"]);
    await theyHearEachOther(table(t, [relay], clocks));
    assert.equal(relay.connections, 2);
  });
}

test("a bulletin of the largest size fits in strfry's 64 KiB", async (t) => {
  const world = table(t, [new Relay()]);
  const [gm, bif] = await theyHearEachOther(world);
  gm.say("x".repeat(44_000));
  await world.pass(3);
  assert.equal(bif.latest("GM").length, 44_000);
});

test("five idle phones use well under khatru's 20 questions a minute", async (t) => {
  const relay = new Relay({ refusesReq: limited(20, 20) });
  const world = table(t, [relay]);
  const phones = ["A", "B", "C", "D", "E"].map(world.phone);
  await world.pass(600);
  assert.ok(relay.count("REQ") < 8 * 10, `${relay.count("REQ")} in ten minutes`);
  assert.deepEqual(
    [relay.connections, ...new Set(phones.map((e) => e.carrier.state()))],
    [5, "live"],
  );
});

test("khatru's two events in three minutes are waited for, with fewer and fewer tries", async (t) => {
  const relay = new Relay({ refusesEvent: limited(10, 2 / 3) });
  const world = table(t, [relay]);
  const [gm, bif] = await theyHearEachOther(world);
  for (let n = 1; n <= 10; n += 1) {
    gm.say(`change ${n}`);
    await world.pass(2);
  }
  assert.deepEqual(states(gm), [["slow", TOO_FAST]]);
  await world.pass(120);
  assert.equal(bif.latest("GM"), "change 10");
  assert.ok(relay.count("EVENT") < 35 && relay.connections === 2, `${relay.count("EVENT")} events`);
});

for (const reason of ["banned: you are not welcome", "Policy violated", "pow: 28 bits needed"]) {
  test(`a phone that is told “${reason}” goes on listening, and slows down`, async (t) => {
    const relay = new Relay();
    const world = table(t, [relay]);
    const [gm, bif] = await theyHearEachOther(world);
    const gms = JSON.stringify([
      "EVENT",
      "any",
      keysOf(SECRET).seal("GM0000000000", 1_800_000_100, { revision: 9, text: "later" }),
    ]);
    gm.carrier.stop();
    relay.refusesEvent = () => reason;
    const before = relay.count("EVENT");
    for (let n = 0; n < 60; n += 1) {
      bif.say(`change ${n}`);
      await world.pass(5);
      world.comeBack();
      await world.pass(5);
    }
    relay.push(gms);
    await world.pass(1);
    assert.equal(bif.latest("GM"), "later");
    assert.ok(relay.count("EVENT") - before <= (reason.startsWith("pow") ? 1 : 6));
    assert.deepEqual([bif.carrier.state(), states(bif)], ["down", [["refusing", reason]]]);
  });
}

for (const options of [{ refusesReq: () => "members only" }, { auth: "asks" }]) {
  test(`a relay that will not be read is left alone: ${Object.keys(options)[0]}`, async (t) => {
    const relay = new Relay(options);
    if (options.auth) relay.refusesReq = () => "auth-required: still";
    const world = table(t, [relay]);
    const bif = world.phone("BIF");
    for (let n = 0; n < 60; n += 1) {
      await world.pass(10);
      world.comeBack();
    }
    assert.ok(relay.connections <= 6, `${relay.connections} connections`);
    assert.equal(states(bif)[0][0], "refusing");
  });
}

test("a relay that says OK and keeps nothing is not live", async (t) => {
  const relay = new Relay({ keeps: false });
  const world = table(t, [relay]);
  const bif = world.phone("BIF");
  await world.pass(600);
  assert.equal(bif.carrier.state(), "down");
  assert.ok(relay.count("EVENT") <= 6 && relay.connections === 1);
});

test("one that does not echo to the sender still counts, by its replay", async (t) => {
  await theyHearEachOther(table(t, [new Relay({ echoes: false })]), 10);
});

test("news outlasts relays that go down, forget, or fall silent", async (t) => {
  const [one, other] = [new Relay(), new Relay()];
  const world = table(t, [one, other]);
  const [gm, bif] = await theyHearEachOther(world);
  for (const relay of [one, other]) {
    relay.isUp = false;
    for (const socket of relay.sockets) socket.onclose();
  }
  bif.say("while they were down");
  await world.pass(5);
  assert.deepEqual(states(bif)[0], ["down", "It cannot be reached."]);
  other.events.clear();
  other.isUp = true;
  await world.pass(25);
  assert.equal(gm.latest("BIF"), "while they were down");

  for (const socket of other.sockets) socket.isSilent = true;
  bif.say("into the silence");
  await world.pass(75);
  assert.equal(gm.latest("BIF"), "into the silence");
});

test("forged and garbled messages are dropped, and a flood is cut off", async (t) => {
  const relay = new Relay();
  const world = table(t, [relay]);
  const [gm] = await theyHearEachOther(world);
  const real = keysOf(SECRET).seal("BIF000000000", 1_800_000_100, { revision: 9, text: "forged" });
  const forged = [
    { created_at: real.created_at + 60 },
    { tags: [["d", "NED000000000"]] },
    { content: `${real.content.slice(0, -8)}AAAAAAA=` },
    { content: "A".repeat(200_000) },
  ].map((change) => JSON.stringify(["EVENT", "table", { ...real, ...change }]));
  relay.push(...forged, "", "{", "null", '["EVENT"]', '["OK"]', '["EOSE"]', '["CLOSED",null]');
  await world.pass(2);
  assert.deepEqual(
    [gm.latest("BIF"), gm.latest("NED"), relay.connections],
    ["a reply", undefined, 2],
  );
  relay.push(...Array(100).fill("A".repeat(60_000)));
  await world.pass(5);
  assert.deepEqual([relay.connections, gm.carrier.state()], [4, "live"]);
});

test("each event is dated after the last, though the clock stands still or goes back", async (t) => {
  const relay = new Relay();
  const world = table(t, [relay]);
  const ahead = { revision: 0, text: "from a fast clock" };
  relay.events.set("BIF000000000", keysOf(SECRET).seal("BIF000000000", 1_800_000_600, ahead));
  await theyHearEachOther(world);
  const dates = relay.log
    .filter(({ message: [type, event] }) => type === "EVENT" && event.tags[0][1].startsWith("BIF"))
    .map(({ message }) => message[1].created_at - 1_800_000_000);
  assert.deepEqual(dates, [601, 602]);
});

// Two rounds of four players: they declare, the GM throws, they roll, they keep, and the GM goes on.
async function twoRounds(t, relays, secondsARound) {
  const world = table(t, relays);
  const [gm, ...party] = ["GM", "A", "B", "C", "D"].map(world.phone);
  await world.pass(120);
  const round = [...party, gm, ...party, ...party, gm];
  const changes = [];
  for (const phone of [...round, ...round]) {
    changes.push({ phone, revision: phone.say("a change"), at: Date.now() });
    await world.pass(secondsARound / round.length);
  }
  await world.pass(300);
  const delays = changes.map(({ phone, revision, at }) => {
    const reader = phone === gm ? party[0] : gm;
    const since = [...reader.heardAt].filter(([name]) => {
      const [from, heard] = name.split(" ");
      return from === phone.name && heard >= revision;
    });
    return (Math.min(...since.map(([, when]) => when)) - at) / 1000;
  });
  return delays.sort((a, b) => a - b);
}

test("a relay with 8 events a minute delays nothing beside a good one", async (t) => {
  const delays = await twoRounds(t, [new Relay({ refusesEvent: limited(8, 8) }), new Relay()], 30);
  assert.ok(delays.at(-1) < 2);
});

for (const [seconds, mostLate, longest] of [
  [30, 8, 50],
  [60, 5, 50],
  [90, 0, 2],
]) {
  test(`alone, it carries a round of ${seconds} seconds`, async (t) => {
    const delays = await twoRounds(t, [new Relay({ refusesEvent: limited(8, 8) })], seconds);
    const late = delays.filter((each) => each > 20).length;
    t.diagnostic(`${late} of 28 over 20 s; median ${delays[14]} s, longest ${delays.at(-1)} s`);
    assert.ok(late <= mostLate && delays.at(-1) <= longest);
  });
}

test("a secret gives the keys that it always has, so no upgrade can split a table", () => {
  const keys = keysOf(SECRET);
  assert.equal(keys.pubkey, "06a9365aa787883f7ef992ea7c90ae901807d077f129a9ffc1c20eebc50ab49a");
  const sealed = {
    created_at: 1_800_000_000,
    tags: [["d", "BIF000000000"]],
    content: "qkwYiWkO49hE7+HGxf7EBknl5ot6K+0O5kp0n38nzBDVTUTuV0qq/Ehrs8KmWgo=",
  };
  assert.equal(keys.open(sealed).text, "hello");
  assert.equal(
    seals.public(SECRET),
    "542a660cad7bfabab6ae5621ff13d9b3f2f23cb3e89b1c540cfe57f1046e4f8d",
  );
});
