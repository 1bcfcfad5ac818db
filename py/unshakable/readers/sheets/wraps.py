"""Joining the lines that belong together, as those of text copied from a PDF do."""

import re
from itertools import pairwise

from unshakable.readers.sheets.blank import BlankSheet, word_key
from unshakable.readers.sheets.labels import OTHER_SECTIONS
from unshakable.readers.sheets.marks import Line
from unshakable.readers.sheets.ratings import is_rating


def unwrapped(lines: list[Line], sheet: BlankSheet) -> list[Line]:
    found: list[Line] = []
    last = 0
    for line, below in pairwise([*lines, Line("")]):
        may_join = found and line.plain and not line.heading and len(found[last].plain) < 1000
        if may_join and (plain := _joined(found[last].plain, line.plain, below.plain, sheet)):
            join = len(plain) - len(line.plain)
            seam = plain[max(join - 3, 0) : join + 1]
            found[last:] = [Line(plain, seams=(*found[last].seams, seam))]
        else:
            last = len(found) if line.plain else last
            found.append(line)
    return found


def _joined(above: str, line: str, below: str, sheet: BlankSheet) -> str:
    if re.search(r"[\t|]", above + line):
        return ""
    end = re.split(r"[,;\d●○•]|: ", above)[-1].strip(' :"')
    start = re.split(r"[,;:(\d●○•]", line)[0].strip('"')
    if sheet.label(above) and not above.lower().startswith("character"):
        is_text = not (sheet.is_known(start) or word_key(start) in OTHER_SECTIONS)
        return f"{above.rstrip(': ')}: {line}" if is_text else ""
    if re.search(r"[^\W\d]-$", above) and (line[0].islower() or sheet.trait(end + start)):
        return above[:-1] + line
    in_list = re.search(r"[\d●○•)DXO], (?:[A-Z][^\W\d]++ (?:[^\W\d]++ )?)?$", f"{above} ")
    if is_rating(re.split(r"[,;] (?=\D)|[,.]$| (?=[A-Z][a-z])", line)[0]):
        # In a column of numbers, the first is not for the last of the names above.
        in_column = is_rating(line) and is_rating(below)
        has_name = is_rating(line) or in_list or sheet.trait(end)
        is_rated_first = re.match(r"[\d●]", above)
        goes_on = end and has_name and not in_column and not is_rated_first
    else:
        one_name = end and start and sheet.trait(f"{end} {start}")
        two_names = end and sheet.trait(start)
        goes_on = one_name or (in_list and ":" not in line and not two_names)
    unclosed = above.count("(") > above.count(")") and line.count(")") > line.count("(")
    return f"{above} {line}" if goes_on or unclosed else ""
