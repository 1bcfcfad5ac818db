"""Taking wiki, Markdown, BBCode and HTML marks off a sheet's lines."""

import html
import re
from collections.abc import Callable
from typing import NamedTuple
from unicodedata import normalize

# Text between ‹ and › is taken letter for letter. While a sheet is read, one private character
# stands for it, so that nothing in it can be mistaken for a mark or a number.
_FIRST_STAND_IN = 0xF0000
STAND_IN = "[\U000f0000-\U000fffff]"

_TAGS = (
    "a|b|i|u|s|p|br|hr|em|strong|span|div|font|small|big|sup|sub|center|pre|code|ul|ol|li|dl|dt|dd"
    "|h[1-6]|table|thead|tbody|tfoot|caption|colgroup|col|tr|td|th|section"
    "|blockquote|quote|list|size|color|url|spoiler|row|container|left|right|nowiki|!doctype"
)
_EMPHASIS = r"(?<![\w*])(\*{1,3})(?=[^\s*,;|])([^*]{1,500}+)(?<=\S)\1"
_UNDERLINE = r"(?<!\w)(_{1,3})(?=[^\s_])([^_]{1,500}+)(?<=\S)\1"
# Each mark, with what takes its place, in the order that they come off.
_MARKS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (rf"(?i)</?(?:{_TAGS}|html|head|body|meta)(?:\s[^<>]{{0,300}}+)?/?>", ""),
    (rf"(?i)(?<!\[)\[/?(?:{_TAGS})(?:[=:|][^\[\]]{{0,300}}+)?\]", ""),
    (r"\x1b\[[0-9;]{0,20}m", ""),  # Discord colours text as a terminal does.
    (r"&#?\w{2,8};", lambda entity: html.unescape(entity[0])),
    (r"[\x00-\x08\x1b\u00ad\u200b\u200e\u200f\u2060\ufeff\ufe0e\ufe0f]", ""),
    (r"[\uff01-\uff5e]", lambda wide: normalize("NFKC", wide[0])),
    (r"[^\S\t]", " "),
    (r"(?:[\[(][xX _]?[\])] ?){3,}+", lambda boxes: "■" * boxes[0].lower().count("x") + "□ "),
    (r"\[\[(?:[^\[\]|]{0,200}+\|)?([^\[\]]{1,200}+)\]\]", r"\1"),
    (r"@?\[([^\[\]]{1,200}+)\]\((?:\w{2,12}:|[/#])[^()\s]{0,500}+\)", r"\1"),
    (r'\b(?:style|class|align|scope|colspan|width)="[^"]{0,200}+" ?\|?', ""),
    (r"^\s*+```\w*$|'{2,5}|`+|\\(?=[*_+|.\-])", ""),
    *[(_EMPHASIS, r"\2"), (_UNDERLINE, r"\2")] * 2,  # One may be inside another.
    (r"^ *+(?:(?:[>#=;:]++|[-+–—·▪‣]++ |\[\*\]|h[1-6]\. |\d\d?[.)] ) *+)++", ""),
    (r"^ *+[\u2692-\u26a1\u2728-\u2764\U0001f300-\U0001faff]{1,3}+ *+(?=\w)", ""),
    (r"^\s*+(?:\*++|[-•◦●○■]) *+(?=[^\s*•◦●○■\d])", ""),  # One dot before a word is a bullet.
]
# A spreadsheet puts a cell in quotation marks when it holds a line break.
_TALL_CELL = r'(?m)(?:^|(?<=[\t,;]))"(?:[^"]|""){0,5000}+"(?= *+(?:[\t,;]|$))'
_BREAK = r"(?i)([<\[](?:br ?/?|/(?:p|li|div|tr|h[1-6]|dd|dt))[>\]])(?![ \t]*+(?:\n|$))"


class Line(NamedTuple):
    """If it was put together from several, `seams` has the text around each join."""

    plain: str
    heading: bool = False
    written: str = ""
    seams: tuple[str, ...] = ()


class Quotes:
    """The passages of one sheet that are taken letter for letter."""

    def __init__(self) -> None:
        self._written: list[str] = []

    def hide(self, text: str) -> str:
        def stand_in(found: re.Match[str]) -> str:
            self._written.append(found[0])
            return chr(_FIRST_STAND_IN + len(self._written) - 1)

        return re.sub(rf"(?<!‹)‹(?:[^‹›\n]|››|‹‹){{1,2000}}+›|{STAND_IN}", stand_in, text)

    def written(self, text: str) -> str:
        return re.sub(STAND_IN, lambda found: self._written[ord(found[0]) - _FIRST_STAND_IN], text)

    def meant(self, text: str) -> str:
        def inside(found: re.Match[str]) -> str:
            written = self.written(found[0])
            return written[1:-1].replace("››", "›").replace("‹‹", "‹") or written

        return re.sub(STAND_IN, inside, text)


def quoted(text: str) -> str:
    return "‹" + text.replace("›", "››").replace("‹", "‹‹") + "›"


def lines(text: str) -> list[Line]:
    """A table's row becomes one line, with tabs or bars between its cells."""
    found = []
    # A whole sheet in quotation marks is no cell.
    text = re.sub(r'^\s*+"([^"]*+)"\s*+$', r"\1", text)
    text = re.sub(_TALL_CELL, lambda cell: cell[0].replace("\n", " "), text)
    # Text copied from a page often has a blank line after every line.
    if not re.search(r"\S[^\S\n]*+\n[^\S\n]*+\S", text):
        text = re.sub(r"\n[^\S\n]*+\n", "\n", text)
    for row in _rows_joined(re.sub(r"\n(?:[ \t]*+\n)++", "\n\n", text).split("\n")):
        row = row if re.search(r"(?i)[<\[]/t[dh]", row) else re.sub(_BREAK, "\\1\n", row)
        for piece in re.split(r"(?i)\n|(?<=[<\[]/tr[>\]])(?=.)|(?<=.)(?=[<\[]table)", row):
            line = _line(piece)
            # A line of marks alone, such as a table's rule, says nothing.
            if not piece.strip() or re.search(r"[^\s,;|:+=_\-–—─━*`{}]", line.plain):
                found.append(line)
            elif not re.search(r"[|+<\[]", piece):
                found.append(Line(""))
    return found


def _rows_joined(written: list[str]) -> list[str]:
    """HTML and MediaWiki let each cell have a line of its own."""
    rows: list[str] = []
    in_wiki_table = in_row = False
    for line in written:
        start = line.lstrip()[:2]
        if start == "{|" or (in_wiki_table and start in ("|-", "|}")):
            in_wiki_table, in_row = start != "|}", False
        elif in_row and not in_wiki_table:
            rows[-1] += line.strip()
        elif in_row and start[:1] in ("|", "!"):
            rows[-1] += " |" + re.sub(r"^\s*!", "|", line).lstrip()
        else:
            rows.append(line)
            in_row = in_wiki_table and start != "|+"
        if tags := re.findall(r"(?i)[<\[](/?)(tr|table)[ >\]]", line):
            in_row = tags[-1][0] == "" and tags[-1][1].lower() == "tr"
    return rows


def _line(written: str) -> Line:
    plain = re.sub(r"(?i)[<\[]/t[dh][>\]]", "\t", written)
    heading = bool(re.match(r"(?i)\s*+(?:#{1,6} ?\w|#{1,6} |=+|[<\[]h[1-6]|h[1-6]\. )", plain))
    for mark, plainly in _MARKS:
        plain = re.sub(mark, plainly, plain)
    return Line((plain.rstrip("=# ") if heading else plain).strip(" "), heading, written)
