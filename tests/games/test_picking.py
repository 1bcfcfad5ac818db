"""A roll is what was picked for it, in whatever order, and nothing that an earlier one left."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.cast import nui, odds, pick, scout, set_points, shortcuts, wound
from tests.games.scarterra import arena
from tests.phone import Phone
from unshakable.storage.store import InMemory

LISTLESS = "Listless: no spell can be cast."
KINDS = ("Reflexive", "Pick Willpower")
TERMS = ("Difficulty: more", "Difficulty: less")


def listless():
    """Her wounds cost 2 dice."""
    phone = scout()
    wound(phone, 6)
    set_points(phone, 0)
    return phone


def make(phone, picks):
    for each in picks:
        if each in (*KINDS, *TERMS, "Roll", "Cast"):
            phone.press(phone.button(each))
        else:
            pick(phone, each)
    return phone


@cache
def stored(game):
    return dict((listless() if game == "Scarterra" else nui()).storage)


def after(game, earlier, picks):
    return odds(make(Phone(InMemory(stored(game))), [*earlier, "Roll", *picks]))


def some_of(*groups):
    """At most one of each, since of two Attributes the later must win."""
    chosen = st.tuples(*(st.sampled_from([None, *each]) for each in groups))
    return chosen.map(lambda picks: [each for each in picks if each])


PICKS = {
    "Scarterra": some_of(
        ["Dexterity 4", "Intelligence 3"],
        ["Melee 3", "Spellcraft 2", "Fire Magic 4"],
    )
    | some_of(["Pick Willpower"], ["Wits 2", "Stamina 3"]),
    "REIGN": some_of(["Body 3", "Charm 3"], ["Parry 2", "Plead 1", "Dodge 1"]),
}


@pytest.mark.parametrize("game", PICKS)
@given(data=st.data())
def test_any_order_of_the_same_picks_gives_the_same_pool_or_refusal(game, data):
    earlier, picks = data.draw(PICKS[game]), data.draw(PICKS[game])
    # A roll that is refused has not been made, so its picks would still count.
    if Phone.button(make(Phone(InMemory(stored(game))), earlier), "Roll").refused:
        earlier = []
    picks += data.draw(some_of(TERMS[:1]))
    shuffled = data.draw(st.permutations(picks))
    assert after(game, earlier, picks) == after(game, earlier, shuffled)


@pytest.mark.parametrize(
    "picks",
    [
        ["Reflexive", "Roll", "Intelligence 3", "Fire Magic 4"],
        ["Intelligence 3", "Fire Magic 4"],
        ["Reflexive", "Fire Magic 4"],
    ],
)
def test_a_listless_caster_cannot_cast(picks):
    assert make(listless(), picks).refusal("Roll") == LISTLESS


@pytest.mark.parametrize("first", [["Reflexive", "Roll"], ["Pick Willpower", "Roll"]])
def test_a_sword_blow_loses_its_wound_dice_whatever_came_before(first):
    phone = make(listless(), [*first, "Dexterity 4", "Melee 3"])
    assert "= 5 dice, difficulty 7" in odds(phone)


def test_a_shortcut_cannot_cast_either():
    phone = make(scout(), ["Intelligence 3", "Fire Magic 4", "Roll"])
    set_points(phone, 0)
    phone.tap(shortcuts(phone)[0].partition(" +")[0])
    assert (phone.said, phone.character.last_number) == (LISTLESS, 1)


def test_nor_can_an_attack_with_a_school():
    gm = arena.one_phone(listless())
    gm.tap("Scout", "Set up")
    gm.pick("Attack: Ability", "Fire Magic")
    gm.tap("Done")
    assert gm.refusal("Attack") == LISTLESS


def test_a_ruling_and_a_difficulty_stay_for_the_same_roll_and_no_other():
    phone = make(scout(), ["Dexterity 4", "Melee 3"])
    phone.step_to("Difficulty", 8)
    phone.tap("Dice: less", "Roll")
    assert "= 6 dice, difficulty 8" in odds(phone)
    assert odds(make(phone, ["Pick Willpower"])).startswith("Willpower: 5 dice, difficulty 6")


def test_the_skill_of_the_last_roll_is_picked_again_and_then_let_go():
    phone = make(nui(), ["Parry 2", "Roll", "Parry 2"])
    assert odds(phone).startswith("Body + Parry: 5d")
    assert odds(make(phone, ["Parry 2"])).startswith("Body: 3d")


def test_a_skill_brings_its_own_stat_unless_another_was_picked():
    assert odds(make(nui(), ["Body 3", "Parry 2", "Dodge 1"])).startswith("Coordination + Dodge")
    assert odds(make(nui(), ["Charm 3", "Parry 2", "Dodge 1"])).startswith("Charm + Dodge")
