"""The round as a pure function: the one door to it for everything above the rules.

In the order of play: declaring.py, proposing.py (with weighing.py), rerolling.py, spoil.py, then
round.py or race.py. playing.py joins them.
"""

from unshakable.games.reign.rules.declaring import (
    Declared,
    Fighter,
    Round,
    aimed,
    declaring,
    declaring_order,
)
from unshakable.games.reign.rules.playing import Played, play
from unshakable.games.reign.rules.rerolling import did_its_job, reroll_chances
from unshakable.games.reign.rules.spoil import Spoiling, must_be_open, spoiling, useful_spoils

__all__ = [
    "Declared",
    "Fighter",
    "Played",
    "Round",
    "Spoiling",
    "aimed",
    "declaring",
    "declaring_order",
    "did_its_job",
    "must_be_open",
    "play",
    "reroll_chances",
    "spoiling",
    "useful_spoils",
]
