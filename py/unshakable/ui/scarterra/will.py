"""Every way to spend and regain Willpower."""

import htpy as h
from htpy import Node

from unshakable.app.scarterra import occasions, standing
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.occasions import Kind, Occasion
from unshakable.core import typed
from unshakable.core.frozen import LINE_LIMIT
from unshakable.core.refusal import why_not
from unshakable.games.scarterra.rules import ONE_A_TURN, spending
from unshakable.ui import forms
from unshakable.ui.actions import Do, action, show
from unshakable.ui.parts import PIP, Dialog, button, hint, row, why
from unshakable.ui.scarterra.strip import next_turn, tally
from unshakable.ui.tab import Tab
from unshakable.ui.why import RULES

ACCOMPLISHMENT, NATURE = "a meaningful accomplishment", "acting by their nature"


def dialog(tab: Tab) -> Dialog:
    character = tab.session.character(Character)
    named = {"sanity": _sanity, "impulse": _impulse, "award": _award}.get(tab.route.detail)
    if named:
        return named(tab, character)
    state = character.state
    refusal = why_not(spending.pay, state)

    def spend(label: str, do: Do, rule: str, note: str) -> Node:
        return row(button(PIP + label, do, "spend", refusal=refusal, note=note), why(label, rule))

    def regain(label: str, note: str, kind: Kind, goals_met: bool = True, reason: str = "") -> Node:
        occasion = Occasion(kind=kind, goals_met=goals_met)
        return button(
            label, take(kind, goals_met, reason), refusal=why_not(occasion.after, state), note=note
        )

    return Dialog(
        f"Willpower: {tally(state)}",
        [
            state.in_coma and h.p(".warning")[RULES["coma"].text],
            h.div(".heading")[h.h2["Regain"], why("Regaining", "regaining")],
            h.div(".traits")[
                regain(
                    "A night's rest",
                    "Counts a day" if state.in_coma else "+1, and no fatigue",
                    "night",
                ),
                regain("True to nature", "+1", "award", reason=NATURE),
                button(
                    "An award…",
                    show("will", "award"),
                    refusal=why_not(Occasion(kind="award").after, state),
                    note="As the GM says",
                ),
                regain("Story's end", "Goals met: all", "story_end"),
            ],
            h.div(".heading")[
                h.h2["Spend"],
                refusal is not None
                and refusal.rule == ONE_A_TURN
                and button("Next turn", next_turn(), "snug primary"),
            ],
            spend("Ignore pain", ignore_pain(), "ignore-pain", "For this turn"),
            spend("Keep sanity", show("will", "sanity"), "keep-sanity", "For this scene"),
            spend(
                "Restrain an impulse",
                show("will", "impulse"),
                "restrain-impulse",
                "For three turns",
            ),
            spend(
                "Automatic success", buy(), "automatic-success", "On dice rolled away from the app"
            ),
        ],
    )


def _sanity(tab: Tab, character: Character) -> Dialog:
    known = [
        button(
            PIP + each,
            keep_sanity(each),
            "spend",
            refusal=why_not(spending.keep_sanity, character.state, each),
        )
        for each in character.derangements
    ]
    label = "Another problem" if known else "The problem (optional)"
    return Dialog(
        "Keep sanity",
        [
            known,
            forms.form(
                keep_sanity(None), forms.text(tab, label, "problem"), submit="Spend a point"
            ),
        ],
    )


def _impulse(tab: Tab, character: Character) -> Dialog:
    field = forms.text(tab, "The impulse (optional)", "impulse", example="the urge to flee")
    return Dialog("Restrain an impulse", forms.form(restrain(), field, submit="Spend a point"))


def _award(tab: Tab, character: Character) -> Dialog:
    return Dialog(
        "An award",
        forms.form(
            award(), award_fields(tab), hint("Points beyond the rating are lost."), submit="Regain"
        ),
    )


def award_fields(tab: Tab) -> Node:
    return [
        forms.number(tab, "Points", "points", 1, 1, 10),
        forms.text(tab, "What for", "reason", example=ACCOMPLISHMENT),
    ]


def written_award(tab: Tab) -> Occasion:
    reason = typed.text(tab.entered("reason"), "The reason", LINE_LIMIT)
    return Occasion(kind="award", points=forms.entered_number(tab, "points", 1), reason=reason)


@action
def take(tab: Tab, kind: Kind, goals_met: bool, reason: str) -> None:
    _pass(tab, Occasion(kind=kind, goals_met=goals_met, reason=reason))


@action
def award(tab: Tab) -> None:
    _pass(tab, written_award(tab))


@action
def ignore_pain(tab: Tab) -> None:
    standing.ignore_pain(tab.session)
    _finish(tab, "Pain is ignored for this turn")


@action
def keep_sanity(tab: Tab, problem: str | None) -> None:
    standing.keep_sanity(tab.session, problem or tab.entered("problem"))
    _finish(tab, "Sanity is kept for this scene")


@action
def restrain(tab: Tab) -> None:
    standing.restrain_impulse(tab.session, tab.entered("impulse"))
    _finish(tab, "The impulse is restrained")


@action
def buy(tab: Tab) -> None:
    standing.buy_at_the_table(tab.session)
    _finish(tab, "Add one success to your roll")


def _pass(tab: Tab, occasion: Occasion) -> None:
    occasions.apply(tab.session, occasion, [tab.session.character(Character)])
    _finish(tab, occasion.title)


def _finish(tab: Tab, what: str) -> None:
    tab.done()
    tab.say(f"{what}. {tally(tab.session.character(Character).state)}.")
