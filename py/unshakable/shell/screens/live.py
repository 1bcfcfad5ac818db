"""The live table's screens: starting it, its invitation, joining, and its feed."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from unshakable.core.live import Invitation, LiveTable
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.core.words import ago
from unshakable.shell.actions import action, ask, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.outbox import send
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.journal import journal_line
from unshakable.shell.widgets.parts import button, card, folded, hint, row
from unshakable.storage.draft import Outgoing
from unshakable.storage.journal import Entry
from unshakable.storage.log import Line
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import links
from unshakable.table.live import membership
from unshakable.table.live.bulletin import ROLL
from unshakable.table.live.feed import feed
from unshakable.table.live.membership import table_of

_INVITATION = "The invitation"
_STATUS = {
    "connecting": "Trying the relays…",
    "live": "It works: a relay has taken this phone's news, and given it back.",
    "slow": "The relays have asked this phone to wait, so its news is late.",
    "down": "No relay works from here just now. Share still does, and the table will catch up.",
}
_NO_RELAYS = Refused("This copy of the app was built with no relays.")


def table_card(tab: Tab) -> Node:
    if not (table := tab.session.live):
        refusal = None if tab.device.has_relays else _NO_RELAYS
        return card(
            "Live table",
            hint("Players scan once. Then rolls, calls and fights appear on every phone."),
            row(
                button("Start a table", start(), "accent", refusal=refusal),
                button("Scan an invitation", show("scan"), refusal=refusal),
            ),
            rule="live",
        )
    link = f"{tab.device.address}#{links.fragment(tab.session.games, table.game, table.invitation)}"
    anew = ask(
        "Make a new invitation?",
        "It shuts everyone out until they open it.",
        [("Make a new one", membership.invite_anew())],
    )
    leave = ask(
        "Leave the table?",
        "Your characters and Log stay. To come back you will need an invitation.",
        [("Leave", membership.leave())],
    )
    invitation: Node = [
        h.qr_code(data_text=link, role="img", aria_label="The invitation, as a QR code"),
        h.p(".invitation", data_testid="invitation")[link],
        button("Share the invitation", _share(), "accent"),
        row(
            table.is_gm and button("New invitation", anew),
            button("Leave the table", leave, "danger"),
        ),
    ]
    status = h.p(".hint", role="status")[tab.live.trouble or _STATUS[tab.live.state]]
    is_well = tab.live.state == "live" and not tab.live.trouble
    title = f"{tab.session.games.titles[table.game]} table"
    return card(
        title,
        not is_well and status,
        not table.is_gm and hint(_of_the_gm(tab, table)),
        folded(tab, _INVITATION, [is_well and status, invitation]),
        rule="live",
    )


def feed_card(tab: Tab) -> Node:
    """With no live table, it has what came by link and what was played here."""
    table, game = tab.session.live, tab.character.game
    if not (table or tab.device.is_wide):
        return None
    offered = table.links if table else {}
    lines = [
        journal_line(Line(game, "", each), _tapped(each, offered))
        for each in feed(tab.session, table.game if table else game)
    ]
    nothing = not lines and hint("Rolls and points will appear here.")
    return card("Latest", h.ol(".journal", data_testid="feed")[lines], nothing)


def joining(tab: Tab, link: str, invitation: Invitation) -> Node:
    session, game = tab.session, invitation.game
    table, title = session.live, session.games.titles[game]
    if table and table.secret == invitation.secret and (table.is_gm or table.who):
        here = "This is your table's invitation, and this phone is at it."
        others = [each for each in session.players(game) if each.id != table.who]
    else:
        here = "This phone is at another table, which it will leave." if table else ""
        others = session.players(game)
    refusal = None if tab.device.has_relays else _NO_RELAYS
    others.sort(key=lambda each: each.id != tab.character.id)
    joins = [
        button(
            f"Join as {e.name}",
            membership.join(link, e.id),
            "" if n else "primary",
            refusal=refusal,
        )
        for n, e in enumerate(others)
    ]
    make = finish(membership.join(link, ""), "new")
    return card(
        f"Join a {title} table",
        here and h.p[here],
        joins,
        button("Join and make a character", make, "" if others else "primary", refusal=refusal),
        session.phone.is_gm and button("Join as the GM", _join_as_the_gm(link), refusal=refusal),
        hint(
            h.b["The table will see "],
            "your character's name, Will, Passions and wounds, every roll and point from now on, "
            "and weapons and armour in a fight. Notes, counters and other characters stay here.",
        ),
        hint(
            h.b["The relays "],
            "are other people's servers. They see your internet address, and when and how much "
            "you send, but cannot read it.",
        ),
    )


def scan(tab: Tab) -> Dialog:
    refused = "The camera cannot be used here. Paste the invitation instead."
    camera = h.qr_camera(data_refused=refused, role="group", aria_label="Camera")
    body: Node = [hint("Point the camera at the code on the GM's phone."), camera]
    return Dialog("Scan an invitation", body, button("Paste a link", show("paste")))


def _of_the_gm(tab: Tab, table: LiveTable) -> str:
    """A phone that a new invitation has shut out can tell only by the silence."""
    heard = max((each.heard for each in table.voices.values() if each.is_gm), default=0)
    when = (
        f"The GM was last heard {ago(int(tab.session.now()) - heard)}."
        if heard
        else "The GM has not been heard."
    )
    return f"{when} If they have made a new invitation, open that."


def _tapped(entry: Entry, offered: Mapping[str, str]) -> Do | None:
    link = offered.get(ROLL + entry.tag) if entry.topic == "roll" and not entry.undone else None
    return _answer(link) if link else None


@action
def _answer(tab: Tab, link: str) -> Do | None:
    """A roll that cannot simply be answered is shown, with whatever can be done about it."""
    game, seat = links.holding(tab.session, link, Seat)
    roll, table = seat.rolls[-1], table_of(tab.session)
    who = table.who or (tab.character.id if tab.character.game == game else game)
    do = membership.answer(link, who)
    is_open = roll.has_landed and tab.screens_of(game).fight.answer_hint(roll)
    if is_open and not refusal_of(tab.session, do):
        return do
    tab.go("link", link)
    return None


@action
def start(tab: Tab) -> Do:
    tab.go("table")
    tab.drafts[_INVITATION] = "on"
    return membership.start(tab.character.game)


@action
def _join_as_the_gm(tab: Tab, link: str) -> Do:
    tab.go("table")
    return membership.join_as_the_gm(link)


@action
def _share(tab: Tab) -> None:
    table = table_of(tab.session)
    send(tab, Outgoing(table.game, table.invitation))
