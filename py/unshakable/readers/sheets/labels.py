"""Finding the labels on a line, such as “Duty:”, and the name on a sheet's first."""

import re
from typing import NamedTuple

from unshakable.core.frozen import NAME_LIMIT
from unshakable.readers.sheets.blank import NAME_LABELS, BlankSheet, word_key, word_set
from unshakable.readers.sheets.marks import STAND_IN, Line
from unshakable.readers.sheets.ratings import ratings

# What stands under these may be somebody else's, or a whole pool.
ASIDES = word_set(
    "notes, note, gm notes, other notes, pools, dice pools, rolls, companion, companions, mount,"
    "horse, pet, pets, familiar, followers, wounds, hit locations"
)
OTHER_SECTIONS = ASIDES | word_set(
    "equipment, gear, inventory, possessions, items, background, backgrounds, backstory, history,"
    "description, biography, personality, spells, martial paths, techniques, disciplines, health,"
    "passions, contacts, allies, enemies"
)
LEFT_BLANK = word_set("none, none yet, n/a, tbd, ?, ???, –, —, -")
_NO_NAME = word_set("sheet, stat block, npc, pc") | OTHER_SECTIONS


class Text(NamedTuple):
    start: int
    end: int
    label: str
    text: str


def labelled(plain: str, sheet: BlankSheet) -> list[Text]:
    labels = "|".join((*NAME_LABELS, *sheet.passions, *sheet.item_labels))
    # Some chats join lines, and then only a capital letter shows where the next label starts.
    run_in = r"|(?<!player) (?=(?-i:[A-Z])\w{1,20}:)" if sheet.is_known(plain.split(":")[0]) else ""
    pattern = (
        rf"(?i)(?:^|(?<=[\t,;.|/•·\d{{]) ?{run_in})(?:passions?(?:: ?| ?\(| - ))?"
        rf"\"?({labels})\)?\"?(?: ?[:=—]| [-–] | (?=\()) ?"
    )
    starts = list(re.finditer(pattern, plain))
    found = []
    for start, after in zip(starts, [*starts[1:], None], strict=False):
        label = sheet.label(start[1]) or start[1]
        text = plain[start.end() : after.start() if after else None].partition("\t")[0]
        if label == "Name":
            # Further on, “Horse: Dobbin, name: …” is somebody else's.
            if plain[: start.start()].rpartition("\t")[2].strip("{ "):
                continue
            text = re.split(r"(?i)[ ,;](?:player(?:['’]s)? )?\w{1,20}+:", text)[0]
            text = text[: _first_trait(text, sheet)]
        end = start.end() + len(text)
        text = text.strip(" ,;|/•·" if after or label == "Name" else " ")
        text = re.sub(r'^(?:"([^"]*+)",?|“([^“”]*+)”|\(([^()]*+)\))$', r"\1\2\3", text)
        if word_key(text) not in LEFT_BLANK:
            found.append(Text(start.start(), end, label, text))
    return found


def title(line: Line, sheet: BlankSheet) -> Text | None:
    """The name that a sheet's first line gives, alone or before its traits."""
    plain, _, other_cells = line.plain.partition("\t")
    end = _first_trait(plain, sheet)
    name = plain[:end].strip(" ,;:.(-–—•·" if end < len(plain) else " :,;")
    name = re.sub(r"(?i)(?:['’]s| [-–—:]|:) (?:character )?(?:sheet|stats)$", "", name)
    words = name.split()
    if len(words) > 8 or len(name) > NAME_LIMIT or not re.search(rf"[^\W\d]|{STAND_IN}", name):
        return None
    if sheet.is_known(name) or word_key(name) in _NO_NAME or all(map(sheet.is_heading, words)):
        return None
    if (other_cells and not ratings(other_cells)) or re.search(r"[:={]|[.!?]$", name):
        return None
    is_sentence = words[1:] and words[-1].islower() and not re.search("^[a-z]|[,(]", name)
    is_name = line.heading or not (is_sentence or ratings(name))
    return Text(0, end, "Name", name) if is_name else None


def _first_trait(text: str, sheet: BlankSheet) -> int:
    """Where the traits begin. Only a stat may follow a name directly: “Sea Lore 3” has no name."""
    for word in re.finditer(r"(?<![^\s(])\w+", text[: 2 * NAME_LIMIT]):
        parted = not word.start() or re.search(r"[,;:.(\-–—•·] ?$", text[: word.start()])
        rest = text[word.start() :][:40]
        name = next((sheet.trait(rest[: e.start].strip(" :=-–(")) for e in ratings(rest)), "")
        is_heading = sheet.is_heading(word[0]) and text.startswith(": ", word.end())
        begins_a_list = parted and (name or is_heading)
        if name in sheet.stats or begins_a_list:
            return word.start()
    return len(text)
