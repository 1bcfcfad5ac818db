"""The GM calls for a REIGN roll."""

from unshakable.core.frozen import NAME_LIMIT
from unshakable.games.reign.rules.traits import SKILLS, Traits
from unshakable.games.reign.screens.more import every_skill
from unshakable.readers import typed
from unshakable.shell.actions import action, finish
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import calling, forms
from unshakable.shell.widgets.parts import row
from unshakable.storage.steps import Do

_OTHER = "Another Skill…"


def dialog(tab: Tab) -> Dialog:
    skills = {each: each for each in [*every_skill(Traits()), _OTHER]} | {"": "None"}
    stats = {"": "The Skill's own"} | {stat: stat for stat in SKILLS}
    fields = [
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
    ]
    resisting = {"": "The same"} | {each: each for each in every_skill(Traits())}
    resisted = forms.one_of(tab, "Resisted with", "resisted", resisting)
    return calling.call_dialog(tab, finish(_send()), fields, resisted)


@action
def _send(tab: Tab) -> Do:
    skill = tab.entered("skill", "Sight")
    if skill == _OTHER:
        skill = typed.text(tab.entered("other"), "The Skill's name", NAME_LIMIT, required=True)
    setup = {
        "stat": tab.entered("stat") or Traits().home(skill),
        "skill": skill,
        "difficulty": forms.entered_number(tab, "difficulty", 1),
        "penalty": forms.entered_number(tab, "penalty", 0),
    }
    other = tab.entered("resisted")
    resisted = {"stat": Traits().home(other), "skill": other} if other else setup
    return calling.call(tab, "reign", {"setup": setup}, resisted)
