"""Short ways to set up a REIGN contest."""

from unshakable.games.reign.rules import roll
from unshakable.games.reign.rules.combatants import Action, Combatant
from unshakable.games.reign.rules.declarations import Declared, Fighter, Round
from unshakable.games.reign.rules.options import Options
from unshakable.games.reign.rules.pool import Attempt
from unshakable.games.reign.rules.sets import Set
from unshakable.games.reign.rules.wounds import Weapon, Wounds

FEATHER = Weapon(name="Feather")


def dice(text):
    return Set(*map(int, text.split("x")))


def act(kind, text, target=None):
    return Action(kind, dice(text), target)


def fighter(name, *actions, weapon=FEATHER, armour=None, marks=None, mob=None):
    return Combatant(name, name, actions, weapon, armour or {}, Wounds(marks=marks or {}), mob)


def declared(text):
    """`attack Ned 2x7` is the kind, and then, if wanted, the target and the wish."""
    kind, *rest = text.split()
    wish = dice(rest.pop()) if rest and rest[-1][0].isdigit() else None
    return Declared(kind, *rest, wish=wish)


def seat(name, side, does, faces=None, *, weapon=FEATHER, marks=None, mob=None, **terms):
    """`faces` are printed as on the dice, with 0 for ten, and None is yet to roll."""
    actions = tuple(declared(each) for each in does.split(",") if each)
    picks = {pick: terms.pop(pick) for pick in ("master", "chosen") if pick in terms}
    rolled = None
    if faces is not None:
        terms = {"dice": mob.count, "mob": True} if mob else {"dice": 10, **terms}
        attempt = Attempt(actions=max(len(actions), 1), ignore_penalties=True, **terms)
        rolled = roll.Roll(attempt=attempt, throws=(faces,), **picks)
    return Fighter(name, name, side, actions, rolled, weapon, {}, Wounds(marks=marks or {}), mob)


def round_of(*fighters, ties="together", split=False, **rest):
    return Round(fighters, Options(ties=ties, split=split), **rest)
