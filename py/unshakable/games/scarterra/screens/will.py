"""Every way to spend and regain Willpower."""

import htpy as h
from htpy import Node

from unshakable.core.refusal import why_not
from unshakable.core.words import clip
from unshakable.games.scarterra.play import sheet, will, wounds
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.clock import Terms, let_pass
from unshakable.games.scarterra.rules import spends as rules
from unshakable.games.scarterra.screens.roll import SUCCESS, cannot_buy, playing
from unshakable.games.scarterra.screens.rule_notes import RULES
from unshakable.games.scarterra.screens.strip import next_scene, next_turn
from unshakable.shell.actions import action, arm, ask, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.own_fight import spend_there
from unshakable.shell.widgets.parts import PIP, button, hint, row, why
from unshakable.storage.steps import Do, refusal_of
from unshakable.table.throws import pay_for_other_dice


def dialog(tab: Tab) -> Dialog:
    character = playing(tab)
    if named := {"sanity": _sanity, "impulse": _impulse, "award": _award}.get(tab.route.detail):
        return named(tab, character)
    if character.state.in_coma:
        return _coma(character)
    return Dialog(
        f"Willpower: {character.tally}",
        [
            h.div(".heading")[h.h2["Regain"], why("Regaining", "regaining")],
            h.div(".traits")[_regaining(tab, character)],
            h.div(".heading")[
                h.h2["Spend"], next_turn(character.id, character.state), next_scene(character.id)
            ],
            spend_there(tab),
            _spending(tab, character),
        ],
    )


def award_fields(tab: Tab) -> Node:
    return [
        forms.number(tab, "Points", "points", 1, 1, 10),
        forms.text(tab, "What for", "reason", example="a meaningful accomplishment"),
    ]


def written_award(tab: Tab) -> Terms:
    return {
        "kind": "award",
        "points": forms.entered_number(tab, "points", 1),
        "reason": tab.entered("reason"),
    }


def _regaining(tab: Tab, character: ScarterraCharacter) -> Node:
    def regain(label: str, note: str, terms: Terms, do: Do | None = None) -> Node:
        step = let_pass([character.id], terms)
        return button(label, do or finish(step), refusal=refusal_of(tab.session, step), note=note)

    nature = " · ".join(filter(None, ("+1", clip(character.nature, 40))))
    return [
        regain("A night's rest", "+1, and no fatigue", {"kind": "night"}),
        regain("True to nature", nature, {"kind": "nature"}),
        regain("An award…", "As the GM says", {"kind": "award"}, show("will", "award")),
        regain("Story's end", "Goals met: all", {"kind": "story_end"}),
    ]


def _spending(tab: Tab, character: ScarterraCharacter) -> Node:
    state = character.state
    refusal = why_not(rules.pay, state)
    if state.health.incapacitated:
        do = will.speak(character.id)
        refused = refusal_of(tab.session, do)
        return button(
            PIP + "Speak", finish(do), "spend", refusal=refused, note="While incapacitated"
        )

    def spend(label: str, do: Do, rule: str, note: str) -> Node:
        return row(button(PIP + label, do, "spend", refusal=refusal, note=note), why(label, rule))

    pain = finish(will.ignore_pain())
    lasts = "For this turn" + (", and wounds all scene" if "pain tolerance" in state.merits else "")
    if not rules.pain_weighs(state):
        text = "No wound or fatigue is costing you dice, so this would change nothing."
        pain, lasts = (
            ask("Ignore pain", text, [("Spend the point anyway", pain)]),
            "Would change nothing now",
        )
    cannot = cannot_buy(tab, character, character.setup)
    buy = button(
        PIP + "Automatic success", _buy(), "spend", refusal=cannot, note="On the coming roll"
    )
    elsewhere = finish(pay_for_other_dice(SUCCESS, ""))
    return [
        row(buy, why("Automatic success", "automatic-success")),
        spend("Ignore pain", pain, "ignore-pain", lasts),
        spend("Keep sanity", show("will", "sanity"), "keep-sanity", "For this scene"),
        spend(
            "Restrain an impulse", show("will", "impulse"), "restrain-impulse", "For three turns"
        ),
        button(
            "Pay for dice rolled elsewhere",
            elsewhere,
            refusal=refusal,
            note="No roll in the app changes",
        ),
    ]


def _coma(character: ScarterraCharacter) -> Dialog:
    who, night = character.id, {"kind": "night"}
    wake = finish(sheet.set_rating(who, 1))
    return Dialog(
        f"Coma, day {character.state.coma_days + 1}",
        [
            h.p[RULES["coma"].text],
            button("Healed: wake up", wake, "accent", note="At rating 1. Raise it under Details"),
            button("A night's rest", finish(let_pass([who], night)), note="Counts a day"),
            button("Dies", finish(wounds.declare_dead(who)), "danger", note="When the GM says"),
        ],
    )


def _sanity(tab: Tab, character: ScarterraCharacter) -> Dialog:
    known = [
        button(PIP + each, finish(do), "spend", refusal=refusal_of(tab.session, do))
        for each in character.derangements
        for do in [will.keep_sanity(each)]
    ]
    field = forms.text(tab, "Another problem" if known else "The problem (optional)", "problem")
    typed = finish(forms.taking(will.keep_sanity, "problem"))
    return Dialog("Keep sanity", [known, forms.form(typed, field, submit="Spend a point")])


def _impulse(tab: Tab, character: ScarterraCharacter) -> Dialog:
    field = forms.text(tab, "The impulse (optional)", "impulse", example="the urge to flee")
    do = finish(forms.taking(will.restrain_impulse, "impulse"))
    return Dialog("Restrain an impulse", forms.form(do, field, submit="Spend a point"))


def _award(tab: Tab, character: ScarterraCharacter) -> Dialog:
    lost = hint("Points beyond the rating are lost.")
    return Dialog(
        "An award", forms.form(finish(_take_award()), award_fields(tab), lost, submit="Regain")
    )


@action
def _take_award(tab: Tab) -> Do:
    return let_pass([tab.character.id], written_award(tab))


@action
def _buy(tab: Tab) -> Do:
    tab.go("roll")
    return arm(SUCCESS)
