from fractions import Fraction

from unshakable.core.d10 import Modifier
from unshakable.games.reign.rules import chances
from unshakable.games.reign.rules.pool import Attempt
from unshakable.games.reign.rules.roll import Roll

ONE_EYED = Attempt(dice=2, difficulty=5, named=(Modifier("One Eye", 0, difficulty=2),))


def test_a_named_difficulty_counts_in_every_chance():
    chart = chances.chart(ONE_EYED, False)
    assert chances.of_success(ONE_EYED, False) == Fraction(4, 100)
    assert [row[0] for row in chart.values()] == [(n, Fraction(4, 100)) for n in ("2+", "7+", "1+")]


def test_a_called_shot_must_match_its_face_and_reach_the_difficulty():
    aiming = ONE_EYED.but(dice=3, called_shot=True)
    assert [chances.of_called_shot(aiming.but(face=n)) for n in (6, 7)] == [0, Fraction(1, 10)]


def test_a_reroll_is_set_against_the_chosen_set():
    assert dict(chances.of_reroll(Roll(attempt=ONE_EYED, throws=("88",)))) == {
        "succeeds": Fraction(4, 100),
        "wider than 2": 0,
        "higher than 8": Fraction(2, 100),
    }
