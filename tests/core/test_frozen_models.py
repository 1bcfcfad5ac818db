"""A model is checked when it is made or changed, and again before it is stored."""

from functools import reduce

import pytest
from msgspec import ValidationError

from tests.phone import Phone
from unshakable.core.d10 import Modifier
from unshakable.core.errors import cause
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.setup import ReignSetup
from unshakable.storage.steps import transact


def test_a_model_is_checked_when_it_is_made_and_when_it_is_changed():
    with pytest.raises(ValidationError):
        ReignSetup(dice=21)
    with pytest.raises(ValidationError):
        ReignSetup().but(dice=21)
    assert ReignSetup().but(others=["Parry"]).others == ("Parry",)


@pytest.mark.parametrize(
    "change", [{"modifiers": [Modifier("Lame", -99)]}, {"notes": "half an emoji: \ud83d"}]
)
def test_what_could_not_be_read_back_is_never_written(change):
    phone = Phone().make_reign("Nui")
    before = dict(phone.storage)
    with pytest.raises(ValidationError):
        transact(phone.session, lambda session: session.put(phone.character.but(**change)))
    assert phone.storage == before


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ({"setup": {"dice": 99}}, "setup dice: expected a whole number up to 20"),
        ({"name": "two\nlines"}, "name: expected plain text, of the right form"),
        ({"wounds": {"marks": {"head": [9, 9]}}}, "wounds: more marks than boxes"),
    ],
)
def test_a_fault_is_named_with_its_place(sheet, said):
    with pytest.raises(ValidationError) as caught:
        ReignCharacter.blank("reign", "A", **sheet)
    assert cause(caught.value) == said


@pytest.mark.parametrize(
    "odd",
    [{None: 1}, "\ud83d", reduce(lambda inner, _: [inner], range(10**5))],
    ids=["key", "text", "depth"],
)
def test_what_json_cannot_hold_is_refused_like_any_other_fault(odd):
    with pytest.raises(ValidationError, match="garbled"):
        ReignCharacter.blank("reign", "A", pools=odd)


def test_a_field_named_as_pythons_own_is_only_unknown():
    with pytest.raises(ValidationError, match="unknown field"):
        ReignSetup(cls=1)
