"""Views, and the actions that their buttons name."""

from unshakable.shell.game import OwnDialog

DAMAGE, OCCASION = OwnDialog("damage"), OwnDialog("occasion")
