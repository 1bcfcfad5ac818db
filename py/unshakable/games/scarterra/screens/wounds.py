"""The health track and the fatigue steps."""

from functools import partial

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.words import count
from unshakable.games.scarterra.play import will, wounds
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.clock import let_pass
from unshakable.games.scarterra.play.picks import set_up_fatigue_check
from unshakable.games.scarterra.rules import fatigue
from unshakable.games.scarterra.rules.health import WORST_FIRST, Damage, Health, Track
from unshakable.games.scarterra.rules.state import DROPPED
from unshakable.games.scarterra.screens.roll import playing
from unshakable.shell.actions import ask
from unshakable.shell.screens import sheet
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import PIP, button, card, choice, folded, hint, row, stepper
from unshakable.storage.steps import refusal_of

_TRACKS: tuple[Track, ...] = ("important", "expendable")


def screen(tab: Tab) -> Node:
    character = playing(tab)
    cards = [_health(tab, character), _fatigue(tab, character)]
    # Whatever has felled the character comes first, with its way out.
    return sheet.page("wounds", cards[::-1] if character.state.fatigue == DROPPED else cards)


def small_track(health: Health) -> Markup:
    marks = [*health.marks, *[""] * health.boxes][: health.boxes]
    if len(marks) > 12:
        return Markup('<span class="body looks">{}/{}</span>').format(
            len(health.marks), health.boxes
        )
    boxes = Markup("").join(Markup('<span class="box {}"></span>').format(each) for each in marks)
    return Markup('<span class="body track" aria-hidden="true">{}</span>').format(boxes)


def speak_button(tab: Tab, character: ScarterraCharacter) -> Node:
    health, speak = character.state.health, will.speak(character.id)
    if not (health.incapacitated and character.has_will and not health.dead):
        return None
    return button(PIP + "Speak", speak, "spend", refusal=refusal_of(tab.session, speak))


def _health(tab: Tab, character: ScarterraCharacter) -> Node:
    who, health = character.id, character.state.health
    costs = [f"−{lost}" if lost else "0" for lost in health.costs] + ["out"]
    marks: list[Damage | None] = [*health.marks, *[None] * health.boxes]
    boxes = [
        _box(who, n, mark, cost)
        for n, (mark, cost) in enumerate(zip(marks, costs, strict=False), 1)
    ]
    kinds = [
        stepper(
            kind.title(),
            getattr(health, kind),
            wounds.change_box(who, kind, None),
            wounds.suffer(who, kind),
        )
        for kind in WORST_FIRST[::-1]
    ]
    tracks = (
        (each.title(), wounds.change_track(who, each), each == health.track) for each in _TRACKS
    )
    example = " ".join(map(str, health.costs))
    own = forms.form(
        forms.taking(partial(wounds.change_track, who, "own"), "track"),
        forms.text(tab, "Dice lost at each box, before the last", "track", example=example),
        submit="Use this track",
    )
    title, advice = "Health", "Add damage or heal it below, or tap a box."
    if health.dead or health.incapacitated:
        title = "Dead" if health.dead else "Incapacitated"
        advice = "Healing a box " + ("takes the death back." if health.dead else "lets them act.")
    elif health.dice_lost:
        title = f"Health: −{count(health.dice_lost, 'die', 'dice')}"
    return card(
        title,
        h.div(".keys", role="group", aria_label="Health track")[boxes],
        hint(advice),
        speak_button(tab, character),
        h.div(".traits")[kinds],
        folded(tab, "Kind of track", [choice("Kind of track", tracks), own]),
        rule="health",
    )


def _box(who: str, number: int, mark: Damage | None, cost: str) -> Node:
    """A tap asks what to mark. Marks are sorted worst first, so cycling would move the box."""
    answers = [
        (f"Make it {kind}" if mark else f"Mark {kind}", wounds.change_box(who, mark, kind))
        for kind in WORST_FIRST[::-1]
        if kind != mark
    ]
    answers = ([("Heal it", wounds.change_box(who, mark, None))] if mark else []) + answers
    do = ask(f"Box {number}: {mark or 'empty'}", "", answers)
    box = Markup(h.span(class_=["box", mark]))
    return button(box, do, name=f"Box {number}, {cost}: {mark or 'empty'}", note=cost)


def _fatigue(tab: Tab, character: ScarterraCharacter) -> Node:
    who, state = character.id, character.state
    names = ["Fresh", *(f"−{n}" for n in range(1, DROPPED)), "Out"]
    steps = ((name, wounds.set_fatigue(who, n), n == state.fatigue) for n, name in enumerate(names))
    rest, dropped = let_pass([who], {"kind": "rest"}), state.fatigue == DROPPED
    refusal = refusal_of(tab.session, rest)
    note = f"Difficulty {fatigue.check_difficulty(state)}"
    return card(
        "Collapsed: rest to wake" if dropped else "Fatigue",
        row(
            not dropped and button("Fatigue check", set_up_fatigue_check(), "accent", note=note),
            button(
                "Rest", rest, "primary" if dropped else "", refusal=refusal, note="Clears fatigue"
            ),
        ),
        choice("Fatigue", steps, "keys"),
        rule="fatigue",
    )
