"""Players who tap anything that their screens offer, and pass each other the links."""

import json
from collections import defaultdict
from random import Random

from tests.phone import Phone
from unshakable.core.kinds import (
    AWARD,
    CALL,
    CHARACTER,
    CHARACTERS_WITH_A_WITNESS,
    ENCOUNTER,
    ENCOUNTERS_IN_USE,
    ENCOUNTERS_WITH_A_WITNESS,
    EXTRA,
    RUNNING_FIGHTS,
    UNANSWERED_CALLS,
)
from unshakable.games.registry import GAMES
from unshakable.readers.links import find_links
from unshakable.shell import frame
from unshakable.shell.tab import Tab
from unshakable.storage import damage
from unshakable.storage.history import MOST_STEPS
from unshakable.storage.session import Session
from unshakable.storage.store import InMemory
from unshakable.table import links

TYPED = ["Bif", "Guard", "<b>Ada</b> 🎲", "", "3 3 7 0", "2x10", "1 1", "4,4,4,9,2", "2", "-1"]
SCREENS = ["roll", "roll", "roll", "fight", "fight", "fight", "table", "wounds", "log", "details"]
# These lead away from play, or end it.
SELDOM = ("menu", "characters", "new", "delete", "explain", "switch", "end", "leave", "close")
# A sheet that is brought in takes the place of the one that the Log accounted for.
UNLOGGED = "imports.bring_in"


def player(game, name, seed, storage=None):
    phone = Phone(storage, seed)
    if game == "reign":
        sheet = "Body 3, Coordination 3, Fight 2, Parry 2, Dodge 1"
        return phone.make_reign(name, sheet, full=["duty", "craving"], duty="Home", craving="Wine")
    return phone.make_scarterra(name, 5, "Dexterity 3, Strength 3, Stamina 2, Melee 3, Dodge 2")


class Group:
    """Each move is a number. `trail` tells in words what the moves came to."""

    def __init__(self, game, fighting=False, storage=InMemory):
        names = ["Bif", "Ned"]
        self.phones = [player(game, name, seed, storage()) for seed, name in enumerate(names)]
        self.phone = self.phones[0]
        self.chat, self.trail, self.tapped = [], [], set()
        if fighting:
            host, guest = self.phones
            host.open("#/fight")
            host.tap("Add fighters", "Add Bif")
            host.write("Name", "Guard")
            host.tap("Add the extra", "Done")
            guest.open(host.share())
            guest.tap("Join as Ned")

    def move(self, number):
        random = Random(number)
        luck = random.random()
        if luck < 0.1:
            self.phone = random.choice(self.phones)
        phone, before = self.phone, unlogged_points(self.phone)
        if luck < 0.06 and self.chat:
            back = random.randint(1, min(3, len(self.chat)))
            self._do(f"opens message {len(self.chat) - back}", phone.open, self.chat[-back])
        elif luck < 0.12:
            self._visit("#/" + random.choice(SCREENS))
        elif luck < 0.16 and (hrefs := [each["href"] for each in phone.page.front.all("a")]):
            self._visit(random.choice([each for each in hrefs if each[0] == "#"] or ["#/"]))
        elif luck < 0.17:
            self._do("reloads", phone.reload)
        elif UNLOGGED in self._tap(random):
            before = {}
        _audit(phone, before)
        ids = [each["id"] for each in phone.page.root.all() if each["id"]]
        assert len(ids) == len(set(ids)), f"two elements have one id: {ids}"
        self._pass_on(phone)

    def press(self, element):
        (self.phone.choose if element.tag == "option" else self.phone.press)(element)

    def undo_everything(self, phone):
        """Returns how many taps it took."""
        self.phone, before = phone, unlogged_points(phone)
        self._visit("#/table")
        for taps in range(MOST_STEPS + 1):
            if (undo := phone.button("Undo")).refused:
                return taps
            is_final = undo["data-note"].startswith("Final")
            self._do(f"undoes {undo['data-note']}", phone.press, undo)
            if phone.tab.question:
                phone.tap("Take it back")
            assert phone.said.startswith("Undone") or is_final, phone.said
            _audit(phone, before)
        raise AssertionError("Undo does not end")

    def check(self):
        for phone in self.phones:
            check_against_a_fresh_start(phone)

    def _visit(self, fragment):
        self._do(f"visits {fragment}", self.phone.open, fragment)

    def _do(self, words, function, *arguments):
        self.trail.append(f"Phone {self.phones.index(self.phone)} {words}")
        function(*arguments)

    def _tap(self, random):
        phone = self.phone
        for field in phone.page.front.all("input", "textarea"):
            if field["name"] and random.random() < (0.08 if field["data-live"] else 0.4):
                text = random.choice(["", "on"] if field["type"] == "checkbox" else TYPED)
                self._do(f"types {text!r} in {field['name']}", phone.type_in, field, text)
                if field["data-live"]:
                    return ""
        # By kind first, so that a long row of dots does not crowd out the one Roll button.
        kinds = defaultdict(list)
        for each in phone.page.front.all():
            if (
                do := each["data-do"]
                or each["data-submit"]
                or (each.tag == "option" and each["value"])
            ):
                kinds[kind_of(do)].append((each, do))
        weights = [_weight(kind, kinds[kind][0][0]) for kind in kinds]
        (kind,) = random.choices(list(kinds), weights)
        element, do = random.choice(kinds[kind])
        self.tapped.add(kind)
        self._do(f"taps {element.name[:40]!r} {do[:100]}", self.press, element)
        return do

    def _pass_on(self, phone):
        for message in (each for each in phone.device.sent if "#u" in each):
            (link,) = find_links(message)
            assert not links.open_link(GAMES, link).false_claim, message
            self.chat.append(message)
        phone.device.sent.clear()


def unlogged_points(phone):
    """What each character holds beyond the sum of their Log, which play must never change."""
    session = phone.session
    return {
        each.id: each.points
        - sum(e.points for e in session.journal(each.id).entries() if not e.undone)
        for each in session.characters()
    }


def check_against_a_fresh_start(phone):
    """All that the tab holds was saved, and nothing that it has cached is out of date."""
    tab = phone.tab
    session = Session(InMemory(phone.storage), GAMES, now=lambda: phone.clock)
    assert damage.unreadable(session) == []
    assert session.phone == phone.session.phone
    for kind in (CHARACTER, EXTRA, ENCOUNTER, CALL, AWARD):
        assert session.every(kind) == phone.session.every(kind)
    for query in (
        CHARACTERS_WITH_A_WITNESS,
        ENCOUNTERS_WITH_A_WITNESS,
        RUNNING_FIGHTS,
        ENCOUNTERS_IN_USE,
        UNANSWERED_CALLS,
    ):
        assert session.every(query) == session.every(query.mentioning("")), "a clue hides a match"
    fresh = Tab(session, GAMES.screens, phone.device)
    assert frame.first_screen(tab) == frame.first_screen(fresh), "the kept screen is stale"
    kept = ("session", "controls", "seats")
    fresh.__dict__ |= {k: v for k, v in vars(tab).items() if k not in kept}
    assert frame.page(tab) == frame.page(fresh), "the page is stale"
    for each in session.characters():
        assert not {*each.rolls} & {*each.voided}, "a void roll is still held"


def _audit(phone, before):
    after = unlogged_points(phone)
    assert all(after.get(who, n) == n for who, n in before.items()), "the Log misses a point"


def kind_of(do):
    name, *arguments = json.loads(do)
    if name.endswith("actions.finish"):
        return kind_of(arguments[0])
    return f"{name}.{arguments[0]}" if name.endswith(("actions.show", "actions.enter")) else name


def _weight(kind, element):
    if kind.rpartition(".")[2] in SELDOM:
        return 0.3 if kind.endswith("close") else 0.1
    return 3 if "primary" in (element["class"] or "") or "share" in kind else 1
