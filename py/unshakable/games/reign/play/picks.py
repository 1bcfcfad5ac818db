"""Picking the traits of a REIGN roll."""

from unshakable.core.frozen import narrow
from unshakable.core.setup import Setup
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.setup import ReignSetup
from unshakable.games.reign.rules.traits import Stat
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import setups


@step
def pick_stat(session: Session, stat: Stat) -> None:
    setups.pick(session, stat, lambda lit: lit.changing("stat", stat))


@step
def pick_skill(session: Session, skill: str) -> None:
    """A Skill brings its own Stat, unless another is lit. A second tap lets it go."""
    home = narrow(ReignCharacter, session.character()).traits.home

    def with_it(setup: Setup) -> Setup:
        lit = narrow(ReignSetup, setup)
        if skill == lit.skill:
            return lit.changing("skill", "")
        is_picked = lit.stat and lit.stat != home(lit.skill)
        return lit.changing("skill", skill).changing("stat", lit.stat if is_picked else home(skill))

    setups.pick(session, skill, with_it)
