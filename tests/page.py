"""A drawn page, read as a player would read it."""

import re
from functools import cached_property
from html.parser import HTMLParser

_EMPTY = {"input", "br", "use", "path", "rect"}
_INLINE = {"b", "bdi", "s", "i"}


class Element:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent, self.children = tag, attributes, parent, []

    def __getitem__(self, name):
        return self.attributes.get(name)

    def __contains__(self, name):
        return name in self.attributes

    def all(self, *tags):
        return (each for each in self._descendants if not tags or each.tag in tags)

    @cached_property
    def _descendants(self):
        children = (each for each in self.children if isinstance(each, Element))
        return [each for child in children for each in (child, *child._descendants)]

    def having(self, name, value):
        """Those with this value, or for `class` with it among theirs."""
        return [e for e in self.all() if value == e[name] or value in (e[name] or "").split()]

    def _words(self):
        """Of a drop-down only the chosen option shows. A named button's note is drawn by CSS."""
        if self["aria-hidden"] or (self.tag == "option" and "selected" not in self):
            return ""
        inner = "".join(e if isinstance(e, str) else e._words() for e in self.children)
        return inner if self.tag in _INLINE else f" {inner} {self['data-note'] or ''} "

    @property
    def text(self):
        return re.sub(r" ([.,:])", r"\1", " ".join(self._words().split()))

    @property
    def name(self):
        return self["aria-label"] or self.text

    @property
    def refused(self):
        return "aria-disabled" in self

    @property
    def pressed(self):
        return self["aria-pressed"] == "true"


class Page:
    """Many pages are drawn and never looked at, so it is parsed when first read."""

    def __init__(self, html):
        # Each slice of a Markup is another, which makes parsing far slower.
        self.html = str.__str__(html)

    @cached_property
    def root(self):
        parser = _Parser()
        parser.feed(self.html)
        return parser.root

    @cached_property
    def dialog(self):
        return next(self.root.all("dialog")) if "<dialog" in self.html else None

    @property
    def front(self):
        """What can be reached: the dialog, if one is open."""
        return self.dialog or self.root


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.root = self._open = Element("root", {}, None)

    def handle_starttag(self, tag, attributes):
        self._open.children.append(element := Element(tag, dict(attributes), self._open))
        if tag not in _EMPTY:
            self._open = element

    def handle_endtag(self, tag):
        if tag not in _EMPTY:
            self._open = self._open.parent

    def handle_data(self, data):
        self._open.children.append(data)
