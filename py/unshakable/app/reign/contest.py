"""A contest against one opponent, whose sets are tapped in or arrive in a link."""

from unshakable.app.reign.character import Answering, Character, Shown, Stance
from unshakable.app.reign.fight import Declared, Fighter, Round, must_be_open, outcome
from unshakable.app.reign.rolled import Rolled, Typed
from unshakable.app.reign.setup import Setup
from unshakable.app.session import Note
from unshakable.app.stamp import REAL
from unshakable.core.refusal import Refused
from unshakable.games.reign.rules.giving import Kind
from unshakable.games.reign.rules.sets import Set

OPPONENT = "opponent"
_ROLES: dict[Stance, tuple[Kind, Kind]] = {
    "defend": ("parry", "attack"),
    "attack": ("attack", "parry"),
    "trade": ("attack", "attack"),
    "width": ("other", "other"),
    "height": ("other", "other"),
}


def is_defence(what: str) -> bool:
    return "parry" in what.lower() or "dodge" in what.lower()


def is_attack(what: str) -> bool:
    return "fight" in what.lower() or "weapon" in what.lower()


def current(character: Character, shown: Shown | None = None) -> Round:
    """The contest of a roll, with the player's dice and sheet in it."""
    shown = shown or character.shown
    if shown is None or shown.contest is None:
        raise Refused("There is no contest on show.")
    me, them = shown.contest.fighters
    me = me if shown.contest.marked else character.dressing(me)
    # Against another phone the weapon is the one that the roll was shared with.
    me = me.but(weapon=shown.weapon) if them.rolled else me
    return shown.contest.but(fighters=(me.but(rolled=shown.alone), them))


def holding(character: Character, round: Round, shown: Shown | None = None) -> Character:
    """The character with this as the contest of a roll. The player's dice are kept only once."""
    shown = shown or character.shown
    assert shown is not None
    return character.showing(shown.but(contest=round.changing(shown.id, rolled=None)))


def start(character: Character) -> Round:
    shown = character.shown
    if shown is None or shown.waiting_for:
        raise Refused("No dice have been thrown yet.", "contest")
    them = Fighter(id=OPPONENT, name="Opponent", declared=(Declared("other"),))
    stance: Stance = "attack" if is_attack(shown.what) else "defend"
    return current(character, shown.but(contest=_round(shown, them, stance)))


def answer(shown: Shown, answering: Answering, setup: Setup) -> Round:
    theirs = answering.roll
    them = Fighter(
        id=theirs.id,
        name=theirs.who or "Opponent",
        weapon=theirs.weapon,
        rolled=theirs,
        declared=(Declared("other"),),
    )
    round = _round(shown, them, answering.stance)
    if setup.skill == "Dodge" and answering.stance == "defend":
        mine = round.fighters[0].declared
        round = round.changing(shown.id, declared=(Declared("dodge"), *mine[1:]))
    return round.changing(shown.id, rolled=None)


def stance_of(round: Round) -> Stance:
    me, them = (fighter.declared[0].kind for fighter in round.fighters)
    if round.race:
        return round.race
    return "defend" if me != "attack" else "trade" if them == "attack" else "attack"


def may_change_both_sides(character: Character) -> None:
    """Once an exchange has gone out, each phone speaks only for its own side."""
    them = current(character).fighters[1]
    if them.rolled and character.shown in character.sent:
        raise Refused(f"That is for {them.name} to change, on their own phone.", "once")


def with_stance(round: Round, stance: Stance) -> Round:
    """A further action is taken to be the other half of a fight: a parry, or an attack."""
    must_be_open(round)
    me, them = round.fighters
    mine, theirs = (_kinds(*each) for each in zip(round.fighters, _ROLES[stance], strict=True))
    for fighter, other, kinds, facing in ((me, them, mine, theirs), (them, me, theirs, mine)):
        # A further parry with no attack to meet would only take the best set.
        kinds[1:] = [
            "other" if each == "parry" and "attack" not in facing else each for each in kinds[1:]
        ]
        declared = [(each, other.id if each == "attack" else None) for each in kinds]
        round = round.changing(fighter.id, declared=declared)
    return round.but(race=stance if stance in ("width", "height") else None, choices={})


def must_be_tapped_in(round: Round) -> None:
    if (them := round.fighters[1]).rolled:
        raise Refused(f"{them.name}'s dice came in a link, and stand as they are.", "contest")


def with_their_sets(round: Round, sets: tuple[Set, ...]) -> Round:
    must_be_open(round)
    must_be_tapped_in(round)
    them = round.fighters[1]
    faces = tuple(each.height for each in sets for _ in range(each.width))
    return round.changing(them.id, typed=Typed(id=OPPONENT).thrown(faces, REAL))


def remarked(character: Character, before: Round) -> tuple[Character, Note]:
    """Damage already marked follows the new outcome, unless the boxes have changed since."""
    if character.wounds != outcome(before).wounds[0]:
        return character, Note("note", "Its damage was marked before. Check your wounds")
    wounds = outcome(current(character)).wounds[0]
    return character.but(wounds=wounds), Note("wound", "Your wounds now follow this outcome")


def _kinds(fighter: Fighter, first: Kind) -> list[str]:
    actions = fighter.rolled.roll.attempt.actions if fighter.rolled else 1
    second = {"attack": "parry", "parry": "attack"}.get(first, "other")
    return [first, second, *["other"] * actions][:actions]


def _round(shown: Shown, them: Fighter, stance: Stance) -> Round:
    mine: Rolled = shown.alone
    me = Fighter(id=shown.id, name=shown.who, stored=True, rolled=mine, declared=them.declared)
    first = them.rolled or mine
    round = Round(id=shown.id, fighters=(me, them), ties=first.ties, split=first.roll.split)
    return with_stance(round, stance)
