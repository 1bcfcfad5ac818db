"""A model is checked when it is made or changed, and again before it is stored."""

import json
import re
from functools import reduce

import pytest
from pydantic import ValidationError

from tests.formats.mutants import mutated
from tests.phone import Phone
from tests.storage import people
from unshakable.core.card import Card
from unshakable.core.character import Counter
from unshakable.core.d10 import Modifier
from unshakable.core.errors import cause
from unshakable.core.record import Record
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.setup import ReignSetup
from unshakable.site.build import PACKAGE
from unshakable.storage.steps import transact
from unshakable.table.live.bulletin import Bulletin


def test_a_model_is_checked_when_it_is_made_and_when_it_is_changed():
    with pytest.raises(ValidationError):
        ReignSetup(dice=21)
    with pytest.raises(ValidationError):
        ReignSetup().but(dice=21)
    assert ReignSetup().but(others=["Parry"]).others == ("Parry",)


def nui():
    return ReignCharacter.blank("reign", "A")


@pytest.mark.parametrize(
    "make",
    [
        lambda: nui().but(counters=[Counter(7, "lots")]),
        lambda: Modifier("Lame", -99),
        lambda: nui().but(modifiers=[Modifier("Lame", -1)._replace(dice=-99)]),
        lambda: Bulletin(card=Card("no id!", "Ned")),
        lambda: nui().but(notes="half an emoji: \ud83d"),
        lambda: nui().but(id="A\n"),
        lambda: ReignSetup(cls=1),
    ],
)
def test_a_wrong_value_is_refused_where_it_is_made(make):
    with pytest.raises(ValidationError):
        make()


def test_a_record_of_no_kind_cannot_be_made():
    with pytest.raises(TypeError, match="abstract"):
        Record()


def test_nothing_makes_a_model_without_checking_it():
    source = "".join(e.read_text(encoding="utf-8") for e in PACKAGE.rglob("*.py"))
    assert "model_validate" in source
    assert not re.findall("model_construct|model_copy", source)


def test_what_could_not_be_read_back_is_never_written():
    phone = Phone().make_reign("Nui")
    before, spoilt = dict(phone.storage), phone.character.model_copy(update={"last_number": -1})
    with pytest.raises(ValidationError):
        transact(phone.session, lambda session: session.draft.records.update({spoilt.key: spoilt}))
    assert phone.storage == before


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        (("setup", "dice"), 99, "setup dice: input should be less than or equal to 20"),
        (("setup", "dice"), "1e1", "setup dice: input should be a valid integer"),
        (("setup", "stat"), "null", "setup stat: input should be 'Body'"),
        (("traits", "stats", "Body"), "null", "traits stats Body: input should be a valid integer"),
        (("name",), "two\nlines", "name: it has a sign that does not belong"),
        (("wounds", "marks"), {"head": [9, 9]}, "wounds: more marks than boxes"),
    ],
)
def test_a_damaged_backup_names_the_field(path, value, said):
    backup = json.loads(people.backup_of(people.bif()))
    phone = Phone()
    phone.choose_file(json.dumps(mutated(backup, ("characters", 0, "record", *path), value)))
    assert said in phone.said
    assert not phone.session.characters()


@pytest.mark.parametrize(
    "odd",
    [{None: 1}, "\ud83d", reduce(lambda inner, _: [inner], range(10**5))],
    ids=["key", "text", "depth"],
)
def test_what_json_cannot_hold_is_refused_like_any_other_fault(odd):
    with pytest.raises(ValidationError) as caught:
        ReignCharacter.blank("reign", "A", pools=odd)
    assert cause(caught.value).startswith("pools")
