"""One line of the Log, or of a live table's feed."""

from datetime import datetime
from functools import lru_cache

from markupsafe import Markup

from unshakable.core.words import signed
from unshakable.storage.log import Line
from unshakable.storage.steps import Do

_SIGNS = {
    "spend": "−",
    "gain": "+",
    "refund": "↺",
    "wound": "✕",
    "blow": "✕",
    "fall": "†",
    "note": "·",
    "fight": "⚔",
    "attack": "⚔",
    "counter": "#",
}


@lru_cache(maxsize=200)
def journal_line(line: Line, do: Do | None) -> Markup:
    """Put together as text, since building each of so many from elements is slow."""
    entry = line.entry
    words = Markup("<b><bdi>{}</bdi></b> ").format(line.who) if line.who else Markup()
    words += Markup("<bdi>{}</bdi>").format(entry.text)
    if entry.faces:
        words += Markup("<small>{}</small>").format(" ".join(map(str, entry.faces)))
    if entry.is_secret:
        words += Markup("<small>for the GM alone</small>")
    if entry.undone:
        words = Markup("<s>{}</s><small>undone</small>").format(words)
    sign = (entry.number or "·") if entry.topic == "roll" else _SIGNS[entry.topic]
    if entry.topic in ("gain", "spend") and abs(entry.points) > 1:
        sign = signed(entry.points)
    at = datetime.fromtimestamp(entry.at)
    row = Markup('<span class="sign">{}</span><span class="words">{}</span><time>{}</time>')
    row = row.format(sign, words, f"{at:%H:%M}")
    if not do:
        return Markup('<li class="{}"><div>{}</div></li>').format(entry.topic, row)
    item = Markup('<li class="{}"><button type="button" data-do="{}">{}</button></li>')
    return item.format(entry.topic, do, row)
