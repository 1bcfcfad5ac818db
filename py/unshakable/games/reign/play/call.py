"""The GM's call for a REIGN roll."""

from typing import final

from unshakable.core.call import Call
from unshakable.core.frozen import Id, narrow
from unshakable.core.roll import Roll
from unshakable.core.words import signed
from unshakable.games.reign.play.roll import ReignRoll, verdict
from unshakable.games.reign.play.setup import ReignSetup


@final
class ReignCall(Call):
    setup: ReignSetup
    resisted_with: ReignSetup | None = None
    opposing: ReignRoll | None = None
    replies: dict[Id, ReignRoll] = {}

    @property
    def wanted(self) -> str:
        setup = self.setup
        asked = setup.title if setup.traits else "your pool"
        if setup.difficulty > 1:
            asked += f", Difficulty {setup.difficulty}"
        return asked + (f", at −{setup.penalty}d" if setup.penalty else "")

    def departures(self, reply: Roll) -> list[str]:
        roll, found = narrow(ReignRoll, reply), []
        tried, called = roll.dice.attempt, self.setup
        if tried.difficulty != called.difficulty:
            fair = verdict(roll.dice.but(attempt=tried.but(difficulty=called.difficulty)))
            found.append(
                f"Rolled at Difficulty {tried.difficulty}. At {called.difficulty}: {fair}."
            )
        tried = roll.called_from or tried
        if (ruling := tried.bonus - tried.penalty) > -called.penalty:
            instead = f"not −{called.penalty}d" if called.penalty else "which was not called for"
            found.append(f"Rolled at {signed(ruling)}d, {instead}.")
        return found
