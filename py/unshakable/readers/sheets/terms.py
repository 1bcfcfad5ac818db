"""One weapon, merit or the like as it is written: a name, and then its terms."""

import re

from unshakable.readers.sheets.marks import Quotes

_TAKEN = "\0"
_NAME = r"(?:(?! [-–—] )[^(\[:\t\0])*+"
_FILLER = r"(?i)\b(?:and|in|does|damage|dmg|dice)\b|[^\w\U000f0000-\U000fffff]"


class Terms:
    """A reader takes out the terms that it knows, so whatever it does not know is still here."""

    def __init__(self, text: str, quotes: Quotes) -> None:
        self._rest = re.sub(r"−|(?<!\d)–(?=\d)", "-", text)
        self.has_brackets = "(" in text
        self.meant = quotes.meant
        self.doubt, self.has_more = "", False

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self._rest, re.IGNORECASE):
            self._rest = self._rest[: found.start()] + _TAKEN + self._rest[found.end() :]
        return found

    def take_name(self) -> str | None:
        """It ends where the terms begin, so they are taken first."""
        found = self.take(f"^{_NAME}")
        return (found and self.meant(found[0].strip(" ,.="))) or None

    @property
    def unread(self) -> str:
        return " ".join(re.sub(_FILLER, " ", self._rest).split())
