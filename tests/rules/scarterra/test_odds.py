from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from unshakable.core.d10 import FACES
from unshakable.games.scarterra.rules.odds import odds
from unshakable.games.scarterra.rules.pool import Pool
from unshakable.games.scarterra.rules.roll import read

pytestmark = [
    pytest.mark.parametrize("bought", [False, True]),
    pytest.mark.parametrize("specialty", [None, "tens"]),
]


def test_the_odds_are_what_the_rules_give_over_every_throw(bought, specialty):
    for dice, difficulty in [*product(range(4), range(2, 11)), (4, 6)]:
        pool = Pool(dice=dice, difficulty=difficulty, bought=bought, specialty=specialty)
        results = [read(pool, faces) for faces in product(FACES, repeat=dice)]
        counted = odds(pool)
        scores = {score: ways for score, ways in enumerate(counted.ways) if ways}
        assert scores == Counter(each.successes for each in results)
        assert counted.botch == Fraction(sum(each.botch for each in results), len(results))


@pytest.mark.parametrize(("dice", "difficulty"), [(7, 2), (12, 10), (20, 6)])
def test_big_pools_agree_with_icepool(dice, difficulty, bought, specialty):
    def hits_and_ones(face):
        hits = (face >= difficulty) + (face == 10 and specialty == "tens")
        return icepool.Vector((hits, int(face == 1)))

    thrown = dice @ icepool.d10.map(hits_and_ones)
    score = thrown.map(lambda hits, ones: max(hits - ones, 0) + bought, star=True)
    botch = thrown.map(lambda hits, ones: hits == 0 and ones > 0 and not bought, star=True)
    counted = odds(Pool(dice=dice, difficulty=difficulty, bought=bought, specialty=specialty))
    assert counted.botch == botch.probability(True)
    for needed in range(2 * dice + 3):
        assert counted.of_at_least(needed) == score.probability(">=", needed)
