"""The sets and Master Die that stand for each fighter: their own picks, or else a proposal."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from unshakable.games.reign.rules.actions import DEFENCES, give, without
from unshakable.games.reign.rules.best_sets import Attacks, Task, best_way
from unshakable.games.reign.rules.combatants import Action
from unshakable.games.reign.rules.declarations import Fighter, Round
from unshakable.games.reign.rules.mobs import mob_sets
from unshakable.games.reign.rules.pool import difficulty, pool
from unshakable.games.reign.rules.roll import best_master, called_face, faces
from unshakable.games.reign.rules.sets import Measure, Set, passing, rank, sets_in


class Hand(NamedTuple):
    """A fighter's good sets, with the Master Die, if there is one, on one face."""

    master: int | None
    sets: tuple[Set, ...]


class Proposal(NamedTuple):
    master: int | None
    actions: tuple[Action, ...]
    spare: tuple[Set, ...]


def propose(round: Round) -> list[Proposal]:
    """For a round that is already aimed. Spoil is bought later, so it plays no part."""
    places = {fighter.id: place for place, fighter in enumerate(round.fighters)}
    hands = [_hands(fighter) for fighter in round.fighters]
    declared = [
        [Action(kind, None, places.get(target or "")) for kind, target, _ in fighter.actions]
        for fighter in round.fighters
    ]
    if measure := round.race:
        return [_for_race(*each, measure) for each in zip(hands, declared, strict=True)]
    return _Table(round, hands, declared).settled()


def awaits_attack(round: Round, place: int) -> bool:
    """Whether an attack on this fighter may still be rolled, as when no foe has joined yet."""
    fighter = round.fighters[place]
    return all(each.side == fighter.side for each in round.fighters) or any(
        action.kind == "attack" and action.target == fighter.id
        for each in round.fighters
        if not each.rolled and not each.down
        for action in each.actions
    )


def _hands(fighter: Fighter) -> list[Hand]:
    """One for each face that the Master Die could usefully take, the usual proposal first."""
    roll = fighter.roll
    if roll is None or not roll.throws or fighter.down:
        return [Hand(None, ())]
    least, thrown, dice = difficulty(roll.attempt), roll.throws[-1], pool(roll.attempt)
    if fighter.mob or roll.attempt.mob:
        return [Hand(None, passing(mob_sets(faces(roll)), least))]
    if dice.kept != "master":
        return [
            Hand(None, passing(sets_in((*thrown, dice.fixed) if dice.fixed else thrown), least))
        ]
    masters = [roll.master or best_master(roll)]
    if not roll.master:
        masters += sorted({face for face in thrown if face >= least} - {*masters}, reverse=True)
    return [Hand(face, passing(sets_in((*thrown, face)), least)) for face in masters]


def _for_race(hands: Sequence[Hand], actions: Sequence[Action], measure: Measure) -> Proposal:
    def best(hand: Hand) -> tuple[int, int]:
        return max((rank(each, measure) for each in hand.sets), default=(0, 0))

    hand = max(hands, key=best)
    running = [each for each in hand.sets if rank(each, measure) == best(hand)][:1]
    given = [*running, *[None] * len(actions)][: len(actions)]
    return _proposal(hand, [Action("other", None)] * len(actions), given)


def _proposal(hand: Hand, actions: Sequence[Action], given: Sequence[Set | None]) -> Proposal:
    spare: Sequence[Set] = hand.sets
    for dice in filter(None, given):
        spare = without(spare, dice)
    served = (Action(a.kind, dice, a.target) for a, dice in zip(actions, given, strict=True))
    return Proposal(hand.master, tuple(served), tuple(spare))


class _Table:
    """Each fighter in turn picks their best sets against the others. Nobody picks twice.

    Those who only defend pick last, so an attacker allows for every set that they could choose.
    """

    def __init__(self, round: Round, hands: list[list[Hand]], declared: list[list[Action]]) -> None:
        self.round, self.hands, self.declared = round, hands, declared
        self.proposals = [self.alone(place) for place in range(len(hands))]
        self.undecided = {
            place
            for place, fighter in enumerate(round.fighters)
            if not fighter.mob and fighter.actions and hands[place][0].sets
        }

    def settled(self) -> list[Proposal]:
        def turn(place: int) -> tuple[bool, bool, str]:
            defends = [action.kind in DEFENCES for action in self.declared[place]]
            return all(defends), any(defends), self.round.fighters[place].id

        for place in sorted(self.undecided, key=turn):
            self.proposals[place] = self.best(place)
            self.undecided.remove(place)
        return self.proposals

    def alone(self, place: int) -> Proposal:
        """What a fighter would do knowing nobody else's dice."""
        fighter = self.round.fighters[place]
        hand = self.hands[place][0]
        actions = self.declared[place]
        if fighter.mob:
            dealt = [action for action, _ in zip(cycle(actions), hand.sets, strict=False)]
            return _proposal(hand, dealt, hand.sets)
        wishes = [action.wish for action in fighter.actions]
        if len(actions) == 1 and (roll := fighter.roll):
            heights = (roll.chosen, called_face(roll.attempt))
            wishes = [next((s for h in heights for s in hand.sets if s.height == h), None)]
        kinds = [action.kind for action in fighter.actions]
        return _proposal(hand, actions, give(hand.sets, kinds, wishes, self.round.options.split)[0])

    def best(self, place: int) -> Proposal:
        usual, hands = self.proposals[place], self.hands[place]
        if len(hands) == len(hands[0].sets) == len(usual.actions) == 1:
            return usual
        tasks, given = self.tasks(place), tuple(action.set for action in usual.actions)
        attacks = self.attacks_on({task.target for task in tasks if task.kind in DEFENCES})
        held = tuple(hand.sets for hand in hands)
        hand, given = best_way(tasks, held, given, attacks, self.round.options.split)
        return _proposal(hands[hand], self.declared[place], given)

    def tasks(self, place: int) -> tuple[Task, ...]:
        fighter = self.round.fighters[place]
        assert fighter.roll
        single, called = len(fighter.actions) == 1, called_face(fighter.roll.attempt)
        chosen = fighter.roll.chosen if single else None
        tasks = []
        for (kind, _, wish), action in zip(fighter.actions, self.declared[place], strict=True):
            target = action.covers(place) if kind in DEFENCES else action.target
            defences, threat, blind = tuple[Set, ...](), 0, False
            if target is not None and kind == "attack":
                mob = self.round.fighters[target].mob
                defences, threat = self.defences(target), mob.threat if mob else 0
            elif target is not None:
                blind = awaits_attack(self.round, target)
            wish = None if single else wish
            tasks.append(Task(kind, target, wish, chosen, called, defences, threat, blind))
        return tuple(tasks)

    def attacks_on(self, covered: set[int | None]) -> Attacks:
        found = (
            (dice, target)
            for proposal in self.proposals
            for kind, dice, target in proposal.actions
            if kind == "attack" and dice and target is not None and target in covered
        )
        return tuple(sorted(found, reverse=True))

    def defences(self, target: int) -> tuple[Set, ...]:
        """Every set that protects this fighter, or that its owner could still use to."""
        found: list[Set] = []
        for place, proposal in enumerate(self.proposals):
            for index, action in enumerate(proposal.actions):
                if action.kind not in DEFENCES or action.covers(place) != target:
                    continue
                if place in self.undecided:
                    found += self.open_to(place, index)
                elif action.set:
                    found.append(action.set)
        return tuple(found)

    def open_to(self, place: int, index: int) -> list[Set]:
        """The sets that one action could be given without going against the player's picks."""
        fighter, given = self.round.fighters[place], self.proposals[place].actions[index].set
        sets = [each for hand in self.hands[place] for each in hand.sets]
        if len(fighter.actions) == 1:
            chosen = fighter.roll.chosen if fighter.roll else None
            return [each for each in sets if each.height == chosen] or sets
        if given and given == fighter.actions[index].wish:
            return [given]
        others = {each.wish for n, each in enumerate(fighter.actions) if n != index}
        return [each for each in (*sets, given) if each and (each == given or each not in others)]
