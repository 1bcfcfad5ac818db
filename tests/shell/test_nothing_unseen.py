"""After any taps, a roll is what the screen showed, and equal screens throw equal rolls."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import arena
from tests.games.cast import nui, scout, set_points, wound
from tests.games.reign import arena as reign
from tests.games.scarterra import arena as scarterra
from tests.monkey import kind_of
from tests.phone import Phone
from unshakable.core.kinds import EXTRA
from unshakable.storage.store import InMemory
from unshakable.table import copies

TAPS = {
    "REIGN": ["Body 3", "Charm 3", "Fight 2", "Plead 1", "For Duty", "Dice: less", "Roll"],
    "Scarterra": [
        "Wits 2",
        "Melee 3",
        "Spellcraft 2",
        "Pick Willpower",
        "Reflexive",
        "Cast",
        "Roll",
    ],
}
SPENDS = ["Ignore penalties", "Automatic success", "Pay from Duty", "Next turn", "↻"]
TERMS = ["Difficulty: more", "Dice: more", "Clear", "Fire Magic 4", "Athletics 3"]
# What leads out of a fight, or changes who is in it.
AWAY = re.compile(r"leave|end_fight|switch|characters|menu|open_sheet|explain|share|join|take_back")


@cache
def stored(game, fighting=False):
    if game == "REIGN":
        phone = nui("duty", "craving")
    else:
        phone = scout()
        wound(phone, 4)
        set_points(phone, 2)
    if fighting:
        arena.add(phone, phone.character.name)
        (reign if game == "REIGN" else scarterra).add_extra(phone, "Guard")
    return dict(phone.storage)


def tap(phone, name):
    """On the Roll screen, or else on the sheet, if either has it."""
    for screen in ("roll", "sheet"):
        if not phone.page.dialog and phone.tab.route.screen != screen:
            phone.open(f"#/{screen}")
        if found := phone.buttons(name):
            return checked(phone, found[0])


def everything(phone):
    """Each roll on the phone with its roller's id, and everyone's points."""
    session = phone.session
    seats = [seat for each in copies.everything(session) for seat in each.encounter.seats]
    people = [*session.characters(), *session.every(EXTRA)]
    rolls = [(who.id, roll) for who in people for roll in who.rolls.values()]
    rolls += [(seat.id, roll) for seat in seats for roll in seat.rolls]
    return {roll.id: (who, roll) for who, roll in rolls}, {e.id: e.points for e in people}


def promised(phone, button):
    """The words that tell of each roll that the button is to make."""
    if button.name.startswith("Throw for"):
        rows = arena.rows(phone).values()
        return [each.rpartition(" · ")[2] for each in rows if "to roll" in each and " · " in each]
    if "throws" not in button["class"]:
        return []
    note = button["data-note"] or button.text
    if "chip" in button["class"]:
        note = [*button.all("small"), button][0].text
        return [note + " spends" * bool(button.having("class", "pip"))]
    lines = [*phone.page.front.having("class", "pool"), *phone.page.front.having("class", "wide")]
    return [note if "difficulty" in note else f"{note}, {lines[0].text}"]


def checked(phone, button):
    """Taps it. What it throws and pays must be what was written on it and beside it."""
    (had, points), promises = everything(phone), promised(phone, button)
    phone.press(button)
    has, left = everything(phone)
    new = [each for name, each in has.items() if name not in had and each[1].is_a_throw]
    if not (promises and new):
        return None
    if phone.character.game == "scarterra":
        # The app may go on to the attack's later rolls.
        step = {"Attack": "attack", "Roll": None, "Cast": None}.get(
            button.name, button.name[5:].split(" ")[0]
        )
        new = [each for each in new if "chip" in button["class"] or each[1].step == step]
    facts = [facts_of(roll, points[who] - left[who]) for who, roll in new]
    assert sorted(facts) == sorted(map(facts_in, promises)), promises
    roll = new[0][1]
    if phone.character.game == "scarterra":
        says_spell = "Cast" in button.name or "a spell" in promises[0]
        assert (roll.pool.kind == "spell") == says_spell
    return roll


def facts_of(roll, paid):
    assert paid == len(roll.spends)
    if hasattr(roll, "pool"):
        return len(roll.faces), roll.pool.difficulty, paid
    return len(roll.faces), roll.dice.attempt.difficulty, paid


def facts_in(words):
    plain, special = re.search(r"(\d+) ?d(?:ice|ie)?(\+[EM]D)?", words).groups()
    usual = "6" if re.match(r"\D*\d+ dic?e", words) else "1"
    difficulty = [*re.findall(r"[Dd]ifficulty (\d+)", words), usual][0]
    return int(plain) + bool(special), int(difficulty), int("spends" in words)


@pytest.mark.parametrize("game", TAPS)
@given(data=st.data())
def test_the_roll_screen_and_the_sheet_throw_and_pay_what_they_showed(game, data):
    phone = Phone(InMemory(stored(game)), seed=0)
    for name in data.draw(st.lists(st.sampled_from(TAPS[game] + SPENDS + TERMS), max_size=14)):
        tap(phone, name)
    phone.open("#/roll")
    tap(phone, "Roll")


@pytest.mark.parametrize("game", TAPS)
@settings(max_examples=25)
@given(data=st.data())
def test_so_does_every_button_of_a_fight(game, data):
    phone = Phone(InMemory(stored(game, fighting=True)), seed=0, fragment="#/fight")
    for _ in range(30):
        main = phone.page.dialog or next(phone.page.root.all("main"))
        found = [
            e for e in main.all("button") if e["data-do"] and not AWAY.search(kind_of(e["data-do"]))
        ]
        likely = [e for e in found if re.search("throws|spend|cover|chip", e["class"] or "")]
        checked(phone, data.draw(st.sampled_from(found + likely * 5)))


def seen(phone):
    """The coming roll on both screens, and which traits are lit."""
    phone.open("#/sheet")
    sheet = [(e.text, e.pressed) for e in next(phone.page.root.all("main")).all("button")]
    phone.open("#/roll")
    return str([sheet, phone.page.root.having("class", "pinned")[0].text, phone.will])


@pytest.mark.parametrize("game", TAPS)
def test_two_phones_that_show_the_same_go_on_to_show_and_throw_the_same(game):
    """Every run of up to four taps, but that each screen is explored from two phones at most."""
    leads_to, explored, edge, compared = {}, {}, [stored(game)], 0
    for _ in range(4):
        reached = []
        for storage in edge:
            screen = seen(phone := Phone(InMemory(storage), seed=0))
            alike = explored.setdefault(screen, [])
            if len(alike) == 2 or phone.character in alike:
                continue
            alike.append(phone.character)
            compared += len(alike) - 1
            for name in TAPS[game]:
                phone = Phone(InMemory(storage))
                roll = tap(phone, name)
                outcome = seen(phone), roll and (roll.what, roll.pool_line)
                assert leads_to.setdefault((screen, name), outcome) == outcome, name
                reached.append(dict(phone.storage))
        edge = reached
    assert compared >= 5
