"""The GM calls for a Scarterra roll."""

from unshakable.core.frozen import NAME_LIMIT, as_data
from unshakable.core.setup import MOST_TIMES
from unshakable.games.scarterra.play.setup import KINDS, ScarterraSetup
from unshakable.games.scarterra.rules.pool import USUAL_DIFFICULTY
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES, WITH_WILLPOWER
from unshakable.readers import typed
from unshakable.shell.actions import action, finish
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import row
from unshakable.shell.widgets.sending import call_dialog
from unshakable.storage.steps import Do
from unshakable.table import calls

_OTHER = "Another Ability…"


def dialog(tab: Tab) -> Dialog:
    kind = tab.entered("kind", "willpower")
    willing = kind == "willpower"
    attributes = {"": "None"} | {each: each for each in (WITH_WILLPOWER if willing else ATTRIBUTES)}
    abilities = {"": "None"} | {each: each for each in (*ABILITIES, _OTHER)}
    terms = [
        row(
            forms.one_of(tab, "Attribute", "attribute", attributes),
            not willing and forms.one_of(tab, "Ability", "ability", abilities),
        ),
        not willing
        and tab.entered("ability") == _OTHER
        and forms.text(tab, "Ability's name", "other"),
        row(
            forms.number(tab, "Difficulty", "difficulty", USUAL_DIFFICULTY, 2, 10),
            forms.tick(tab, "Lengthy", "lengthy"),
        ),
    ]
    kinds = {str(key): words for key, words in KINDS.items()}
    fields = [
        forms.one_of(tab, "Kind of roll", "kind", kinds, "willpower"),
        terms if kind != "fatigue" else forms.number(tab, "Checks", "times", 1, 1, MOST_TIMES),
        forms.text(tab, "What for", "reason", example="against the charm"),
    ]
    send = finish(_send())
    return call_dialog(tab, send, fields)


@action
def _send(tab: Tab) -> Do:
    kind = tab.entered("kind", "willpower")
    ability = tab.entered("ability") if kind not in ("willpower", "fatigue") else ""
    if ability == _OTHER:
        ability = typed.text(tab.entered("other"), "The Ability's name", NAME_LIMIT, required=True)
    setup = ScarterraSetup(
        attribute=next((each for each in ATTRIBUTES if each == tab.entered("attribute")), None),
        ability=ability,
        difficulty=forms.entered_number(tab, "difficulty", USUAL_DIFFICULTY),
        lengthy=kind != "fatigue" and forms.is_ticked(tab, "lengthy"),
    )
    times = forms.entered_number(tab, "times", 1) if kind == "fatigue" else 1
    written = as_data(setup.changing("kind", kind))
    return calls.call("scarterra", written, tab.entered("reason"), tab.route.detail, times)
