"""A roll: its throws, its Master Die, and the one reroll that Will can buy."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from unshakable.core.d10 import FACES, Face, Throw
from unshakable.core.frozen import Frozen
from unshakable.core.refusal import Refused
from unshakable.games.reign.rules.pool import Attempt, pool
from unshakable.games.reign.rules.sets import Set, actions_served, passing, sets_in


class Roll(Frozen):
    """`master` and `chosen` (a Height) are the player's picks; without them the best stands."""

    attempt: Attempt
    throws: Annotated[tuple[Throw, ...], Field(max_length=2)] = ()
    master: Face | None = None
    chosen: Face | None = None
    split: bool = False

    @model_validator(mode="after")
    def _throws_fit_the_pool(self) -> Self:
        thrown = pool(self.attempt).thrown
        if any(len(each) != thrown for each in self.throws):
            raise ValueError(f"this pool throws {thrown} dice")
        return self


def throw(roll: Roll, faces: tuple[int, ...]) -> Roll:
    """The first throw, or the reroll, which stands even if it is worse."""
    may_reroll(roll.throws)
    if len(faces) != (thrown := pool(roll.attempt).thrown):
        raise Refused(f"This pool throws {thrown} dice, not {len(faces)}.", "pool")
    return roll.but(throws=(*roll.throws, faces), master=None, chosen=None)


def may_reroll(throws: Sequence[object]) -> None:
    if len(throws) == 2:
        raise Refused("Already rerolled once.", "reroll")


def kept_face(roll: Roll) -> int | None:
    """The face of the die that was not left to chance."""
    dice = pool(roll.attempt)
    if dice.kept != "master" or not roll.throws:
        return dice.fixed
    return roll.master or _best_master(roll)


def faces(roll: Roll) -> tuple[int, ...]:
    """The dice that stand, with the kept die last."""
    if not roll.throws:
        return ()
    kept = kept_face(roll)
    return roll.throws[-1] if kept is None else (*roll.throws[-1], kept)


def good_sets(roll: Roll) -> tuple[Set, ...]:
    return passing(sets_in(faces(roll)), roll.attempt.difficulty)


def actions_done(roll: Roll) -> int:
    return _served(roll, good_sets(roll))


def succeeds(roll: Roll) -> bool:
    return actions_done(roll) == roll.attempt.actions


def chosen_set(roll: Roll) -> Set | None:
    good = good_sets(roll)
    called = roll.attempt.face if roll.attempt.called_shot else None
    return max(
        good,
        key=lambda each: (each.height == roll.chosen, each.height == called, each),
        default=None,
    )


def choose(roll: Roll, height: int) -> Roll:
    if faces(roll).count(height) < 2:
        raise Refused(f"There is no set of {height}s.", "sets")
    if height < roll.attempt.difficulty:
        raise Refused(f"That set is below Difficulty {roll.attempt.difficulty}.", "sets")
    return roll.but(chosen=height)


def place_master(roll: Roll, face: int) -> Roll:
    if pool(roll.attempt).kept != "master" or not roll.throws:
        raise Refused("This roll has no Master Die to place.", "special")
    return roll.but(master=face, chosen=face)


def _served(roll: Roll, good: tuple[Set, ...]) -> int:
    return min(sum(actions_served(each.width, roll.split) for each in good), roll.attempt.actions)


def _best_master(roll: Roll) -> int:
    """Serve the most actions, then widen the called shot, then make the widest, highest set."""
    attempt, thrown = roll.attempt, roll.throws[-1]
    called = attempt.face if attempt.called_shot else None

    def worth(face: int) -> tuple[int, int, tuple[Set, ...], int]:
        good = passing(sets_in((*thrown, face)), attempt.difficulty)
        on_target = sum(each.width for each in good if each.height == called)
        return _served(roll, good), on_target, good, face

    return max(FACES, key=worth)
