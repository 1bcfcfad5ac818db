"""The fight on the Table screen: who is in it, from one round to the next."""

from collections import Counter
from typing import Self

from unshakable.app.reign.character import Character
from unshakable.app.reign.fight import (
    MOST_FIGHTERS,
    Declared,
    Fighter,
    Round,
    must_be_open,
    must_be_unmarked,
    outcome,
)
from unshakable.app.saved import Saved
from unshakable.app.session import Session
from unshakable.app.stamp import Stamp
from unshakable.core.refusal import Refused
from unshakable.games.reign.rules.wounds import is_down


class Table(Saved):
    round: Round | None = None

    @property
    def key(self) -> str:
        return "table"

    def own_roll(self, roll_id: str) -> Stamp | None:
        thrown = [each.dice for each in self.round.fighters] if self.round else []
        return next((each for each in thrown if each and each.id == roll_id), None)

    def voiding(self, rolls: tuple[str, ...]) -> Self:
        table = super().voiding(rolls)
        round = self.round
        for fighter in round.fighters if round else ():
            if round and fighter.dice and fighter.dice.id in table.voided:
                round = round.changing(fighter.id, rolled=None, typed=None)
        return table.but(round=round)


def stored(session: Session) -> Table:
    return session.saves.single("table", Table)


def character_of(session: Session, fighter: Fighter) -> Character | None:
    record = session.saves.character(fighter.id) if fighter.stored else None
    return record if isinstance(record, Character) and record.status == "playing" else None


def current(session: Session) -> Round | None:
    """Until its damage is marked, a round follows the sheets and the table options."""
    round = stored(session).round
    if round is None or round.marked:
        return round
    fighters = [
        character.dressing(fighter) if (character := character_of(session, fighter)) else fighter
        for fighter in round.fighters
    ]
    options = session.phone.options
    return round.but(fighters=fighters, ties=options.ties, split=options.split)


def fighter_for(character: Character) -> Fighter:
    fighter = Fighter(id=character.id, name="", stored=True, declared=(Declared("attack"),))
    return character.dressing(fighter)


def joining(session: Session, newcomer: Fighter) -> Round:
    round = current(session)
    if round is None:
        return Round(id=session.new_id(), number=1, fighters=(newcomer,))
    must_be_unmarked(round)
    if len(round.fighters) == MOST_FIGHTERS:
        raise Refused(f"A round holds {MOST_FIGHTERS} fighters at most.")
    if any(fighter.id == newcomer.id for fighter in round.fighters):
        raise Refused(f"{newcomer.name} is already in the fight.")
    return _aimed(round.but(fighters=(*round.fighters, newcomer)))


def leaving(round: Round, fighter_id: str) -> Round | None:
    must_be_open(round)
    for fighter in round.fighters:
        involved = fighter_id in (fighter.id, *(each.target for each in fighter.declared))
        if fighter.dice and involved:
            raise Refused("This round's dice involve them. Start the next round first.", "round")
    staying = [
        fighter.but(
            declared=[
                each._replace(target=None) if each.target == fighter_id else each
                for each in fighter.declared
            ]
        )
        for fighter in round.fighters
        if fighter.id != fighter_id
    ]
    return _aimed(round.but(fighters=staying, choices={})) if staying else None


def following(round: Round, round_id: str) -> Round:
    """The same fighters and intentions, with their wounds and without their dice."""
    fighters = [
        fighter.but(
            wounds=wounds,
            declared=[each._replace(wish=None) for each in fighter.declared],
            rolled=None,
            typed=None,
            spoils=(),
        )
        for fighter, wounds in zip(round.fighters, outcome(round).wounds, strict=True)
    ]
    return _aimed(
        round.but(id=round_id, number=round.number + 1, fighters=fighters, choices={}, marked=False)
    )


def _aimed(round: Round) -> Round:
    """Propose targets, before the dice, wherever the players have not chosen one who stands."""
    attacked: Counter[str] = Counter()
    for fighter in round.fighters:
        standing = [
            each for each in round.fighters if each.id != fighter.id and not is_down(each.wounds)
        ]
        if fighter.dice or not standing:
            continue
        declared = []
        for action in fighter.declared:
            chosen = fighter.aimed and any(each.id == action.target for each in standing)
            if action.kind == "attack" and not chosen:
                foe = min(standing, key=lambda each: (*_kinship(fighter, each), attacked[each.id]))
                action = action._replace(target=foe.id)
            attacked[action.target or ""] += 1
            declared.append(action)
        round = round.changing(fighter.id, declared=declared)
    return round


def _kinship(one: Fighter, other: Fighter) -> tuple[bool, bool]:
    """Characters are taken to face extras, and Guard to stand with Guard 2."""
    mob, other_mob = (each.name.rstrip("0123456789 ") for each in (one, other))
    return one.stored == other.stored, mob == other_mob
