"""The GM's call for a Scarterra roll."""

from typing import final

from unshakable.core.call import Call
from unshakable.core.d10 import added_difficulty
from unshakable.core.frozen import Id, narrow
from unshakable.core.roll import Roll
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.play.setup import KINDS, ScarterraSetup


@final
class ScarterraCall(Call):
    setup: ScarterraSetup
    resisted_with: ScarterraSetup | None = None
    opposing: ScarterraRoll | None = None
    replies: dict[Id, ScarterraRoll] = {}

    @property
    def wanted(self) -> str:
        setup = self.setup
        asked = setup.title if setup.traits else "your pool"
        asked += f" ({setup.kind})" if setup.kind != "action" and not setup.traits else ""
        if setup.kind == "fatigue":
            return f"a {asked}" if self.times == 1 else f"{self.times} {asked}s"
        return f"{asked} at difficulty {setup.difficulty}" + (" (lengthy)" if setup.lengthy else "")

    def departures(self, reply: Roll) -> list[str]:
        roll, found = narrow(ScarterraRoll, reply), []
        dice, called = roll.pool, self.setup
        due = min(max(called.difficulty + added_difficulty(roll.lines), 2), 10)
        if dice.difficulty != due and called.kind != "fatigue":
            fair = roll.but(pool=dice.but(difficulty=due), rescued=False).verdict
            found.append(f"Rolled at difficulty {dice.difficulty}. At {due}: {fair}.")
        bonus = sum(line.dice for line in roll.lines if line.label in ("bonus", "penalty"))
        if bonus > 0:
            found.append(f"Rolled at +{bonus}d, which was not called for.")
        if dice.kind != called.kind and roll.who:
            found.append(f"Rolled as {KINDS[dice.kind]}, not {KINDS[called.kind]}.")
        if dice.bought and called.lengthy:
            found.append("A success was bought, which a lengthy action does not allow.")
        return found
