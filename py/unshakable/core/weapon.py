"""A weapon, in what the games have in common. Each adds what it does."""

from unshakable.core.frozen import Frozen, Name


class BaseWeapon(Frozen):
    name: Name
