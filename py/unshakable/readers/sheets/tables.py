"""Turning a sheet's tables, by row or by column, into lines such as “Fight: 3”."""

import re
from itertools import zip_longest

from unshakable.readers.sheets.blank import BlankSheet, word_key, word_set
from unshakable.readers.sheets.marks import Line
from unshakable.readers.sheets.ratings import is_rating

_COLUMNS = {
    "name": word_set("name, trait, traits, skill, skills, ability, abilities, school, sphere, key"),
    "stat": word_set("stat, stats, attribute, attributes, category, type, group, kind"),
    "dots": word_set("rating, dots, value, score, level, rank, ranks, dice, points, pts, cost"),
    "special": word_set("special, special die, die, ED/MD, MD/ED"),
    "specialty": word_set("specialty, specialties, speciality, specialities, spec"),
    "terms": word_set("damage, dmg, effect, effects, notes, description"),
    "units": word_set("killing, shock, ar, ap, pool, total"),
}


def untabled(lines: list[Line], sheet: BlankSheet) -> list[Line]:
    """Tabs part the entries of each line that comes out."""
    found: list[Line] = []
    header: list[str] = []
    mark, taken = "", -1
    for place, line in enumerate(lines):
        if not line.plain or place == taken:
            found += [] if line.plain else [line]
            continue
        header = header if mark and mark in line.plain.split(": ")[0] else []
        mark = mark if header else _mark(line.plain, sheet)
        cells = _cells(line.plain, mark)
        if _is_header(cells, sheet):
            header = cells
            found.append(_heading(header, sheet))
            continue
        # A row of remarks may stand between the names and their ratings.
        below = place + 1
        if mark and lines[below:] and re.fullmatch(r"\W*[(\[]\D*", lines[below].plain):
            below += 1
        if row := _over(line.plain, lines[below].plain if lines[below:] else "", mark, sheet):
            taken, line = below, Line("", seams=("",))
        row = row or _by_columns(cells, header, sheet) or _by_row(cells, line.plain, sheet)
        # A wide gap before a label, as in a form, parts two entries.
        plain = re.sub(r"(?<=[^\s:]) {2,}+(?=[A-Z][\w' ]{1,20}:)", "\t", "\t".join(row))
        found.append(line._replace(plain=re.sub(" {2,}", " ", plain)))
    return found


def _mark(plain: str, sheet: BlankSheet) -> str:
    """What parts this line's cells, if it is a row. Most lines with commas are only lists."""
    if "\t" in plain.strip():
        return "\t"
    if "|" in plain or plain.startswith(("!", "^")):
        return "|"
    if "\t" in plain:
        return "\t"
    for mark in ";,":
        cells = _cells(plain, mark)
        first = next((cell for cell in cells if cell), "")
        padded = plain.endswith(mark * 2) or plain.startswith((mark, '"'))
        is_a_list = re.search(r"\d$", first) or (": " in first and ", " in plain)
        is_rated = any(map(is_rating, cells[1:])) and not is_a_list
        if cells[1:] and (padded or is_rated or sheet.is_known(first) or _is_header(cells, sheet)):
            return mark
    return ""


def _cells(plain: str, mark: str) -> list[str]:
    if mark == "|":
        inner = re.sub(r"^(?:\|[|+]?|[!^])", "", plain.strip()).rstrip("|^")
        return [cell.strip(" ~") for cell in re.split(r"\|\|?|!!|\^", inner)]
    mark = mark or "\n"
    cell = rf'{mark}(?: *+"((?:[^"]|"")*+)" *+(?={mark}|$)|([^{mark}]*+))'
    return [(e.replace('""', '"') or bare).strip() for e, bare in re.findall(cell, mark + plain)]


def _column(title: str) -> str:
    return next((kind for kind, titles in _COLUMNS.items() if word_key(title) in titles), "")


def _is_header(cells: list[str], sheet: BlankSheet) -> bool:
    """As “Skill, Stat, Dots” and “Weapon, Damage” are."""
    kinds = {*map(_column, cells)}
    names = sheet.kinds_under(cells[0]) or kinds & {"name", "stat"}
    has_values = re.search(r"[\d●]|: \w", "\t".join(cells)) or any(map(sheet.trait, cells[1:]))
    return bool(names and kinds & {"dots", "terms", "units"}) and not has_values


def _heading(header: list[str], sheet: BlankSheet) -> Line:
    if [*map(_column, header)].count("dots") > 1 and not all(map(_column, header)):
        # Beside another table, such as one of flaws, a row's names are not all skills.
        return Line("", heading=True)
    titles = [each for each in header if sheet.is_heading(each) or sheet.kinds_under(each)]
    return Line(max(titles, key=lambda each: sheet.home(each) is not None, default=""))


def _over(plain: str, below: str, mark: str, sheet: BlankSheet) -> list[str]:
    """Pairs each of a row of names with the rating under it."""
    names, values = _cells(plain, mark), _cells(below, mark)
    if not mark:
        names = re.split(" {2,}" if "  " in plain else " ", plain)
        values = re.split(" {2,}" if "  " in plain else " +", below)
    if not names[1:] or any(map(is_rating, names)) or any(map(sheet.trait, values)):
        return []
    pairs = list(zip_longest(names, values, fillvalue=""))
    fits = (mark or len(names) == len(values)) and not re.search(r"\d", plain)
    if not (fits and any(sheet.trait(name) and is_rating(value) for name, value in pairs)):
        return []
    return [f"{name.rstrip(':')}: {value}" if name else value for name, value in pairs if value]


def _by_columns(cells: list[str], header: list[str], sheet: BlankSheet) -> list[str]:
    """One row under a header. Side by side tables are left to be read from left to right."""
    columns = [_column(e) if _column(e) not in ("", "terms", "units") else e for e in header]
    if not header or len(cells) > len(header):
        return []
    filled = [(e, cell) for e, cell in zip(header, cells, strict=False) if cell.strip("-–—")]
    if sheet.kinds_under(header[0]) and sheet.trait(cells[0]):
        return []
    if sheet.kinds_under(header[0]) or "dots" not in columns:
        terms = (cell if _column(e) == "terms" else f"{cell} {e}" for e, cell in filled[1:])
        return [f"{cells[0]} ({', '.join(terms)})".removesuffix(" ()")]
    if len({*columns}) < len(columns):
        return []
    row = {columns[header.index(title)]: cell for title, cell in filled}
    name, stat = row.pop("name", ""), row.pop("stat", "")
    rating = f"{row.pop('dots', '')} {row.pop('special', '')}".strip()
    entry = f"{name or stat}: {rating} ({row.pop('specialty', '')})".removesuffix(" ()")
    others = [f"{name or stat} {title}: {cell}" for title, cell in row.items()]
    return [stat, entry, *others] if name and stat else [entry, *others]


def _by_row(cells: list[str], plain: str, sheet: BlankSheet) -> list[str]:
    entries: list[str] = []
    waiting = ""
    for cell in filter(None, cells):
        is_label = sheet.label(waiting) or sheet.kinds_under(waiting)
        runs_on = is_rating(cell.split(" ")[0]) and cell[-1].isalpha() and cell != cells[-1]
        if sheet.trait(waiting) in sheet.skills and sheet.home(cell):
            # In “Fight, Body, 3” the number is not Body's.
            entries[-1] = waiting = f"{entries[-1]} ({cell})"
        elif waiting and not is_rating(cell) and runs_on:
            # Text from a PDF may have tabs within its entries, and only spaces between them.
            entries[-1] = waiting = f"{entries[-1].rstrip(' :')}: {cell}"
        elif (is_label and not sheet.trait(cell)) or (waiting and is_rating(cell)):
            entries[-1], waiting = f"{entries[-1].rstrip(' :=')}: {cell}", ""
        elif entries and re.fullmatch(r"(?i)\+?(?:[em]d|expert|master)", cell):
            entries[-1] += f" +{cell.lstrip('+')}"
        elif entries and f", {cell}" in plain and not sheet.is_known(cell):
            # A comma and a space are more likely part of the text.
            entries[-1] += f", {cell}"
        else:
            entries.append(cell)
            waiting = "" if re.search(r"\d$", cell) or is_rating(cell) else cell
    return entries
