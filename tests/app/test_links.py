import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.app.players import by_link, reign, scarterra, throw
from unshakable.app import carrying, envelope, links
from unshakable.app.envelope import Envelope, Summary
from unshakable.app.messages import length
from unshakable.app.pasted import find_link
from unshakable.app.reign import rolling, rounds, table, table_dice
from unshakable.app.reign.fight import Declared, Fighter
from unshakable.app.reign.links import bare
from unshakable.app.reign.setup import Setup
from unshakable.app.scarterra import rolling as scarterra_rolling
from unshakable.app.scarterra import setup as scarterra_setup
from unshakable.core.errors import Malformed, TooNew
from unshakable.games.reign.rules.wounds import COMMON_WEAPONS

SITE = "https://example.github.io/unshakable/"
names = st.text(st.characters(codec="utf-8", min_codepoint=32), min_size=1, max_size=60).filter(
    lambda name: name == name.strip()
)
faces = st.lists(st.integers(1, 10), min_size=2, max_size=10)
BLANK = Summary("", "", "", "")


@pytest.fixture
def message():
    return links.message("reign", throw(reign(), 3, 3, 7).alone, SITE)


@given(names, faces)
def test_a_roll_comes_through_whole_in_a_chat_safe_link(name, faces):
    rolled = throw(reign(name), *faces).alone
    text = links.message("reign", rolled, SITE)
    *words, link = text.split("\n")
    assert re.fullmatch(r"[0-9A-Za-z]{1,60}(-[0-9A-Za-z]{1,60})*", link.removeprefix(f"{SITE}#"))
    assert not re.search(r"[@`*_~|<>\[#]|://", "".join(words))
    opened = links.open_link(find_link(text))
    assert (opened.thing, opened.claimed.who) == (rolled, name)


@given(names, st.text(st.characters(codec="utf-8"), max_size=300))
def test_a_character_comes_through_whole(name, notes):
    record = carrying.for_link(scarterra(name).record.but(notes=notes))
    assert by_link("scarterra", record) == record


def test_the_message_states_who_what_dice_will_and_verdict():
    session = reign()
    throw(session, 1, 2, 3, stat="Body", skill="Parry", bonus=1)
    rolling.reroll(session, "craving", (7, 7, 10))
    lines = links.message("reign", session.record.shown.alone, SITE).split("\n")
    assert lines[:4] == [
        "Nui rolled Body + Parry: 2×7 success",
        "2d + 1 bonus = 3d: 1 2 3, rerolled to 7 7 10",
        "Will spent: Reroll (Craving)",
        "Dice: real dice.",
    ]


def test_even_a_crowded_roll_fits_in_200_characters():
    traits = {"stats": {"Coordination": 5}, "skills": {"Weapon": 5}}
    session = reign(
        "Nui of Uldholm", ("mission", "craving"), traits=traits, wielded=COMMON_WEAPONS[2]
    )
    session.keep(session.record.but(ignoring="mission"))
    rolling.roll(session, Setup(stat="Coordination", skill="Weapon", penalty=2, difficulty=4))
    rolling.reroll(session, "craving")
    assert len(links.fragment("reign", session.record.shown.alone)) <= 200
    session = scarterra("Scout of the Marshes")
    session.keep(session.record.but(buying=True))
    setup = scarterra_setup.Setup(attribute="Intelligence", ability="Hearth Wisdom", bonus=18)
    scarterra_rolling.roll(session, setup)
    assert len(links.fragment("scarterra", session.record.shown)) <= 200


def test_a_round_of_twelve_stays_under_2000_characters():
    session = reign()
    for n in range(12):
        name = f"{zlib.crc32(bytes(n)):x} the Guard of Uldholm 🎲"
        extra = Fighter(
            id=f"G{n}",
            name=name,
            setup=Setup(dice=10),
            weapon=COMMON_WEAPONS[n % 3],
            declared=(Declared("attack"), Declared("parry")),
        )
        rounds.save(session, "table", "Joins", table.joining(session, extra))
    table_dice.throw(session, [f"G{n}" for n in range(12)])
    round = bare(table.current(session))
    text = links.message("reign", round, SITE)
    assert length(text) < 2000
    assert links.open_link(find_link(text)).thing == round


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: text + ".",
        lambda text: f"({text})",
        lambda text: text + "?fbclid=IwAR-x_1",
        lambda text: text.replace("/#", "/?fbclid=IwAR-x_1#"),
        lambda text: text.replace("#", "%23"),
        lambda text: f"Nui #unlucky — Today\r\n{text}\r\nGood luck #u2",
        lambda text: text.rpartition("#")[2] + "\n",
        lambda text: text[:-30] + "\r\n> " + text[-30:] + "\r\nThanks",
    ],
)
def test_a_link_is_found_however_it_was_pasted(message, mangle):
    assert links.open_link(find_link(mangle(message))).thing.throws == ((3, 3, 7),)


def test_every_cut_and_every_changed_character_is_noticed(message):
    whole = message.rpartition("#")[2].replace("-", "")
    for place in range(len(whole)):
        changed = whole[:place] + "AB"[whole[place] == "A"] + whole[place + 1 :]
        for broken in (whole[:place], changed):
            with pytest.raises(Malformed, match="cut short or was altered"):
                links.open_link(broken)


def test_the_verdict_is_worked_out_afresh():
    body = throw(reign(), 1, 2, 3).alone.model_dump_json().encode()
    opened = links.open_link(
        envelope.seal(Envelope(0x11, Summary("Nui", "3d", "123", "3×10 success"), body))
    )
    assert (opened.claimed.verdict, opened.summary.verdict) == ("3×10 success", "No set, failure")


def test_more_dice_than_the_pool_is_impossible():
    body = throw(reign(), 1, 2, 3).alone.model_dump_json().replace('"123"', '"1233"')
    with pytest.raises(Malformed, match="this pool throws 3 dice"):
        links.open_link(envelope.seal(Envelope(0x11, BLANK, body.encode())))


def test_a_newer_version_or_kind_says_so(monkeypatch):
    unknown_kind = envelope.seal(Envelope(0x1F, BLANK, b"{}"))
    with monkeypatch.context() as later:
        later.setattr(envelope, "VERSION", 2)
        newer = envelope.seal(Envelope(0x11, BLANK, b"{}"))
    for fragment in (unknown_kind, newer):
        with pytest.raises(TooNew):
            links.open_link(fragment)


def test_a_link_is_refused_before_it_is_decoded_or_inflated_past_the_limits(monkeypatch):
    with pytest.raises(Malformed, match="too long"):
        links.open_link("u" + "z" * 5_000_000)
    with monkeypatch.context() as lax:
        lax.setattr(envelope, "BODY_LIMIT", 10**9)
        bomb = envelope.seal(Envelope(0x11, BLANK, b" " * 10_000_000))
    with pytest.raises(Malformed, match="holds more"):
        links.open_link(bomb)


@given(st.text() | st.from_regex(r"#u[0-9A-Za-z-]{0,200}", fullmatch=True))
def test_any_text_is_refused_clearly(text):
    with pytest.raises(Malformed, match="link"):
        links.open_link(find_link(text))


@given(st.integers(0, 255) | st.sampled_from([0x11, 0x12, 0x21, 0x24]), st.binary())
def test_any_bytes_in_a_sound_envelope_are_refused_clearly(kind, body):
    with pytest.raises(Malformed, match="link"):
        links.open_link(envelope.seal(Envelope(kind, BLANK, body)))
