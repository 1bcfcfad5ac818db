"""Cutting the parts out of one line."""

import re

from unshakable.readers.sheets.blank import BlankSheet
from unshakable.readers.sheets.block import FROM_ANOTHER_LINE, Fact, Part
from unshakable.readers.sheets.marks import Line, Quotes

_PUNCTUATION = r"(?i)(?:[\s,;:.!|/&+•●◦·*()\[\]{}\"\-–—]|\band\b)*+"


class Cutting:
    """Whatever is not cut out is left over, so nothing on the line can be lost."""

    def __init__(self, number: int, line: Line, sheet: BlankSheet, quotes: Quotes) -> None:
        self.number, self.sheet, self.quotes = number, sheet, quotes
        self.plain = self.rest = line.plain
        self._written = quotes.written(line.written)
        # A seam that tidying has moved could be anywhere.
        self._seams = [each if each in line.plain else "" for each in line.seams]
        self._parts: list[tuple[int, Part]] = []

    def drop(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + "\t" * (end - start) + self.rest[end:]

    def take(self, start: int, end: int, *readings: Fact, doubt: str = "", under: str = "") -> None:
        text = self.quotes.written(self.plain[start:end]).strip(" \t,;|/•·")
        text = re.sub("\t+", ", ", f"{under}: {text}" if under else text)
        if readings and readings[0][0] != "Name" and not doubt:
            around = self.plain[max(start - 1, 0) : end]
            doubt = FROM_ANOTHER_LINE if any(each in around for each in self._seams) else ""
        self._parts.append((start, Part(self.number, text, readings, doubt)))
        self.drop(start, end)

    def finished(self) -> list[Part]:
        is_whole = self.rest == self.plain
        pieces = re.finditer(r"[^\t]+", self.rest)
        left = [each for each in pieces if not re.fullmatch(_PUNCTUATION, each[0])]
        # A number such as the 4 of “Wits 3 (4)” means nothing without its line.
        if is_whole or not all(re.search(r"[^\W\d]", each[0]) for each in left):
            self.take(0, len(self.plain))
        else:
            for each in left:
                self.take(each.end() - len(each[0].lstrip(" ,;:.")), each.end())
        parts = [part for _, part in sorted(self._parts, key=lambda each: each[0])]
        return [parts[0]._replace(written=self._written)] if is_whole else parts
