"""A pasted sheet in three parts: what was understood, what is a guess, and what was left over."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

import htpy as h
from htpy import Node

from unshakable.core.character import NOTES_LIMIT
from unshakable.core.errors import Malformed
from unshakable.core.words import clip, count, listed
from unshakable.readers.sheets import items, reader, writer
from unshakable.readers.sheets.blank import WILLPOWER, BlankSheet
from unshakable.readers.sheets.block import Fact, Item, Part, StatBlock, Trait
from unshakable.shell.actions import action, enter
from unshakable.shell.screens import leftovers
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.form import Form
from unshakable.shell.widgets.parts import button, choice, hint, icon_button, named, row

_MOST_SHOWN = 100
_REMOVED = "You removed it."
_LINE = attrgetter("line")


class Review:
    """An answer is kept as a line of a sheet, under a name that lapses if its question changes."""

    def __init__(self, tab: Tab, game: str) -> None:
        self.tab, self.game = tab, game
        self.sheet = tab.screens_of(game).sheets.SHEET
        read, self.notes = reader.read(tab.entered("sheet"), self.sheet)
        self.read = [
            part._replace(doubt=_REMOVED) if part.sure and self._is_removed(part.sure) else part
            for part in read
        ]
        self.sure = [part.sure for part in self.read if part.sure]
        self._sure_keys = {items.key(each, self.sheet) for each in self.sure}
        unsure = (each for _, line in groupby(self.read, _LINE) for each in _unsure([*line]))
        self.parts: dict[str, list[Part]] = {}
        for part in unsure:
            asked = repr((game, part.readings or part.text, part.doubt))
            self.parts.setdefault(f"part{zlib.crc32(asked.encode())}", []).append(part)
        self.guesses = {name: e[0] for name, e in self.parts.items() if e[0].readings}
        self.accepted = dict(self._accepted())

    def _removal(self, fact: Fact) -> str:
        """The name under which it is kept. Armour may be told in several parts, and goes whole."""
        kind = self.sheet.kind(fact[0]) if isinstance(fact, Item) else None
        key = kind.label if kind and kind.merge else items.key(fact, self.sheet)
        return f"removed{zlib.crc32(repr((self.game, key)).encode())}"

    def _is_removed(self, fact: Fact) -> bool:
        return bool(self.tab.entered(self._removal(fact)))

    def _remove_button(self, fact: Fact) -> Node:
        name = fact.name if isinstance(fact, Trait) else clip(writer.tell(fact, self.sheet), 60)
        return icon_button("close", f"Remove {name}", enter(self._removal(fact), "on"))

    def _accepted(self) -> Iterator[tuple[str, Fact]]:
        taken = {*self._sure_keys}
        for name in filter(self.tab.entered, self.parts):
            fact = self._read_back(self.tab.entered(name)).sure
            if fact and not items.no_room(fact, taken, self.sheet):
                taken.add(items.key(fact, self.sheet))
                yield name, fact

    def _read_back(self, line: str) -> Part:
        return next(iter(reader.read(line, self.sheet)[0]), Part(0, line))

    def accept(self, name: str, fact: Fact) -> None:
        """Any other answer for the same trait or item gives way."""
        part = self._read_back(line := writer.line([fact], self.sheet))
        if not part.sure:
            raise Malformed(part.doubt or "That would add nothing. Fill in the form first.")
        keys = {other: items.key(e, self.sheet) for other, e in self.accepted.items()}
        keys.pop(name, None)
        if why := items.no_room(fact, {*keys.values(), *self._sure_keys}, self.sheet):
            raise Malformed(why)
        self.tab.drafts.update({e: "" for e in keys if keys[e] == items.key(fact, self.sheet)})
        self.tab.drafts[name], self.accepted[name] = line, part.sure

    @property
    def is_making(self) -> bool:
        """Whether a leftover line's form is open."""
        return any(self.tab.entered(f"{name}-as") for name in self.parts)

    @property
    def waiting(self) -> str:
        if self.is_making:
            return "Without the line that is not yet added"
        left = len(self.guesses.keys() - self.accepted.keys())
        return f"{count(left, 'guess', 'guesses')} not accepted" if left else ""

    def _uncorrected(self) -> StatBlock:
        used = [
            part
            for name, fact in self.accepted.items()
            for part in self.parts[name]
            if part.readings or _words(part.text) <= _words(writer.tell(fact, self.sheet))
        ]
        answered = {items.key(each, self.sheet): each for each in self.accepted.values()}
        facts = [answered.get(items.key(each, self.sheet), each) for each in self.sure]
        facts += [each for each in answered.values() if each not in facts]
        traits = {items.key(e, self.sheet): e for e in facts if isinstance(e, Trait)}
        notes = _as_notes([part for part in self.read if not part.sure and part not in used])
        return StatBlock(
            tuple(traits.values()),
            tuple(each for each in facts if isinstance(each, Item)),
            f"{notes}\n{self.notes}".strip(),
        )

    def _missing(self, block: StatBlock) -> list[Trait]:
        return [Trait(e, self.sheet.usual_stat) for e in self.sheet.stats if block.dots(e) is None]

    def block(self) -> StatBlock:
        """With the player's answers and corrections."""
        block = self._uncorrected()
        given = [each for each in self._missing(block) if _field(each) in self.tab.drafts]
        traits = (
            each._replace(dots=forms.entered_number(self.tab, _field(each), each.dots))
            for each in (*block.traits, *given)
        )
        return block._replace(traits=tuple(traits))

    def questions(self) -> Node:
        kinds = defaultdict[str, list[tuple[str, Part]]](list)
        for name, part in [*self.guesses.items()][:_MOST_SHOWN]:
            kinds[part.doubt].append((name, part))
        guesses = [self._guesses(*each) for each in kinds.items()]
        notes = len(self._uncorrected().notes)
        return [
            self._other_game(),
            notes > NOTES_LIMIT and h.p(".warning", role="status")[too_much_for_notes(notes)],
            bool(guesses)
            and _section(
                "Guesses",
                hint("Tap one to accept it. The others go in Notes."),
                guesses,
            ),
        ]

    def findings(self, needs_stats: bool) -> Node:
        block, sheet, sure = self._uncorrected(), self.sheet, self._sure_keys
        traits = [each for each in block.traits if items.key(each, sheet) in sure]
        held = [each for each in block.items if items.key(each, sheet) in sure]
        lines = items.from_data(items.to_data(held, sheet), sheet)
        lines += [each for each in held if each.label == WILLPOWER]
        missing = self._missing(block) if needs_stats or block.traits else []
        left = [(name, e[0]) for name, e in self.parts.items() if name not in self.guesses]
        return [
            bool(traits or lines)
            and _section(
                "What was understood",
                h.div(".understood")[
                    [row(self._stepper(e), self._remove_button(e)) for e in traits],
                    [
                        row(h.p(".grows")[named(writer.tell(e, sheet))], self._remove_button(e))
                        for e in lines
                    ],
                ],
            ),
            bool(missing)
            and _section(
                "Missing",
                h.p(".warning")[f"No number was read for {listed(each.name for each in missing)}."],
                h.div(".traits")[[self._stepper(each) for each in missing]],
            ),
            bool(left)
            and _section(
                "Left over",
                hint("These go in Notes. Tap one to make something of it."),
                [self._leftover(*each) for each in left[:_MOST_SHOWN]],
                bool(left[_MOST_SHOWN:]) and hint(f"And {len(left) - _MOST_SHOWN} more."),
            ),
        ]

    def _other_game(self) -> Node:
        """The other game is loaded only for a sheet that this one makes little of."""
        text = self.tab.entered("sheet")
        if (stats := _stats_in(text, self.sheet)) >= len(self.parts):
            return None
        for game, title in self.tab.session.games.titles.items():
            if _stats_in(text, self.tab.screens_of(game).sheets.SHEET) > max(stats, 1):
                switch = button(f"Switch to {title}", enter("game", game), "accent")
                return h.div(".notice", role="status")[
                    h.p[f"This looks like a {title} sheet."], switch
                ]
        return None

    def _stepper(self, trait: Trait) -> Node:
        extras = filter(None, (trait.special, *trait.specialties, _own(trait)))
        label = f"{trait.name} ({', '.join(extras)})".removesuffix(" ()")
        dots = self.sheet.dots(trait)
        return forms.number(self.tab, label, _field(trait), trait.dots, dots[0], dots[-1])

    def _guesses(self, doubt: str, parts: list[tuple[str, Part]]) -> Node:
        """Of one kind, which is said once."""
        plain = sum(not part.readings[1:] for _, part in parts)
        every = button(f"Accept all {plain}", _accept_all(self.game, doubt), "snug accent")
        return [
            row(h.p(".hint.grows")[doubt], plain > 1 and every),
            [self._guess(*e) for e in parts],
        ]

    def _guess(self, name: str, part: Part) -> Node:
        def answer(place: int, fact: Fact) -> Node:
            is_chosen = self.accepted.get(name) == fact
            do = enter(name, "") if is_chosen else _accept(self.game, name, place)
            note = _own(fact) if isinstance(fact, Trait) else ""
            return button(
                clip(writer.tell(fact, self.sheet), 100), do, pressed=is_chosen, note=note
            )

        written = clip(", ".join(dict.fromkeys(each.text for each in self.parts[name])), 120)
        return h.div(".entry.guess", id=name)[
            h.p[h.b[named(written)]],
            h.div(".choice")[[answer(*each) for each in enumerate(part.readings)]],
        ]

    def _leftover(self, name: str, part: Part) -> Node:
        made, kind = self.accepted.get(name), self.tab.entered(f"{name}-as")
        note = f"Added as {writer.tell(made, self.sheet)}" if made else part.doubt
        line = button(
            clip(part.text, 120),
            enter(f"{name}-as", "") if kind else _open(self.game, name),
            "item",
            pressed=bool(made),
            note=note,
        )
        if not kind:
            return h.div(id=name)[line]
        form = Form(self.tab, f"{name}-{kind}-")
        leftovers.fill(form, self.tab, self.game, kind, part.text)
        kinds = leftovers.kinds(self.tab, self.game)
        return h.div(".card", id=name)[
            line,
            choice("Make it", ((e, enter(f"{name}-as", e), e == kind) for e in kinds)),
            form.drawn(_add(self.game, name), "Add it"),
            made and row(button("Leave it in Notes", _leave(name), "quiet")),
        ]


@action
def _accept(tab: Tab, game: str, name: str, place: int) -> None:
    review = Review(tab, game)
    if name in review.guesses:
        review.accept(name, review.guesses[name].readings[place])


@action
def _accept_all(tab: Tab, game: str, doubt: str) -> None:
    """Those of one kind that have only one reading, and which the player has not turned down."""
    review = Review(tab, game)
    for name, part in review.guesses.items():
        if part.doubt == doubt and not (part.readings[1:] or name in tab.drafts):
            review.accept(name, part.readings[0])


@action
def _open(tab: Tab, game: str, name: str) -> None:
    for part in Review(tab, game).parts.get(name, [])[:1]:
        tab.drafts[f"{name}-as"] = leftovers.likeliest(tab, game, part.text)


@action
def _add(tab: Tab, game: str, name: str) -> None:
    review = Review(tab, game)
    if name in review.parts and (kind := tab.drafts.pop(f"{name}-as", "")):
        form = Form(tab, f"{name}-{kind}-")
        review.accept(name, leftovers.filled(form, tab, game, kind, review.parts[name][0].text))


@action
def _leave(tab: Tab, name: str) -> None:
    tab.drafts.update({name: "", f"{name}-as": ""})


def too_much_for_notes(size: int) -> str:
    return (
        f"The rest of that text has {size:,} characters, and Notes hold {NOTES_LIMIT:,}. "
        "Cut some from the paste."
    )


def _section(title: str, *content: Node) -> Node:
    return h.section(".stack.review", aria_label=title)[h.h2[title], content]


def _unsure(line: list[Part]) -> list[Part]:
    """A line that is left over whole is not shown again in pieces."""
    whole = max((part.text for part in line if not part.readings), key=len, default="")
    unsure = (part for part in line if part.text and not (part.sure or _is_label(part)))
    return [e for e in unsure if e.readings or e.text == whole or e.text not in whole]


def _is_label(part: Part) -> bool:
    return not part.readings and bool(re.fullmatch(r"\D*:", part.text))


def _as_notes(parts: list[Part]) -> str:
    lines = []
    for _, line in groupby(parts, _LINE):
        texts = [*dict.fromkeys(part.written or part.text for part in line)]
        # A whole line may be left over beside the guesses that were made in it.
        whole = max(texts, key=len)
        lines.append(", ".join(each for each in texts if each == whole or each not in whole))
        lines[-1] = lines[-1].replace(":, ", ": ") if texts[1:] else lines[-1]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _stats_in(text: str, sheet: BlankSheet) -> int:
    parts, _ = reader.read(text, sheet)
    return sum(part.readings[0][0] in sheet.stats for part in parts if part.readings)


def _own(trait: Trait) -> str:
    if trait.home.istitle():
        return f"new, under {trait.home}"
    return trait.home and f"new {trait.home}"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _field(trait: Trait) -> str:
    """That of a correction. It lapses if the text comes to give another number."""
    return f"dots:{trait.home}:{trait.name}:{trait.dots}"
