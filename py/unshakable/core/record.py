"""What every stored thing has in common."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Self

from unshakable.core.frozen import Frozen, Home, Id


class Record(Frozen):
    @property
    @abstractmethod
    def key(self) -> str: ...

    @property
    def owner(self) -> str:
        """Whose it is, for Undo to say."""
        return ""

    @property
    def was_shared(self) -> bool:
        """Whether other phones hold a copy, and so must hear of an Undo."""
        return False

    @property
    def how_they_stand(self) -> dict[str, tuple[str, ...]]:
        """Each one's condition, marks and points, by name, for Undo to say which it changed."""
        return {}

    def undone(self, earlier: Self | None, void: Collection[str]) -> Self | None:
        """What Undo leaves in its place. `void` are the rolls that must not come back."""
        return earlier


class InCampaign(Record):
    """`home` is the campaign that it is kept in on this phone. Blank is its game's first."""

    game: Id
    home: Home = ""

    @property
    def named_campaign(self) -> str:
        """The group that it belongs to, as every phone knows it. That need not be its home's."""
        return ""
