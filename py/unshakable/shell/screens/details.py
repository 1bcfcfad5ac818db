"""The Details page, where it is the same in both games."""

from functools import partial

from htpy import Node

from unshakable.core.character import Character, Counter, PoolName
from unshakable.core.d10 import MOST_DICE, Modifier
from unshakable.core.errors import Malformed
from unshakable.core.words import effect
from unshakable.shell.actions import action, ask, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.screens import sheet
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.form import Form, Start
from unshakable.shell.widgets.parts import button, card, counter, hint, icon_button, row, stepper
from unshakable.storage.draft import Outgoing
from unshakable.storage.steps import Do
from unshakable.table import campaigns, characters, setups
from unshakable.table import sheet as edits

_POOLS: tuple[PoolName, ...] = ("attack", "defence")


def details(tab: Tab, *particular: Node) -> Node:
    character = tab.character
    who = character.id
    saved = [sheet.removable(e.name, setups.forget_roll(who, e.name)) for e in character.saved]
    modifiers = [
        sheet.removable(each.label, edits.remove_modifier(who, each.label), effect(each))
        for each in character.modifiers
    ]
    save_notes = forms.saving(partial(edits.write_notes, who), "notes")
    return sheet.page(
        "details",
        character.role != "player" and card("Pools", pools(character)),
        particular,
        card(
            "Counters",
            [_counter(who, *each) for each in enumerate(character.counters)]
            or hint("For experience, wealth, mana or anything else that goes up and down."),
            button("Add a counter", show("counter")),
        ),
        card(
            "Modifiers",
            modifiers or hint("For a merit or a flaw that changes some rolls."),
            button("Add a modifier", show("modifier")),
        ),
        card(
            "Name and notes",
            forms.name_field(tab, character, "sheet-name"),
            forms.long_text(tab, "Notes", "notes", character.notes, save_notes),
        ),
        saved and card("Saved rolls", saved),
        not character.is_temporary and card("This character", _whole(tab, character)),
    )


def pools(character: Character) -> Node:
    """A pool of 0 leaves it to the traits."""
    return row(
        [
            counter(
                f"{name.title()} pool",
                character.pools.get(name, 0),
                0,
                MOST_DICE,
                partial(edits.set_pool, character.id, name),
            )
            for name in _POOLS
        ]
    )


def modifier_form(form: Form, start: Start) -> Modifier:
    was = Modifier(*start.value) if start.value else Modifier(start.name, 0)
    return Modifier(
        form.name("Its name", "name", was.label, "One Eye"),
        form.number("Dice", "dice", was.dice, -9, 9),
        difficulty=form.number("Difficulty", "difficulty", was.difficulty, -9, 9),
    )


def counter_form(form: Form, start: Start) -> tuple[str, str, str]:
    name, amount, most = start.value or (start.name, start.number, None)
    return (
        form.name("Its name", "name", name, "Experience"),
        form.text("Amount", "amount", "" if amount is None else str(amount)),
        form.text("Maximum, if any", "most", str(most or "")),
    )


def modifier(tab: Tab) -> Dialog:
    modifier_form(form := Form(tab), Start())
    return Dialog("A new modifier", form.drawn(finish(_add_modifier()), "Add it"))


def weapon(tab: Tab) -> Dialog:
    """It leads back to the Set up of a seat, if it came from one."""
    who, _, seat_id = tab.route.detail.partition(".")
    sheets = tab.screens_of(tab.session.character(who).game).sheets
    sheets.FORMS["Weapon"](form := Form(tab), Start())
    add = finish(_add_weapon(who), "setup" if seat_id else None, seat_id)
    return Dialog("A new weapon", form.drawn(add, "Add and wield it"))


def counter_dialog(tab: Tab) -> Dialog:
    """For a new counter, or for a change to the one at the route's place."""
    counters, place = tab.character.counters, tab.route.detail
    if not (place.isdecimal() and len(place) < 3 and int(place) < len(counters)):
        counter_form(form := Form(tab), Start())
        return Dialog("A new counter", form.drawn(finish(_add_counter()), "Add it"))
    name, value, _ = counters[int(place)]
    fields = [forms.text(tab, "Amount", "amount"), forms.text(tab, "What for", "reason")]
    remove = button(
        "Remove the counter", finish(edits.remove_counter(tab.character.id, name)), "quiet danger"
    )
    add, take = (finish(_count(name, sign)) for sign in "+-")
    footer = [button("Take away", take), button("Add", add, "primary")]
    return Dialog(f"{name}: {value:,}", [forms.form(add, fields), remove], footer)


def _counter(who: str, place: int, counted: Counter) -> Node:
    name, value, most = counted
    reading = f"{value:,} / {most:,}" if most else f"{value:,}"
    return row(
        stepper(name, reading, edits.count(who, name, "-1"), edits.count(who, name, "1")),
        icon_button("more", f"Change {name}", show("counter", str(place))),
    )


def _whole(tab: Tab, character: Character) -> Node:
    session = tab.session
    others = [
        (campaigns.title(session, each), campaigns.move(character.id, each.id))
        for each in campaigns.in_use(session)
        if each.game == character.game and each != session.campaign
    ]
    move = ask(f"Move {character.name}", "The sheet and its journal go, and nothing else.", others)
    answers = [("Without the notes", _send(False)), ("With the notes", _send(True))]
    send = ask("Send as a link", "Anyone with the link can read it.", answers)
    return [
        button("Copy as text", _copy_text(), note="Without wounds or effects"),
        button(
            "Send as a link", send if character.notes else _send(False), note="Without the journal"
        ),
        bool(others) and button("Move to another campaign", move),
        button("Delete", _delete(character.id), "danger", note="Can be brought back"),
    ]


@action
def _add_modifier(tab: Tab) -> Do:
    made = modifier_form(Form(tab), Start())
    return edits.add_modifier(tab.character.id, made.label, made.dice, made.difficulty)


@action
def _add_weapon(tab: Tab, who: str) -> Do:
    character = tab.session.character(who)
    form = tab.screens_of(character.game).sheets.FORMS["Weapon"]
    return edits.wield(character.id, form(Form(tab), Start()))


@action
def _add_counter(tab: Tab) -> Do:
    return edits.add_counter(tab.character.id, *counter_form(Form(tab), Start()))


@action
def _count(tab: Tab, name: str, sign: str) -> Do:
    written = tab.entered("amount").strip()
    if not (amount := written.lstrip("+-−")):
        raise Malformed("The amount is missing.")
    sign = "-" if written[0] in "-−" else sign
    return edits.count(tab.character.id, name, sign + amount, tab.entered("reason"))


@action
def _delete(tab: Tab, who: str) -> Do:
    """It leaves the page, or a second tap would delete the next character."""
    tab.go("roll")
    return characters.delete(who)


@action
def _copy_text(tab: Tab) -> None:
    tab.after_sending = None
    tab.device.copy(tab.screens.sheets.write(tab.character))


@action
def _send(tab: Tab, with_notes: bool) -> None:
    from unshakable.shell.outbox import send

    send(tab, Outgoing(tab.character.game, tab.character.for_link(with_notes)))
