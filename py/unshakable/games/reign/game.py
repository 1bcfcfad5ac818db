"""REIGN, as shared code sees it. Encounters and calls are loaded when first needed."""

from typing import TYPE_CHECKING, Any

from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.rules.options import Options

if TYPE_CHECKING:
    from unshakable.core.call import Award, Call
    from unshakable.core.copy import Copy
    from unshakable.core.encounter import Encounter
    from unshakable.core.seat import Seat


class Reign:
    options = Options
    character = ReignCharacter

    @property
    def award(self) -> "type[Award]":
        from unshakable.games.reign.play.award import ReignAward

        return ReignAward

    @property
    def seat(self) -> "type[Seat]":
        from unshakable.games.reign.play.seat import ReignSeat

        return ReignSeat

    @property
    def encounter(self) -> "type[Encounter]":
        from unshakable.games.reign.play.encounter import ReignEncounter

        return ReignEncounter

    @property
    def copy(self) -> "type[Copy]":
        from unshakable.games.reign.play.encounter import ReignCopy

        return ReignCopy

    @property
    def call(self) -> "type[Call]":
        from unshakable.games.reign.play.call import ReignCall

        return ReignCall

    def upgraded(self, encounter: dict[str, Any]) -> "Encounter":
        from unshakable.games.reign.play.upgrade import upgraded

        return upgraded(encounter)
