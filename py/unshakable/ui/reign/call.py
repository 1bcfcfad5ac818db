"""The GM calls for a REIGN roll."""

from unshakable.app.reign.setup import Call, Setup
from unshakable.core import typed
from unshakable.core.frozen import LINE_LIMIT, NAME_LIMIT
from unshakable.games.reign.rules.traits import SKILLS, Traits
from unshakable.ui import forms
from unshakable.ui.actions import at_once
from unshakable.ui.parts import Dialog, button, row
from unshakable.ui.reign.more import every_skill
from unshakable.ui.sharing import share
from unshakable.ui.tab import Tab

_OTHER = "Another Skill…"


def dialog(tab: Tab) -> Dialog:
    skills = {each: each for each in [*every_skill(Traits()), _OTHER]} | {"": "None"}
    stats = {"": "Its usual"} | {stat: stat for stat in SKILLS}
    return Dialog(
        "Call for a REIGN roll",
        forms.form(
            send(),
            row(
                forms.one_of(tab, "Skill", "skill", skills, "Sight"),
                forms.one_of(tab, "Stat", "stat", stats),
            ),
            tab.entered("skill") == _OTHER and forms.text(tab, "Skill's name", "other"),
            row(
                forms.number(tab, "Difficulty", "difficulty", 1, 1, 10),
                forms.number(tab, "Penalty", "penalty", 0, 0, 10),
            ),
            forms.text(tab, "What for", "reason", example="to spot the ambush"),
        ),
        button("Share", send(), "primary"),
    )


@at_once
def send(tab: Tab) -> None:
    skill = tab.entered("skill", "Sight")
    if skill == _OTHER:
        skill = typed.text(tab.entered("other"), "The Skill's name", NAME_LIMIT, required=True)
    numbers = {"difficulty": tab.entered("difficulty", "1"), "penalty": tab.entered("penalty", "0")}
    setup = Setup.model_validate(
        {"stat": tab.entered("stat") or Traits().home(skill), "skill": skill, **numbers}
    )
    reason = typed.text(tab.entered("reason"), "The reason", LINE_LIMIT)
    share(tab, "reign", Call(id=tab.session.new_id(), setup=setup, reason=reason))
    tab.done()
