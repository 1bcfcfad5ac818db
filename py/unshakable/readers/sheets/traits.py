"""What a name with a rating can mean, and why that may be in doubt."""

from unshakable.core.frozen import NAME_LIMIT
from unshakable.readers.sheets.blank import POINTS, WILLPOWER, BlankSheet, word_key, word_set
from unshakable.readers.sheets.block import Trait
from unshakable.readers.sheets.cutting import Cutting
from unshakable.readers.sheets.entries import Entry, own_name
from unshakable.readers.sheets.marks import Quotes
from unshakable.readers.sheets.ratings import Rating
from unshakable.readers.typed import same_name

_IN_HAND = word_set("current, temporary, temp, points, left, now")


def named(
    entry: Entry, rating: Rating, sheet: BlankSheet, quotes: Quotes, home: str, last: str
) -> Trait | None:
    """As yet without its dots. `last` is the trait before it."""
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


def take(
    cut: Cutting, entry: Entry, trait: Trait, rating: Rating, sheet: BlankSheet, doubt: str
) -> None:
    span, allowed, dots, why = entry[:2], sheet.dots(trait), rating.dots, rating.doubt
    is_will = trait.name == WILLPOWER and not trait.home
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
