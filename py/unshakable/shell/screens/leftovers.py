"""The forms that make something of a pasted line which was left over."""

import re

from unshakable.core.frozen import NAME_LIMIT
from unshakable.readers import typed
from unshakable.readers.sheets import items
from unshakable.readers.sheets.blank import BlankSheet, word_key
from unshakable.readers.sheets.block import Fact, Item, Trait
from unshakable.readers.sheets.cutting import Cutting
from unshakable.readers.sheets.entries import own_name
from unshakable.readers.sheets.labels import OTHER_SECTIONS
from unshakable.readers.sheets.marks import Line, Quotes
from unshakable.readers.sheets.ratings import ratings
from unshakable.shell.screens.details import counter_form, modifier_form
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.form import Form, Start
from unshakable.table.sheet import new_counter, new_modifier

_SPECIALS = {"": "None", "expert": "Expert", "master": "Master"}


def kinds(tab: Tab, game: str) -> list[str]:
    return ["Trait", *tab.screens_of(game).sheets.FORMS, "Modifier", "Counter"]


def likeliest(tab: Tab, game: str, text: str) -> str:
    sheet, offered = tab.screens_of(game).sheets.SHEET, kinds(tab, game)
    read = [each for each in ("Weapon", "Armour", "Modifier") if _start(text, sheet, each).value]
    # “Armor Rating” is as much about armour as “Armor” is.
    labels = sheet.kinds_under(text.split(":")[0]) or sheet.kinds_under(text.split(" ")[0])
    fields = {kind.field for kind in labels[-1:]}
    listed = [each.label for each in sheet.kinds if each.field in fields and each.label in offered]
    name, number, _ = _start(text, sheet, "Trait")
    if sheet.trait(name) and not listed:
        return "Trait"
    is_trait = number is None or (own_name(name) and number in sheet.skill_dots)
    return [*listed, *read, "Trait" if is_trait else "Counter"][0]


def fill(form: Form, tab: Tab, game: str, kind: str, text: str) -> Fact:
    sheets = tab.screens_of(game).sheets
    start = _start(text, sheets.SHEET, kind)
    if kind == "Trait":
        return _trait(form, start, text, sheets.SHEET)
    forms = {"Modifier": modifier_form, "Counter": counter_form, **sheets.FORMS}
    return Item(kind, forms[kind](form, start))


def filled(form: Form, tab: Tab, game: str, kind: str, text: str) -> Fact:
    """The same, once the form is sent."""
    fact = fill(form, tab, game, kind, text)
    for name in form.names:
        typed.text(name, "The name", NAME_LIMIT, required=True)
    if isinstance(fact, Item) and kind == "Modifier":
        return Item(kind, new_modifier(fact.value.label, fact.value.dice, fact.value.difficulty))
    if isinstance(fact, Item) and kind == "Counter":
        return Item(kind, new_counter(*fact.value))
    return fact


def _start(text: str, sheet: BlankSheet, label: str) -> Start:
    heading, _, rest = text.partition(": ")
    is_heading = sheet.kinds_under(heading) or sheet.is_heading(heading)
    if (is_heading or word_key(heading) in OTHER_SECTIONS) and rest[:1].isalpha():
        text = rest
    rated = [each for each in ratings(text[:200]) if each.dots]
    words = text[: rated[0].start] if rated and rated[0].start else text.lstrip("+-0123456789 ")
    name = re.split(r"[(:,;]| [-–—] ", words)[0].strip(" .=-–+")[:NAME_LIMIT]
    kind = sheet.kind(label)
    cut = Cutting(0, Line(text), sheet, quotes := Quotes())
    item = items.read(quotes.hide(text), [kind], cut)[0] if kind else None
    return Start(name, rated[0].dots[-1] if rated else None, item and item.value)


def _trait(form: Form, start: Start, text: str, sheet: BlankSheet) -> Trait:
    name = form.name("Its name", "name", sheet.trait(start.name) or start.name)
    known = sheet.trait(name)
    allowed = sheet.dots(Trait(known, 0))
    dots = 1 if start.number is None else start.number
    trait = Trait(known or name, form.number("Dots", "dots", dots, allowed[0], allowed[-1]))
    if sheet.special_dice and known not in sheet.stats:
        rated = ratings(text[:200])
        special = form.one_of("Special die", "die", _SPECIALS, (rated and rated[0].special) or "")
        if special:
            trait = trait._replace(special="expert" if special == "expert" else "master")
    if known:
        return trait
    home = form.one_of("Listed under", "home", sheet.home_titles, next(iter(sheet.home_titles)))
    return trait._replace(home=home)
