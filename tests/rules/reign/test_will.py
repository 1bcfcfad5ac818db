import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.will import PASSIONS, Passion

NUI = (Passion(kind="mission", text="Find the Line"), Passion(kind="craving", text="Wine"))


def test_a_new_passion_starts_empty():
    assert will.reword((), "duty", "My sister") == (Passion(kind="duty", text="My sister"),)


def test_a_point_never_spills_into_another_slot():
    with pytest.raises(Refused, match="Craving slot is already full"):
        will.fill(will.fill(NUI, "craving"), "craving")


def test_the_player_picks_the_slot_that_pays():
    both = will.fill(will.fill(NUI, "craving"), "mission")
    assert will.payable(both) == ("mission", "craving")
    assert will.payable(will.spend(both, "mission")) == ("craving",)


def test_rewording_keeps_the_point_and_removing_loses_it():
    full = will.fill(NUI, "mission")
    reworded = will.reword(full, "mission", "Go home")
    assert will.held(reworded, "mission") == Passion(kind="mission", text="Go home", full=True)
    assert will.full_slots(will.reword(will.remove(full, "mission"), "mission", "Again")) == ()


def test_having_no_passions_is_told_apart_from_having_no_will():
    assert why_not(will.payable, ()).reason == "No Passions, so no Will."
    assert why_not(will.payable, NUI).reason == "No Will left."


def test_at_most_one_passion_of_each_kind():
    with pytest.raises(ValidationError, match="at most one"):
        ReignCharacter.blank("reign", "A", passions=[{"kind": "duty"}, {"kind": "duty"}])


@pytest.mark.parametrize("text", ["two\nlines", "x" * 121])
def test_a_passion_is_one_short_line(text):
    with pytest.raises(ValidationError):
        will.reword((), "duty", text)


verbs = st.sampled_from(["fill", "spend", "reword", "remove"])


@given(st.lists(st.tuples(verbs, st.sampled_from(PASSIONS)), max_size=30))
def test_will_is_three_separate_slots(steps):
    passions, slots = (), {}
    for verb, kind in steps:
        if verb == "reword":
            passions = will.reword(passions, kind, "new")
            slots.setdefault(kind, False)
        elif verb == "remove":
            passions = will.remove(passions, kind)
            slots.pop(kind, None)
        elif slots.get(kind) is (verb == "spend"):
            passions = getattr(will, verb)(passions, kind)
            slots[kind] = verb == "fill"
        else:
            assert why_not(getattr(will, verb), passions, kind)
        assert [(p.kind, p.full) for p in passions] == [
            (k, slots[k]) for k in PASSIONS if k in slots
        ]
