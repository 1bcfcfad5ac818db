from fractions import Fraction

import pytest

from unshakable.core.words import percent
from unshakable.games.registry import GAMES
from unshakable.storage.session import Session
from unshakable.storage.store import InMemory


def test_each_draw_is_exactly_one_face():
    draws = iter(range(10))
    session = Session(InMemory(), GAMES, lambda sides: next(draws) % sides)
    with session.drafting():
        assert session.throw(10) == tuple(range(1, 11))


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1/100000", "<1%"),
        ("62/125", "50%"),
        ("1561933/1562500", ">99%"),
        ("1", "100%"),
    ],
)
def test_only_the_impossible_is_0_and_only_the_certain_100(chance, shown):
    assert percent(Fraction(chance)) == shown
