"""A main.py that times, in the browser, the most counting that any one tap can ask for."""

import json
from collections.abc import Callable
from functools import partial
from itertools import product
from time import perf_counter
from typing import get_args

import js

from unshakable.games.reign.rules import chances
from unshakable.games.reign.rules.pool import Attempt, Special, ignoring_penalties
from unshakable.games.scarterra.rules.odds import odds
from unshakable.games.scarterra.rules.pool import Pool


def reign(attempt: Attempt) -> None:
    """The whole chart, with and without Ignore penalties. The line asks for a part of this."""
    for each in (attempt, ignoring_penalties(attempt)):
        chances.chart(each, split=True)
    chances.of_called_shot(attempt)


def scarterra(pool: Pool) -> None:
    for each in (pool, pool.but(bought=True), pool):
        counted = odds(each)
        for successes in range(len(counted.ways)):
            counted.of_at_least(successes)


def timed(count: Callable[[], None]) -> float:
    start = perf_counter()
    count()
    return (perf_counter() - start) * 1000


attempts = [
    Attempt(dice=10, special=special, penalty=1, actions=actions, called_shot=called)
    for special, actions, called in product((None, *get_args(Special)), (1, 2, 5), (False, True))
]
pools = [Pool(dice=20, difficulty=difficulty, specialty="tens") for difficulty in range(2, 11)]
work = [*(partial(reign, each) for each in attempts), *(partial(scarterra, each) for each in pools)]
js.oddsTimes = json.dumps([timed(each) for each in work])
js.performance.mark("ready")
