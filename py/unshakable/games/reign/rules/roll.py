"""A roll: its throws, its Master Die, and the one reroll that Will can buy."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from unshakable.core.d10 import Face, Throw
from unshakable.core.frozen import Frozen
from unshakable.core.refusal import Refused
from unshakable.core.words import count
from unshakable.games.reign.rules.mobs import mob_sets
from unshakable.games.reign.rules.pool import Attempt, Pool, difficulty, pool
from unshakable.games.reign.rules.sets import Set, actions_served, passing, sets_in

_KEPT = {"expert": "Expert Die", "master": "Master Die", "called": "called shot's die"}


class Roll(Frozen):
    """`master` and `chosen` (a Height) are the player's picks; without them the best stands."""

    attempt: Attempt
    throws: Annotated[tuple[Throw, ...], Field(max_length=2)] = ()
    master: Face | None = None
    chosen: Face | None = None
    split: bool = False

    @model_validator(mode="after")
    def _throws_fit_the_pool(self) -> Self:
        dice = pool(self.attempt)
        for each in self.throws:
            _must_fit(dice, each)
        return self


def throw(roll: Roll, faces: tuple[int, ...]) -> Roll:
    """The first throw, or the reroll, which stands even if it is worse.

    Waste dice change nothing, so a player with real dice may give the sets alone.
    """
    may_reroll(roll.throws)
    _must_fit(dice := pool(roll.attempt), faces)
    if dice.kept == "master" and not faces:
        raise Refused("The Master Die pairs with any die. Enter one to pair it with.", "special")
    return roll.but(throws=(*roll.throws, faces), master=None, chosen=None)


def may_reroll(throws: Sequence[object]) -> None:
    if len(throws) == 2:
        raise Refused("Already rerolled once.", "reroll")


def kept_face(roll: Roll) -> int | None:
    """The face of the die that was not left to chance."""
    dice = pool(roll.attempt)
    if dice.kept != "master" or not roll.throws:
        return dice.fixed
    return roll.master or best_master(roll)


def faces(roll: Roll) -> tuple[int, ...]:
    """The dice that stand, with the kept die last."""
    if not roll.throws:
        return ()
    kept = kept_face(roll)
    return roll.throws[-1] if kept is None else (*roll.throws[-1], kept)


def all_sets(roll: Roll) -> tuple[Set, ...]:
    """Widest first, then highest, whether or not they reach the Difficulty."""
    return (mob_sets if roll.attempt.mob else sets_in)(faces(roll))


def good_sets(roll: Roll) -> tuple[Set, ...]:
    return passing(all_sets(roll), difficulty(roll.attempt))


def called_face(attempt: Attempt) -> int | None:
    return attempt.face if attempt.called_shot and not attempt.mob else None


def actions_done(roll: Roll) -> int:
    return _served(roll, good_sets(roll))


def succeeds(roll: Roll) -> bool:
    return actions_done(roll) >= (1 if roll.attempt.mob else roll.attempt.actions)


def chosen_set(roll: Roll) -> Set | None:
    good, called = good_sets(roll), called_face(roll.attempt)
    return max(
        good,
        key=lambda each: (each.height == roll.chosen, each.height == called, each),
        default=None,
    )


def choose(roll: Roll, height: int) -> Roll:
    if faces(roll).count(height) < 2:
        raise Refused(f"There is no set of {height}s.", "sets")
    if height < (least := difficulty(roll.attempt)):
        raise Refused(f"That set is below Difficulty {least}.", "sets")
    return roll.but(chosen=height)


def place_master(roll: Roll, face: int) -> Roll:
    if pool(roll.attempt).kept != "master" or not roll.throws:
        raise Refused("This roll has no Master Die to place.", "special")
    return roll.but(master=face, chosen=face)


def best_master(roll: Roll) -> int:
    """Serve the most actions, then widen the called shot, then make the widest, highest set."""
    thrown, called, least = roll.throws[-1], called_face(roll.attempt), difficulty(roll.attempt)

    def worth(face: int) -> tuple[int, int, tuple[Set, ...], int]:
        good = passing(sets_in((*thrown, face)), least)
        on_target = sum(each.width for each in good if each.height == called)
        return _served(roll, good), on_target, good, face

    # Only a face that was thrown can make a set. With none high enough, any face is as good.
    return max({face for face in thrown if face >= least} or {10}, key=worth)


def _served(roll: Roll, good: tuple[Set, ...]) -> int:
    if roll.attempt.mob:
        return len(good)
    return min(sum(actions_served(each.width, roll.split) for each in good), roll.attempt.actions)


def _must_fit(dice: Pool, given: Sequence[int]) -> None:
    if len(given) == dice.thrown:
        return
    wrong = f"This pool throws {count(dice.thrown, 'die', 'dice')}, not {len(given)}."
    if len(given) > dice.thrown:
        hint = f" Leave out the {_KEPT[dice.kept]}." if dice.kept else ""
        raise Refused(wrong + hint, "pool")
    # A single face may pair with the kept die. Otherwise it suggests that dice were missed.
    if not dice.kept and any(given.count(face) == 1 for face in given):
        raise Refused(f"{wrong} Enter them all, or only the sets.", "pool")
