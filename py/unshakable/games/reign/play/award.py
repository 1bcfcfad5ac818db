"""A point of Will that the GM gives for living up to a Passion."""

from typing import final

from typing_extensions import override

from unshakable.core.call import Award
from unshakable.core.character import Character
from unshakable.core.frozen import narrow
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.will import DEEDS
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.will import PassionKind


@final
class ReignAward(Award):
    passion: PassionKind

    @property
    def occasion(self) -> str:
        return DEEDS[self.passion]

    @property
    @override
    def slot(self) -> str:
        return self.passion

    def given(self, character: Character) -> ReignCharacter:
        sheet = narrow(ReignCharacter, character)
        # Otherwise it could be kept back until the slot is empty.
        if will.held(sheet.passions, self.passion).full:
            return sheet
        return sheet.but(passions=will.fill(sheet.passions, self.passion))
