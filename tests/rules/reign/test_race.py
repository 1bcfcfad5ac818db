import pytest

from tests.rules.reign.table import act, dice, fighter
from unshakable.games.reign.rules.race import race
from unshakable.games.reign.rules.wounds import Marks


@pytest.mark.parametrize(
    ("sets", "measure", "winners"),
    [
        ("3x2 2x9", "width", (0,)),
        ("3x2 2x9", "height", (1,)),
        ("2x2 2x9", "width", (1,)),
        ("3x9 2x9", "height", (0,)),
        ("2x9 2x1 2x9", "width", (0, 2)),
    ],
)
def test_the_named_measure_wins_and_the_other_breaks_a_tie(sets, measure, winners):
    runners = [fighter("", act("other", each)) for each in sets.split()]
    assert race(runners, measure).winners == winners


def test_each_runner_uses_their_best_set_for_the_measure():
    runner = fighter("Nui", act("other", "3x2"), act("spare", "2x9"))
    assert race([runner, fighter("Ned")], "height") == ((dice("2x9"), None), (0,))


def test_with_no_set_nobody_wins():
    assert race([fighter("Nui"), fighter("Ned")], "width").winners == ()


def test_a_runner_who_is_down_cannot_win():
    out_cold = fighter("Nui", act("other", "4x9"), marks={"head": Marks(shock=4)})
    assert race([out_cold, fighter("Ned", act("other", "2x1"))], "width").winners == (1,)
