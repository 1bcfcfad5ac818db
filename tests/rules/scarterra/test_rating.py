from collections import Counter

import pytest
from pydantic import ValidationError

from unshakable.core.refusal import why_not
from unshakable.games.scarterra.rules.clock import night
from unshakable.games.scarterra.rules.extras import LOTS, extra
from unshakable.games.scarterra.rules.pool import Attempt, pool
from unshakable.games.scarterra.rules.state import RATING_NAMES, State, set_points, set_rating

FIVE = State(rating=5, points=4)


def test_ratings_have_their_names():
    assert [RATING_NAMES[n] for n in (1, 5, 10)] == ["Spineless", "Certain", "Unshakable"]


@pytest.mark.parametrize(("rating", "points"), [(2, 2), (4, 4), (9, 4), (0, 0), (None, None)])
def test_lowering_the_rating_cuts_the_points_and_raising_leaves_them(rating, points):
    assert set_rating(FIVE, rating) == State(rating=rating, points=points)


def test_a_first_score_starts_full():
    assert set_rating(State(), 7).points == 7


@pytest.mark.parametrize(
    ("step", "value"), [(set_rating, 11), (set_rating, -1), (set_points, 6), (set_points, -1)]
)
def test_a_score_out_of_range_is_refused(step, value):
    assert why_not(step, FIVE, value).rule == "points"


@pytest.mark.parametrize(("rating", "points"), [(3, 4), (None, 1), (3, None)])
def test_stored_points_must_fit_the_rating(rating, points):
    with pytest.raises(ValidationError):
        State(rating=rating, points=points)


@pytest.mark.parametrize("kind", ["action", "spell", "reflexive", "willpower", "fatigue"])
def test_no_roll_is_made_in_a_coma(kind):
    assert why_not(pool, set_rating(FIVE, 0), Attempt(kind, 3)).rule == "coma"


def test_each_night_of_a_coma_counts_a_day_until_it_is_healed():
    coma = night(night(set_rating(FIVE, 0)))
    assert (coma.coma_days, coma.listless) == (2, False)
    healed = set_rating(coma, 3)
    assert (healed.coma_days, healed.listless) == (0, True)


def test_no_score_is_not_zero():
    assert pool(State(), Attempt("action", 3)).difficulty == 6
    assert pool(State(), Attempt("spell", 3)).dice == 3
    assert why_not(pool, State(), Attempt("willpower", 3)).rule == "no-score"


def ratings(kind):
    drawn = [extra(kind, lot) for lot in range(LOTS)]
    assert all(each.points == each.rating for each in drawn)
    return Counter(each.rating for each in drawn)


def test_one_ordinary_person_in_three_is_above_five_and_three_and_four_are_usual():
    drawn = ratings("ordinary")
    assert sorted(drawn) == list(range(1, 11))
    assert sum(count for rating, count in drawn.items() if rating > 5) * 3 == LOTS
    assert min(drawn[3], drawn[4]) > max(n for rating, n in drawn.items() if rating not in (3, 4))


def test_villains_are_above_five_and_creatures_have_no_score():
    assert min(ratings("villain")) == 6
    assert ratings("creature") == {None: LOTS}
    tracks = [extra(kind, 0).health.track for kind in ("villain", "ordinary", "creature")]
    assert tracks == ["important", "expendable", "expendable"]
