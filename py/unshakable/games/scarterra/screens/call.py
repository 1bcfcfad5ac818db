"""The GM calls for a Scarterra roll."""

import htpy as h

from unshakable.core.frozen import NAME_LIMIT, as_data
from unshakable.core.setup import MOST_TIMES
from unshakable.games.scarterra.play.setup import KINDS, ScarterraSetup
from unshakable.games.scarterra.rules.pool import USUAL_DIFFICULTY
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES, WITH_WILLPOWER
from unshakable.readers import typed
from unshakable.shell.actions import action, finish
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import calling, forms
from unshakable.shell.widgets.parts import button, row
from unshakable.storage.steps import Do

_OTHER = "Another Ability…"
_COMMON = (("Perception", "Alertness"), ("Dexterity", "Stealth"), ("Dexterity", "Athletics"))
_SAME = "same"


def dialog(tab: Tab) -> Dialog:
    kind, picked = _kind(tab), (tab.entered("attribute"), tab.entered("ability"))
    is_told = tab.entered("kind") == "willpower"
    attributes = {"": "None"} | {each: each for each in (WITH_WILLPOWER if is_told else ATTRIBUTES)}
    abilities = {"": "None"} | {each: each for each in (*ABILITIES, _OTHER)}
    common = [
        button(" + ".join(each), _pick(*each), "chip", pressed=each == picked and kind == "action")
        for each in _COMMON
    ]
    terms = [
        row(
            forms.one_of(tab, "Attribute", "attribute", attributes),
            not is_told and forms.one_of(tab, "Ability", "ability", abilities),
        ),
        not is_told and picked[1] == _OTHER and forms.text(tab, "Ability's name", "other"),
        row(
            forms.number(tab, "Difficulty", "difficulty", USUAL_DIFFICULTY, 2, 10),
            forms.tick(tab, "Lengthy", "lengthy"),
        ),
    ]
    kinds = {str(key): words for key, words in KINDS.items()}
    fields = [
        h.div(".chips", role="group", aria_label="Common calls")[common],
        forms.one_of(tab, "Kind of roll", "kind", kinds, kind),
        terms if kind != "fatigue" else forms.number(tab, "Checks", "times", 1, 1, MOST_TIMES),
        forms.text(tab, "What for", "reason", example="against the charm"),
    ]
    resisting = {"": "Willpower", _SAME: "The same"} | {"+".join(e): " + ".join(e) for e in _COMMON}
    resisted = kind != "fatigue" and forms.one_of(tab, "Resisted with", "resisted", resisting)
    return calling.call_dialog(tab, finish(_send()), fields, resisted)


def _kind(tab: Tab) -> str:
    """Until one is chosen, it follows from the traits."""
    is_an_action = tab.entered("ability") or tab.entered("attribute") not in ("", *WITH_WILLPOWER)
    return tab.entered("kind", "action" if is_an_action else "willpower")


@action
def _pick(tab: Tab, attribute: str, ability: str) -> None:
    tab.drafts.update(kind="action", attribute=attribute, ability=ability)


@action
def _send(tab: Tab) -> Do:
    kind = _kind(tab)
    ability = tab.entered("ability") if kind not in ("willpower", "fatigue") else ""
    if ability == _OTHER:
        ability = typed.text(tab.entered("other"), "The Ability's name", NAME_LIMIT, required=True)
    setup = ScarterraSetup(
        attribute=next((each for each in ATTRIBUTES if each == tab.entered("attribute")), None),
        ability=ability,
        difficulty=forms.entered_number(tab, "difficulty", USUAL_DIFFICULTY),
        lengthy=kind != "fatigue" and forms.is_ticked(tab, "lengthy"),
    )
    written = as_data(setup.changing("kind", kind))
    if kind == "fatigue":
        times = forms.entered_number(tab, "times", 1)
        return calling.call(tab, "scarterra", {"setup": written, "times": times}, None)
    attribute, _, ability = tab.entered("resisted").partition("+")
    resisted = {"attribute": attribute, "ability": ability} if ability else {"kind": "willpower"}
    same = attribute == _SAME
    return calling.call(tab, "scarterra", {"setup": written}, written if same else resisted)
