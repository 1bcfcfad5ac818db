"""The GM calls for a Scarterra roll."""

from unshakable.app.scarterra.setup import KINDS, Call, Setup
from unshakable.core import typed
from unshakable.core.frozen import LINE_LIMIT, NAME_LIMIT
from unshakable.games.scarterra.rules.pool import USUAL_DIFFICULTY
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES, WITH_WILLPOWER
from unshakable.ui import forms
from unshakable.ui.actions import at_once
from unshakable.ui.parts import Dialog, button, row
from unshakable.ui.sharing import share
from unshakable.ui.tab import Tab

_OTHER = "Another Ability…"


def dialog(tab: Tab) -> Dialog:
    kind = tab.entered("kind", "willpower")
    attributes = {"": "None"} | {each: each for each in _attributes(kind)}
    abilities = {"": "None"} | {each: each for each in (*ABILITIES, _OTHER)}
    return Dialog(
        "Call for a Scarterra roll",
        forms.form(
            send(),
            forms.one_of(
                tab,
                "Kind of roll",
                "kind",
                {str(key): words for key, words in KINDS.items()},
                "willpower",
            ),
            kind != "fatigue"
            and [
                row(
                    forms.one_of(tab, "Attribute", "attribute", attributes),
                    kind != "willpower" and forms.one_of(tab, "Ability", "ability", abilities),
                ),
                kind != "willpower"
                and tab.entered("ability") == _OTHER
                and forms.text(tab, "Ability's name", "other"),
                row(
                    forms.number(tab, "Difficulty", "difficulty", USUAL_DIFFICULTY, 2, 10),
                    forms.tick(tab, "Lengthy", "lengthy"),
                ),
            ],
            forms.text(tab, "What for", "reason", example="against the charm"),
        ),
        button("Share", send(), "primary"),
    )


@at_once
def send(tab: Tab) -> None:
    kind, attribute = tab.entered("kind", "willpower"), tab.entered("attribute")
    ability = "" if kind in ("willpower", "fatigue") else tab.entered("ability")
    if ability == _OTHER:
        ability = typed.text(tab.entered("other"), "The Ability's name", NAME_LIMIT, required=True)
    setup = Setup.model_validate(
        {
            "kind": kind,
            "attribute": attribute if attribute in _attributes(kind) else None,
            "ability": ability,
            "difficulty": forms.entered_number(tab, "difficulty", USUAL_DIFFICULTY),
            "lengthy": kind != "fatigue" and forms.is_ticked(tab, "lengthy"),
        }
    )
    reason = typed.text(tab.entered("reason"), "The reason", LINE_LIMIT)
    share(tab, "scarterra", Call(id=tab.session.new_id(), setup=setup, reason=reason))
    tab.done()


def _attributes(kind: str) -> tuple[str, ...]:
    return {"willpower": WITH_WILLPOWER, "fatigue": ()}.get(kind, ATTRIBUTES)
