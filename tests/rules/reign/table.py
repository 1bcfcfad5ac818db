"""Short ways to set up a REIGN contest."""

from unshakable.games.reign.rules.fighters import Action, Combatant
from unshakable.games.reign.rules.sets import Set
from unshakable.games.reign.rules.wounds import Weapon, Wounds

FEATHER = Weapon(name="Feather")


def dice(text):
    return Set(*map(int, text.split("x")))


def act(kind, text, target=None):
    return Action(kind, dice(text), target)


def fighter(name, *actions, weapon=FEATHER, armour=None, marks=None):
    return Combatant(name, actions, weapon, armour or {}, Wounds(marks=marks or {}))
