"""Going down a sheet, and judging each entry by the heading that it stands under."""

import re

from unshakable.core.frozen import NAME_LIMIT
from unshakable.readers.sheets import lists
from unshakable.readers.sheets.blank import POINTS, WILLPOWER, BlankSheet, word_key, word_set
from unshakable.readers.sheets.block import (
    FROM_ANOTHER_LINE,
    IN_A_SENTENCE,
    NUMBER_FIRST,
    UNDER_A_HEADING,
    Item,
    Part,
    Trait,
)
from unshakable.readers.sheets.cutting import Cutting
from unshakable.readers.sheets.entries import Entry, entries, own_name
from unshakable.readers.sheets.labels import ASIDES, OTHER_SECTIONS, Text
from unshakable.readers.sheets.marks import Line, Quotes
from unshakable.readers.sheets.ratings import Rating, full_letters
from unshakable.readers.typed import same_name

_IN_HAND = word_set("current, temporary, temp, points, left, now")


class Sections:
    def __init__(self, sheet: BlankSheet, quotes: Quotes, lines: list[Line]) -> None:
        self.sheet, self.quotes = sheet, quotes
        self._full_letters = full_letters("\n".join(line.plain for line in lines))
        self._last_trait, self._last_line, self._heading_line = "", -1, -1
        self._open()

    def _open(self, heading: str = "", home: str | None = None) -> None:
        """A list of skills has a `home`, and one of anything but traits a `heading`."""
        self._heading, self._home, self._has_text = heading, home or "", False
        # A gap or other words break a list of skills, and its entries are written alike.
        self._of_skills = self._unbroken = home is not None
        self._style: tuple[bool, bool] | None = None

    def read(self, number: int, line: Line, texts: list[Text]) -> list[Part]:
        sheet, plain, cut = self.sheet, line.plain, Cutting(number, line, self.sheet, self.quotes)
        heading, first = re.sub(r" ?\([^()]*+\)$", "", plain.strip(" :")), plain.split(":")[0]
        if not texts and (sheet.kinds_under(heading) or word_key(heading) in OTHER_SECTIONS):
            self._open(heading)
            cut.drop(0, 0 if word_key(heading) in OTHER_SECTIONS - {"passions"} else len(heading))
            return cut.finished()
        is_gap = not plain and self._has_text
        self._unbroken &= not is_gap
        is_label = texts or sheet.is_known(first) or word_key(first) in OTHER_SECTIONS
        ends = is_gap or is_label or lists.is_rated(plain, cut)
        is_title = (line.heading or plain.endswith(":")) and not sheet.trait(heading)
        if is_title or (self._heading and ends and not self._doubt()):
            self._open()
        if sheet.kinds_under(self._heading):
            lists.under(cut, 0, len(plain), self._heading, UNDER_A_HEADING)
        else:
            self._labelled(cut, texts)
            lists.arms(cut, self._doubt())
            self._entries(cut)
        self._has_text |= bool(plain) and not sheet.is_heading(heading)
        return cut.finished()

    def _doubt(self, label: str = "") -> str:
        """After a label such as “Horse:” the numbers may not be the character's own."""
        label = label or (self._heading if word_key(self._heading) in ASIDES else "")
        return label and f"It stands under “{self.quotes.meant(label)}”."

    def _labelled(self, cut: Cutting, texts: list[Text]) -> None:
        for start, end, label, text in texts:
            owner = cut.rest[:start].rpartition("\t")[2].rpartition(":")[0].partition(":")[0]
            if self.sheet.label(label):
                cut.take(start, end, Item(label, self.quotes.meant(text)))
            else:
                doubt = self._doubt("" if self.sheet.is_known(owner) else owner)
                lists.labelled(cut, start, end, label, doubt)

    def _entries(self, cut: Cutting) -> None:
        # The numbers in “Attributes (7/5/3):” are the dots that were there to be spent.
        spent = re.match(r"([\w ]{1,30}?) ?(\(\d[^()]{0,20}\))(?=:|$)", cut.rest)
        if spent and self.sheet.is_heading(spent[1]) and not self.sheet.trait(spent[1]):
            cut.take(0, spent.end())
            self._open(home=self.sheet.home(spent[1]))
        found = entries(cut.rest, self.sheet, self._full_letters)
        known = [self.sheet.trait(each.name) for each in found if each.rating]
        in_prose = IN_A_SENTENCE if any(each.in_prose for each in found) else ""
        label, end, is_headed, is_chatter = "", 0, False, False
        for entry in found:
            if "\t" in cut.plain[end : entry.start]:
                label, is_chatter = "", False
            end = entry.end
            colon = bool(re.compile(r"\"?(?::| [-–—] )").match(cut.plain, end))
            is_alone = colon or (not is_chatter and cut.plain[end : end + 1] in "\t")
            is_talk = is_chatter and not any(known)
            is_listed = not (label or self._heading or is_talk)
            if entry.rating and (is_listed or self.sheet.trait(entry.name)):
                self._rated(cut, entry, entry.rating, self._doubt(label) or in_prose)
            elif not entry.rating and is_alone and self._heads_traits(cut, entry):
                label, is_headed, self._heading_line = "", True, cut.number
            elif not entry.rating:
                if colon and not self.sheet.trait(entry.name):
                    label = label or entry.name
                is_chatter = True
                self._unbroken &= bool(known) and not colon
        if in_prose or (self._doubt(label) and any(known)):
            cut.take(0, len(cut.plain))
        self._unbroken &= not (is_headed and known)

    def _heads_traits(self, cut: Cutting, entry: Entry) -> bool:
        """The first word of “Combat Skills” says more than a heading, so it is left over."""
        first, _, last = entry.name.partition(" ")
        if self.sheet.trait(entry.name) in self.sheet.home_titles:
            self._home = self.sheet.trait(entry.name)
        elif self.sheet.is_heading(entry.name):
            self._open(home=self.sheet.home(entry.name))
        elif self.sheet.home(last) is None or self.sheet.trait(last) or first.lower() == "special":
            return False
        else:
            self._open(home=self.sheet.home(last))
            return True
        cut.drop(entry.start, entry.end)
        return True

    def _rated(self, cut: Cutting, entry: Entry, rating: Rating, doubt: str) -> None:
        sheet, last = self.sheet, self._last_trait
        if last == WILLPOWER and cut.number > self._last_line + 1:
            last = ""
        style = ":" in cut.plain[entry.start : rating.start], rating.drawn
        if not (trait := _trait(cut, entry, rating, self._home, last)):
            return
        is_listed = self._unbroken and self._style in (None, style)
        if trait.home and not is_listed:
            doubt = doubt or "The game has no such trait."
        _take(cut, entry, trait, rating, doubt or self._layout(cut, entry, rating, trait))
        if trait.home or doubt:
            return
        self._last_trait, self._last_line = trait.name, cut.number
        self._unbroken = self._of_skills and trait.name in sheet.skills
        if trait.name in sheet.skills:
            self._style = style
            is_elsewhere = self._home in sheet.stats and self._home != sheet.skills[trait.name]
            self._home = "" if is_elsewhere else self._home
        elif trait.name == WILLPOWER:
            self._open()
        else:
            # After a run of stats, what comes next is not under the last of them.
            self._home = trait.name if sheet.home(trait.name) and last not in sheet.stats else ""

    def _layout(self, cut: Cutting, entry: Entry, rating: Rating, trait: Trait) -> str:
        """Why its place on the sheet makes it a guess, if it does."""
        if trait.home and self._heading_line != cut.number:
            return UNDER_A_HEADING
        if trait.name == POINTS and not self.sheet.trait(entry.name):
            return FROM_ANOTHER_LINE if self._last_line != cut.number else ""
        return NUMBER_FIRST if rating.start == entry.start and not rating.drawn else ""


def _trait(cut: Cutting, entry: Entry, rating: Rating, home: str, last: str) -> Trait | None:
    """As yet without its dots. `last` is the trait before it."""
    sheet, quotes = cut.sheet, cut.quotes
    asides, meant = (*entry.kind, *rating.asides), quotes.meant(entry.name)
    specialties = tuple(quotes.meant(each) for each in asides if not sheet.home(each))
    trait = Trait(sheet.trait(meant), 0, rating.special, "", specialties)
    if last == WILLPOWER and word_key(entry.name) in _IN_HAND:
        return trait._replace(name=POINTS)
    # Quoting keeps an own trait from being taken for a short form, but not for the real name.
    is_exact = any(same_name(meant, each) for each in (*sheet.stats, *sheet.skills) if trait.name)
    if trait.name and (meant == entry.name or is_exact):
        return trait
    name = quotes.meant(own_name(entry.name))
    # The number in “Dex/Melee 5” is a pool.
    if not 0 < len(name) <= NAME_LIMIT or sheet.trait(entry.name.split("/")[0]):
        return None
    homes = (*map(sheet.home, asides), home, *sheet.home_titles)
    return trait._replace(name=name, home=next(filter(None, homes)))


def _take(cut: Cutting, entry: Entry, trait: Trait, rating: Rating, doubt: str) -> None:
    sheet, span, dots, why = cut.sheet, entry[:2], rating.dots, rating.doubt
    allowed, is_will = sheet.dots(trait), trait.name == WILLPOWER and not trait.home
    if is_will and rating.out_of in allowed and dots and dots[0] <= (rating.out_of or 0):
        cut.take(*span, Trait(POINTS, dots[0]), doubt=doubt)
        dots = (rating.out_of or 0,)
    elif rating.out_of is not None and (is_will or rating.out_of not in (5, 6, 10)):
        dots, why = (*dots, rating.out_of), "That could be either number."
    elif is_will and rating.drawn and dots == (0,):
        why = "No dot is filled in."
    meanings = [trait]
    if trait.home and (like := _misspelt(entry.name, sheet)):
        meanings, why = [trait._replace(name=like, home=""), trait], f"Is that {like}?"
    found = [e._replace(dots=n) for e in meanings for n in dots if n in sheet.dots(e)]
    if trait.special and not (sheet.special_dice and trait.name not in sheet.stats):
        cut.take(*span, doubt=f"{trait.name} cannot have a special die.")
    elif found:
        cut.take(*span, *found, doubt=why or doubt)
    else:
        limits = f"{trait.name} must be a whole number from {allowed[0]} to {allowed[-1]}."
        cut.take(*span, doubt="" if trait.home and doubt else limits)


def _misspelt(name: str, sheet: BlankSheet) -> str:
    word = word_key(name)
    for known in (*sheet.stats, *sheet.skills):
        other = word_key(known)
        if word[:3] == other[:3] and abs(len(word) - len(other)) + len({*word} ^ {*other}) < 3:
            return known
    return ""
