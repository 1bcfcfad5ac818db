"""What one tab holds beyond what is saved: where it is, what is half typed, what it just said."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from markupsafe import Markup

from unshakable.core.character import Character
from unshakable.core.kinds import CALL, ENCOUNTER, LIVE, id_in
from unshakable.core.setup import Asked
from unshakable.shell.game import DialogName, ScreenName, Screens
from unshakable.storage.journal import Entry
from unshakable.storage.records import Unreadable
from unshakable.storage.session import Session
from unshakable.storage.steps import Do
from unshakable.storage.store import TOTAL

if TYPE_CHECKING:
    from unshakable.core.copy import Copy
    from unshakable.storage.backup import Backup
    from unshakable.table.live.bulletin import Seals
    from unshakable.table.live.prompts import Prompt

Offers = Sequence[tuple[str, Do]]


class Device(Protocol):
    """The browser, as the screens need it. Handing something over is answered later."""

    address: str
    installed: bool
    ios: bool
    safari: bool
    in_app: bool
    has_relays: bool

    @property
    def offline(self) -> str:
        """One of ready, preparing, failed and unavailable."""

    @property
    def is_wide(self) -> bool:
        """Whether there is room for three columns."""

    @property
    def is_awake(self) -> bool: ...

    @property
    def seals(self) -> "Seals": ...

    def share(self, text: str) -> None: ...
    def copy(self, text: str) -> None: ...
    def save_file(self, name: str, text: str) -> None: ...
    def hand_over_otherwise(self) -> None:
        """Copies or downloads what the share sheet was last given."""

    def stay_awake(self, on: bool) -> None: ...
    def persist(self) -> None: ...


class Route(NamedTuple):
    """`#/screen:subject/dialog/detail`. Any other fragment is links, held in `subject`."""

    screen: str = "roll"
    subject: str = ""
    dialog: str = ""
    detail: str = ""

    @classmethod
    def of(cls, fragment: str) -> "Route":
        fragment = fragment.removeprefix("#")
        if fragment and not fragment.startswith("/"):
            return cls("link", fragment)
        place, *over = [*filter(None, fragment.partition("?")[0].split("/", 3))] or ["roll"]
        screen, _, subject = place.partition(":")
        return cls(screen, subject, *over[:2])

    @property
    def fragment(self) -> str:
        if self.screen == "link":
            return f"#{self.subject}"
        place = ":".join(filter(None, self[:2]))
        return "#/" + "/".join(filter(None, (place, *self[2:])))


class Toast(NamedTuple):
    """One that `stays` waits to be read. The others fade."""

    text: str
    rule: str = ""
    stays: bool = False
    explained: bool = False
    offers: Offers = ()
    refused: Do | None = None


class Question(NamedTuple):
    """`selected` is text to be copied by hand."""

    title: str
    text: str = ""
    answers: Offers = ()
    selected: str = ""


class Armed(NamedTuple):
    """A spend that waits for a roll outside any encounter. The next step of any kind ends it."""

    character_id: str
    roll: str
    spend: str


class Live(NamedTuple):
    """The live table, as it was last looked at. It is worked out after a tap and not during one.

    `state` is the carrier's, and `relays` has each one's address, state and reason. `held` is news
    for which there was no room, and `added` is what the last news took.
    """

    campaign: str = ""
    state: str = "connecting"
    news: str = ""
    trouble: str = ""
    prompts: "Sequence[Prompt]" = ()
    held: Sequence[tuple[str, int, str, int]] = ()
    added: int = 0
    relays: Sequence[Sequence[str]] = ()


class Tab:
    def __init__(
        self,
        session: Session,
        screens_of: Callable[[str], Screens["Tab"]],
        device: Device,
        fragment: str = "",
    ) -> None:
        self.session = session
        self.screens_of = screens_of
        self.device = device
        self.route = Route.of(fragment)
        self.toast: Toast | None = None
        self.question: Question | None = None
        self.armed: Armed | None = None
        self.announcement = ""
        self.taps = 0
        self.to_top = False
        # The line of the point that is on show, until the next tap.
        self.moment: Entry | None = None
        # Whose step the last tap undid, if it was Undo.
        self.undid: tuple[str, ...] | None = None
        self.table_page = "table"
        # The campaign, and the screen and its subject, as of the last event.
        self.campaign = ""
        self.place: tuple[str, ...] = ()
        # Parts that are slow to draw, each with what it was drawn from.
        self.controls: tuple[object, Markup] = None, Markup()
        self.seats: tuple[object, Markup] = None, Markup()
        self.hidden_notices: set[str] = set()
        self.unreadable: list[Unreadable] = []
        self.nearly_full = False
        # Links that were pasted together with one that has been acted on.
        self.unread: list[str] = []
        self.incoming: Backup | None = None
        self.live = Live()
        # What this tap shares goes to the live table, and not to the chat.
        self.to_the_table = False
        self.after_sending: Do | None = None
        self.all_drafts: dict[tuple[Route, str], dict[str, str]] = {}
        self.typed_in: set[str] = set()

    @property
    def character(self) -> Character:
        return self.session.character()

    @property
    def is_the_gm(self) -> bool:
        return self.character.is_guest and self.session.campaign.role == "gm"

    @property
    def title(self) -> str:
        return self.character.name or ("The GM" if self.is_the_gm else "No character")

    @property
    def screens(self) -> Screens["Tab"]:
        """Those of the game being played."""
        return self.screens_of(self.character.game)

    @property
    def room(self) -> int:
        """The characters that storage can be counted on to hold. Safari may allow only half."""
        return TOTAL // 2 if self.device.safari or self.device.ios else TOTAL

    @property
    def drafts(self) -> dict[str, str]:
        """What has been entered here and not yet used. It outlasts a stray tap outside a dialog."""
        return self.all_drafts.setdefault((self.route, self.character.id), {})

    @property
    def is_at_a_table(self) -> bool:
        """Known without parsing, since every screen asks."""
        return '"secret":"' in (self.session.store.get(LIVE.key(self.session.campaign.id)) or "")

    @property
    def is_a_player(self) -> bool:
        """At someone else's live table, where the GM's tools are not hers."""
        return self.session.campaign.role == "player" and self.is_at_a_table

    def is_the_gm_of(self, copy: "Copy") -> bool:
        """Though another of the GM's phones may be its host."""
        campaign = self.session.campaign_of(copy)
        return campaign.role == "gm" and campaign.owns(copy)

    def is_live(self, game: str) -> bool:
        """Whether whoever is in play is being heard at the table."""
        campaign = self.session.campaign
        is_up = self.live.campaign == campaign.id and self.live.state != "down"
        if not (is_up and campaign.game == game and (table := self.session.live)):
            return False
        is_hers = self.character.is_guest or self.character.id == table.who
        return campaign.role == "gm" or (is_hers and not table.is_quiet)

    def needs_no_links(self, game: str) -> bool:
        """Everyone whom this phone knows of is at the live table."""
        campaign = self.session.campaign
        is_known = campaign.members or campaign.role == "player"
        return bool(self.is_live(game) and is_known) and all(e.is_live for e in campaign.members)

    def hears_replies_to(self, asked: Asked | None) -> bool:
        """Another group's call is answered through its chat."""
        call = asked and self.session.find(CALL, asked.id)
        return self.is_live(self.character.game) and (not asked or self.session.campaign.owns(call))

    def carries(self, copy: "Copy") -> bool:
        """Whether the live table makes sharing it needless. Anyone who is not live needs a link."""
        campaign, encounter = self.session.campaign, copy.encounter
        if not (self.is_live(copy.game) and campaign.owns(copy)):
            return False
        others = [each for each in encounter.present if each.id not in copy.mine]
        if encounter.fight and copy.hosting:
            return copy.was_shared and all(campaign.is_live(each.member) for each in others)
        players = (each.member for each in others if campaign.has(each.member))
        return encounter.fight or (bool(others) and all(map(campaign.is_live, players)))

    def has_told_of(self, copy: "Copy") -> bool:
        """So well that nobody could want its link."""
        return self.carries(copy) and self.needs_no_links(copy.game)

    def entered(self, name: str, default: str = "") -> str:
        return self.drafts.get(name, default)

    def spend(self, roll: str = "") -> str:
        """What is armed for the Roll screen's roll, or for one that another screen names."""
        armed = self.armed
        return armed.spend if armed and armed[:2] == (self.character.id, roll) else ""

    def go(self, screen: ScreenName, subject: str = "") -> None:
        self.route = Route(screen, subject)

    def go_to(self, key: str) -> None:
        """The screen of a stored encounter or call."""
        self.go("fight" if ENCOUNTER.has(key) else "call", id_in(key))

    def open(self, dialog: DialogName, detail: str = "") -> None:
        under = Route() if self.route.screen == "link" else self.route
        self.route = under._replace(dialog=dialog, detail=detail)

    def close(self) -> None:
        self.route = self.route._replace(dialog="", detail="")

    def done(self) -> None:
        """A form has done its work: forget it, and close its dialog."""
        self.all_drafts = {key: e for key, e in self.all_drafts.items() if key[0] != self.route}
        self.close()

    def mark(self, moments: Sequence[Entry]) -> None:
        """Shows the latest point, and takes down the card of one that is undone."""
        for each in moments:
            if each.moment and not each.undone:
                self.moment = each
            elif self.moment and self.moment.tag == each.tag:
                self.moment = None
        if self.moment in moments and self.moment:
            said = str(self.moment.moment).replace("×", " by ")
            self.announcement = f"{said} {self.announcement}".strip()

    def say(self, text: str, stays: bool = False, offers: Offers = ()) -> None:
        self.toast = Toast(text, stays=stays, offers=offers)
        self.announcement = text


GameScreens = Screens[Tab]
