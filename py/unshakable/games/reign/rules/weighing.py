"""Which of one fighter's sets does best on which action, given what each action is up against."""

from collections.abc import Iterator, Mapping, Sequence
from operator import add
from typing import NamedTuple

from unshakable.games.reign.rules.giving import DEFENCES, ActionKind, parts, urgency, without
from unshakable.games.reign.rules.goals import gets_past
from unshakable.games.reign.rules.mobs import fells
from unshakable.games.reign.rules.sets import Set

Given = tuple[Set | None, ...]
Attacks = Mapping[int | None, tuple[Set, ...]]
"""The known attacks on each fighter, widest first."""


class Task(NamedTuple):
    """One action. `target` is the fighter whom it attacks or protects.

    The player may have asked for a whole set (`wish`) or a Height (`chosen`), or `called` one.
    An attack must get past `defences`, and reach a mob's `threat`. A defence is `blind` while
    an attack that it may have to stop is still to be rolled.
    """

    kind: ActionKind
    target: int | None
    wish: Set | None = None
    chosen: int | None = None
    called: int | None = None
    defences: tuple[Set, ...] = ()
    threat: int = 0
    blind: bool = False

    def asked_for(self, dice: Set) -> bool:
        return dice == self.wish or dice.height == self.chosen


class Worth(NamedTuple):
    """What a set gains on an action. The fields are compared in order."""

    asked_for: int = 0
    successes: int = 0
    stopped: int = 0
    served: int = 0
    protection: int = 0
    called: int = 0
    attack_width: int = 0
    attack_height: int = 0


def worth(tasks: Sequence[Task], given: Given, attacks: Attacks) -> tuple[int, ...]:
    """The sum over all the actions. An attack that one defence stops is no gain to another."""
    total: tuple[int, ...] = Worth()
    left = dict(attacks)
    for task, dice in zip(tasks, given, strict=True):
        if dice:
            total = tuple(map(add, total, _worth(task, dice, left)))
    return total


def ways_to_give(tasks: Sequence[Task], sets: Sequence[Set], split: bool) -> Iterator[Given]:
    """Every way worth weighing. Actions that are alike take their sets in one order only."""
    order = sorted(range(len(tasks)), key=lambda n: (not tasks[n].wish, urgency(tasks[n].kind)))
    split = split and len(tasks) > 1
    given: list[Set | None] = [None] * len(tasks)

    def ways(turn: int, left: Sequence[Set]) -> Iterator[Given]:
        if turn == len(order) or not left:
            yield tuple(given)
            return
        action, task = order[turn], tasks[order[turn]]
        options: list[Set | None] = list(parts(left, split))
        if task.wish and task.wish in options:
            options = [task.wish]
        elif len(left) < len(order) - turn:
            options.append(None)
        if alike := [given[n] for n in order[:turn] if tasks[n] == task]:
            options = [each for each in options if (each or ()) <= (alike[-1] or ())]
        for dice in options:
            given[action] = dice
            yield from ways(turn + 1, without(left, dice) if dice else left)
        given[action] = None

    return ways(0, sets)


def _worth(task: Task, dice: Set, attacks: dict[int | None, tuple[Set, ...]]) -> Worth:
    asked, called = task.asked_for(dice), dice.width * (dice.height == task.called)
    if task.kind == "attack":
        lands = gets_past(task.defences)(dice) and fells(dice, task.threat)
        return Worth(asked, lands, 0, 1, 0, called, dice.width, dice.height)
    if task.kind not in DEFENCES:
        return Worth(asked, 1, 0, 1, 0, called)
    before = attacks.get(task.target, ())
    after = attacks[task.target] = _after_defence(before, dice)
    stopped = len(before) - len(after)
    protection = sum(each.width for each in before) - sum(each.width for each in after)
    if task.blind:
        # Against dice still to come, the widest and then highest defence is the best guess.
        protection += 10 * dice.width + dice.height
    return Worth(asked, stopped + task.blind, stopped + task.blind, 1, protection, called)


def _after_defence(attacks: Sequence[Set], defence: Set) -> tuple[Set, ...]:
    """The attacks that get through, when Gobble Dice are used as the round proposes."""
    gobble_dice, through = defence.width, []
    for attack in attacks:
        in_reach = attack.width <= defence.width and attack.height <= defence.height
        used = min(gobble_dice, attack.width - 1) if in_reach else 0
        gobble_dice -= used
        if left := attack.less(used):
            through.append(left)
    return tuple(through)
