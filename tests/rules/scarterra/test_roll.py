import pytest
from hypothesis import given
from hypothesis import strategies as st

from unshakable.core.d10 import Modifier
from unshakable.core.refusal import why_not
from unshakable.games.scarterra.rules.health import Health
from unshakable.games.scarterra.rules.pool import Attempt, Pool, modifiers, pool
from unshakable.games.scarterra.rules.result import Result, judge, resisted, resisted_roll, roles
from unshakable.games.scarterra.rules.roll import read
from unshakable.games.scarterra.rules.state import State
from unshakable.games.scarterra.rules.traits import Traits

FRESH = State(rating=4, points=4)
WORN = State(rating=4, points=0, fatigue=1, health=Health(lethal=6))


@pytest.mark.parametrize(
    ("faces", "result"),
    [((1, 5, 6, 8), Result(1)), ((1, 1, 7), Result(0)), ((1, 2, 5), Result(0, botch=True))],
)
def test_ones_cancel_hits_and_botch_only_with_no_hit(faces, result):
    assert read(Pool(dice=len(faces)), faces) == result


def test_the_tiers():
    named = ["", "marginal", "moderate", "complete", "exceptional", "phenomenal", "phenomenal"]
    assert [Result(n).tier for n in range(7)] == named


def test_a_resisted_roll_subtracts_but_neither_makes_nor_mends_a_botch():
    assert resisted(Result(3), 1) == Result(2)
    assert resisted(Result(1), 4) == Result(0)
    assert resisted(Result(0, botch=True), 0).botch


@pytest.mark.parametrize(
    ("kind", "dice", "difficulty"),
    [("action", 2, 7), ("reflexive", 4, 6), ("willpower", 9, 6), ("fatigue", 4, 3)],
)
def test_what_weighs_on_each_kind_of_roll(kind, dice, difficulty):
    assert pool(WORN, Attempt(kind, 5)) == Pool(kind=kind, dice=dice, difficulty=difficulty)


def test_a_spell_loses_dice_and_needs_a_point_in_hand():
    assert pool(WORN.but(points=1), Attempt("spell", 5)).dice == 2
    assert why_not(pool, WORN, Attempt("spell", 5)).rule == "listless"


def test_difficulty_stays_within_two_to_ten():
    assert pool(WORN, Attempt("action", 5, 10)).difficulty == 10
    assert pool(FRESH, Attempt("action", 5, 1)).difficulty == 2


def test_a_pool_is_cut_to_twenty_after_penalties():
    assert [pool(WORN, Attempt("action", n)).dice for n in (22, 23, 24)] == [19, 20, 20]


def test_with_no_dice_an_action_is_refused_and_a_forced_roll_fails_plainly():
    assert why_not(pool, WORN, Attempt("action", 3)).rule == "no-dice"
    empty = pool(WORN, Attempt("reflexive", 1, penalty=3))
    assert (read(empty, ()), read(empty.but(bought=True), ())) == (Result(0), Result(1))


def test_a_specialty_adds_a_die_or_by_the_option_doubles_tens():
    assert read(pool(FRESH, Attempt("action", 1, specialty="die")), (10, 10)) == Result(2)
    assert read(pool(FRESH, Attempt("action", 2, specialty="tens")), (10, 10)) == Result(4)


def test_a_throw_must_fit_the_pool():
    assert why_not(read, Pool(dice=3), (6, 6)).reason == "This pool throws 3 dice, not 2."


def test_unset_attributes_are_two_and_unset_abilities_none():
    assert Traits().pool("Wits", "Melee") == 2
    traits = Traits(attributes={"Wits": 4}, abilities={"Fire": 3}, own={"Fire": "school"})
    assert (traits.pool("Wits", "Fire"), traits.added("school")) == (7, ("Fire",))


def test_ones_cancel_the_lowest_hits():
    told = [(10, "halved"), (7, "cancelled"), (4, "miss"), (1, "one"), (1, "one")]
    assert roles((1, 7, 10, 4, 1), 6, True) == told


@given(st.lists(st.integers(1, 10), max_size=20), st.integers(2, 10), st.booleans())
def test_the_dice_on_show_add_up_and_a_point_always_adds_one(faces, difficulty, tens):
    result = judge(faces, difficulty, False, tens)
    shown = [
        {"hit": 1, "halved": 1, "double": 2}.get(r, 0) for _, r in roles(faces, difficulty, tens)
    ]
    assert sum(shown) == result.successes
    assert judge(faces, difficulty, True, tens) == Result(result.successes + 1)


def test_named_modifiers_are_lines_that_ignore_pain_does_not_lift():
    named = Modifier("One Eye", 0, difficulty=1), Modifier("Limp", -2)
    numb, attempt = FRESH.but(pain_ignored=True), Attempt("action", 5, named=named)
    assert modifiers(numb, attempt) == named
    assert pool(numb, attempt) == Pool(dice=3, difficulty=7)


def test_a_code_of_honor_eases_only_its_holders_willpower_roll_to_keep_it():
    knight, keeping = (
        FRESH.but(merits=("code of honor",)),
        Attempt("willpower", 0, keeping_code=True),
    )
    assert modifiers(knight, keeping) == (Modifier("Code of Honor", 0, difficulty=-1),)
    assert pool(knight, keeping).difficulty == 5
    assert pool(knight, keeping._replace(difficulty=2)).difficulty == 2
    assert pool(FRESH, keeping).difficulty == pool(knight, Attempt("willpower", 0)).difficulty == 6
    assert pool(knight, Attempt("action", 3, keeping_code=True)).difficulty == 6


@pytest.mark.parametrize(
    ("acting", "against", "outcome", "net"),
    [
        (Result(3), Result(1), "wins", 2),
        (Result(2), Result(2), "resisted", 0),
        (Result(0), Result(0, botch=True), "fails", 0),
        (Result(0, botch=True), Result(1), "botches", 0),
    ],
)
def test_who_wins_a_resisted_roll(acting, against, outcome, net):
    told = resisted_roll(acting, against)
    assert (told.outcome, told.net.successes, told.won) == (outcome, net, net > 0)
