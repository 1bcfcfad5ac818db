"""What one tab holds beyond what is saved: where it is, what is half typed, what it just said."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from markupsafe import Markup

from unshakable.app.session import Session

if TYPE_CHECKING:
    from unshakable.app.backup import Backup
    from unshakable.app.saves import Unreadable


class Device(Protocol):
    """The browser, as the screens need it. Sharing and copying answer later, in `handed`."""

    address: str
    installed: bool
    ios: bool
    safari: bool

    def share(self, text: str) -> None: ...
    def copy(self, text: str) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def stay_awake(self, on: bool) -> None: ...
    def persist(self) -> None: ...


class Route(NamedTuple):
    """`#/screen/dialog/detail`. Any other fragment is a link, held in `detail`."""

    screen: str = "roll"
    dialog: str = ""
    detail: str = ""

    @classmethod
    def of(cls, fragment: str) -> "Route":
        fragment = fragment.removeprefix("#")
        if fragment and not fragment.startswith("/"):
            return cls("link", "", fragment)
        return cls(*filter(None, fragment.partition("?")[0].split("/", 3)))

    @property
    def fragment(self) -> str:
        return f"#{self.detail}" if self.screen == "link" else "#/" + "/".join(filter(None, self))


class Toast(NamedTuple):
    """One that `stays` waits to be read. The others fade."""

    text: str
    rule: str = ""
    stays: bool = False
    explained: bool = False


class Question(NamedTuple):
    """`answers` are labels with their actions. `selected` is text to be copied by hand."""

    title: str
    text: str = ""
    answers: tuple[tuple[str, str], ...] = ()
    selected: str = ""


class Tab:
    def __init__(self, session: Session, device: Device, fragment: str = "") -> None:
        self.session = session
        self.device = device
        self.route = Route.of(fragment)
        self.toast: Toast | None = None
        self.question: Question | None = None
        self.announcement = ""
        self.taps = 0
        self.to_top = False
        self.controls: tuple[object, Markup] = None, Markup()
        self.left_out: set[str] = set()
        self.hidden_notices: set[str] = set()
        self.unreadable: list[Unreadable] = []
        self.incoming: Backup | None = None
        self.once_copied: Callable[[], None] | None = None
        self._drafts: dict[tuple[Route, str], dict[str, str]] = {}

    @property
    def drafts(self) -> dict[str, str]:
        """What has been entered here and not yet used. It outlasts a stray tap outside a dialog."""
        return self._drafts.setdefault((self.route, self.session.record.id), {})

    def entered(self, name: str, default: str = "") -> str:
        return self.drafts.get(name, default)

    def go(self, screen: str, dialog: str = "", detail: str = "") -> None:
        self.route = Route(screen, dialog, detail)

    def open(self, dialog: str, detail: str = "") -> None:
        self.go("roll" if self.route.screen == "link" else self.route.screen, dialog, detail)

    def done(self) -> None:
        """A form has done its work: forget it, and close its dialog."""
        self._drafts = {key: each for key, each in self._drafts.items() if key[0] != self.route}
        if self.route.dialog:
            self.go(self.route.screen)

    def say(self, text: str, stays: bool = False) -> None:
        self.toast = Toast(text, stays=stays)
        self.announcement = text
