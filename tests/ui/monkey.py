"""Players who tap anything that the screen offers, and pass links to each other."""

import json
from collections import defaultdict

from tests.ui.stand_in import Phone
from unshakable.app import backup, characters, links
from unshakable.app.messages import MESSAGE_LIMIT, length
from unshakable.app.pasted import find_link
from unshakable.app.reign import sheet
from unshakable.app.session import Session
from unshakable.app.store import InMemory
from unshakable.games.reign.rules.will import full_slots
from unshakable.games.scarterra.rules.state import State
from unshakable.ui import events

TYPED = ["Bif", "Ned", "<b>Ada</b> 🎲", "", "3 3 7 0", "2x10", "1 1", "4,4,4,9,2", "1 2 3 8 8"]
SCREENS = ["#/roll", "#/roll", "#/roll", "#/fight", "#/table", "#/wounds", "#/log"]
# These replace a character or edit its Will outside the journal's sums.
UNSUMMED = ("importing.", "characters.make")


def seated(game, name, seed):
    phone = Phone(seed=seed)
    sheets = {
        "reign": {
            "passions": sheet.passions({"duty": ("Home", False), "craving": ("Wine", False)})
        },
        "scarterra": {"state": State(rating=4, points=4)},
    }
    phone.session.switch(characters.create(phone.session, game, name, **sheets[game]).id)
    phone.ledger = phone.session.record.id if game == "reign" else None
    return phone


def play(random, game, steps):
    phones = [seated(game, name, seed) for seed, name in enumerate(["Bif", "Ned"])]
    chat, tapped = [], set()
    for _ in range(steps // 8):
        phone = random.choice(phones)
        if chat and random.random() < 0.4:
            phone.visit(random.choice(chat[-3:]))
        elif random.random() < 0.5:
            phone.visit(random.choice(SCREENS))
        for _ in range(8):
            tapped.add(_step(random, phone))
            chat += _sent(phone)
        _check(phone)
    return tapped


def _step(random, phone):
    page = phone.page()
    assert "Something went wrong" not in page.text, page.text
    assert "cannot be saved" not in page.text, page.text
    assert len(page.ids) == len(set(page.ids)), page.ids
    for name in page.fields:
        if random.random() < 0.5:
            phone.tab.drafts[name] = random.choice(TYPED)
    for name in page.ticks:
        phone.tab.drafts[name] = random.choice(["", "", "on"])
    # By kind first, so that a long row of dots does not crowd out the one Roll button.
    kinds = defaultdict(list)
    for action in page.actions:
        name, *arguments = json.loads(action.removeprefix("!"))
        kinds[name if name != "actions.show" else f"show {arguments[0]}"].append(action)
    if page.links and random.random() < 0.08:
        phone.visit(random.choice(page.links))
        return "visit"
    if random.random() < 0.02:
        phone.load(phone.tab.route.fragment)
        return "reload"
    rare = ("show menu", "show characters", "show new", "sheet.delete", "actions.explain")
    (kind,) = random.choices(list(kinds), [0.1 if each in rare else 1 for each in kinds])
    if kind.startswith(UNSUMMED):
        phone.ledger = None
    phone.tap(random.choice(kinds[kind]))
    return kind


def _sent(phone):
    sent, phone.device.sent = [each for each in phone.device.sent if "#u" in each], []
    for message in sent:
        opened = links.open_link(find_link(message))
        assert opened.claimed == opened.summary
        assert length(message) < MESSAGE_LIMIT
    return sent


def _check(phone):
    """A fresh start finds all that this tab holds, and the journal accounts for the Will."""
    events.look_around(phone.tab)
    fresh = Session(InMemory(phone.storage))
    assert backup.unreadable(fresh) == []
    assert fresh.saves.characters() == phone.session.saves.characters()
    for record in fresh.saves.characters():
        entries = fresh.journal(record.id).entries()
        rolls = {(each.number, each.tag) for each in entries if each.kind == "roll"}
        assert len(rolls) == len(dict(rolls)), "a roll's number was used twice"
        if record.shown:
            assert record.shown.id not in record.voided
        if record.id == phone.ledger:
            kinds = [each.kind for each in entries if not each.undone]
            will = kinds.count("gain") - kinds.count("spend")
            assert will == len(full_slots(record.passions)), entries
