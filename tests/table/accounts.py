"""The test's own account of a sheet, with its own wound rules. It uses none of the settling."""

from collections import Counter

SIZES = {"head": 4, "torso": 10}
WORST_FIRST = ("aggravated", "lethal", "bashing")
TRACK = 10


def reign_point(boxes, at, kind):
    size, shock, killing = SIZES.get(at, 5), f"{at} shock", f"{at} killing"
    if boxes[shock] + boxes[killing] < size:
        boxes[f"{at} {kind}"] += 1
    elif boxes[shock]:
        boxes.update({shock: -1, killing: 1})
    elif at not in SIZES:
        reign_point(boxes, "torso", kind)


def scarterra_point(boxes, kind):
    if boxes["dead"]:
        return
    if sum(boxes[each] for each in WORST_FIRST) < TRACK:
        boxes[kind] += 1
    elif boxes["bashing"]:
        boxes.update({"bashing": -1, "lethal" if kind == "bashing" else kind: 1})
    else:
        boxes["dead"] = 1


def after(boxes, blow):
    boxes = Counter(boxes)
    if blow.where in WORST_FIRST:
        for _ in range(blow.light):
            scarterra_point(boxes, blow.where)
    else:
        for kind in ["killing"] * blow.heavy + ["shock"] * blow.light:
            reign_point(boxes, blow.where, kind)
    return boxes


class Book:
    """It reads the documents on its player's phone, and is told of each edit by hand."""

    def __init__(self, name, points):
        self.name, self.points, self.boxes = name, points, Counter()
        # For each blow, what it added and still has on the sheet, and what it took off.
        self.added, self.replaced, self.over = {}, {}, set()
        # What the phone held at the last look, and each heal by the deed that Undo knows it as.
        self.held, self.heals = set(), {}
        self.loose, self.spends = {}, {}

    def read(self, character, encounters):
        standing, struck, late = {}, set(), []
        for encounter in encounters:
            seats = [seat.id for seat in encounter.seats if seat.name == self.name]
            for ledger in map(encounter.ledger, seats):
                standing |= {(encounter.id, name): blow for name, blow in ledger.standing.items()}
                struck |= {(encounter.id, name) for name in ledger.struck}
                late += [
                    ((encounter.id, name), ledger.blows[name], after)
                    for name, after in ledger.struck_after.items()
                ]
            self.spends[encounter.id] = {e for seat in seats for e in spends_of(encounter, seat)}
        # One that was never shared vanishes when it is undone, and may be dealt again.
        vanished = self.held - standing.keys() - struck
        at_once = (struck | vanished) - {name for name, _, _ in late}
        for blow in [each for each in self.added if each in at_once]:
            self._give_back(blow)
        self.over |= at_once & struck
        # One that stood while later blows fell is marked and given back in its turn.
        events = [(blow.place, name, blow) for name, blow in standing.items()]
        for name, blow, last in late:
            events += [(blow.place, name, blow), (last + 0.5, name, None)]
        for _, name, blow in sorted(events, key=lambda each: each[:2]):
            if not blow and name in self.added:
                self._give_back(name)
                self.over.add(name)
            elif blow and name not in self.added and name not in self.over:
                hurt = after(self.boxes, blow)
                self.added[name], self.replaced[name] = hurt - self.boxes, self.boxes - hurt
                self.boxes = +hurt
        self.held = set(standing)
        self.loose |= {roll.id: len(roll.spends) for roll in character.rolls.values()}
        self.loose = {name: n for name, n in self.loose.items() if name not in character.voided}

    def heal(self, box, deed):
        """A heal is taken to be of the newest blow that has such a mark."""
        blow = next((name for name in reversed(self.added) if self.added[name][box]), None)
        self.heals[deed] = box, blow, self.boxes["dead"]
        self.boxes -= Counter([box, "dead"])
        if blow:
            self.added[blow] -= Counter([box])

    def undo(self, deed):
        if deed in self.heals:
            box, blow, dead = self.heals.pop(deed)
            self.boxes += Counter({box: 1, "dead": dead})
            if blow in self.added:
                self.added[blow][box] += 1

    def _give_back(self, blow):
        missing = self.added[blow] - self.boxes
        for other, replaced in self.replaced.items():
            self.replaced[other], missing = replaced - missing, missing - replaced
        there = self.added.pop(blow) & self.boxes
        back = {box: min(n, there.total()) for box, n in self.replaced.pop(blow).items()}
        self.boxes = self.boxes - there + Counter(back)
        if self.boxes["dead"] and sum(self.boxes[each] for each in WORST_FIRST) < TRACK:
            del self.boxes["dead"]

    def points_left(self):
        return self.points - sum(self.loose.values()) - sum(map(len, self.spends.values()))


def spends_of(encounter, seat_id):
    ledger = encounter.ledger(seat_id)
    still_open = {} if encounter.closed else encounter.spends_now(seat_id)
    return {*ledger.spends.keys() - {*ledger.struck}, *still_open}
