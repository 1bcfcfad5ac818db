"""The live table's screens: starting it, its invitation, joining, and its feed."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from unshakable.core.character import Character
from unshakable.core.kinds import LIVE
from unshakable.core.live import Invitation, LiveTable
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.core.words import ago, listed
from unshakable.shell.actions import action, ask, enter, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.outbox import send
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.forms import is_ticked
from unshakable.shell.widgets.journal import journal_line
from unshakable.shell.widgets.parts import button, card, folded, hint, named, row
from unshakable.storage.draft import Outgoing
from unshakable.storage.journal import Entry, day, evening_of
from unshakable.storage.log import Line
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import campaigns, contests, links, party
from unshakable.table.live import membership, notices
from unshakable.table.live.bulletin import ROLL
from unshakable.table.live.feed import feed
from unshakable.table.live.membership import invitation_to, table_of

_INVITATION = "The invitation"
_STATUS = {
    "connecting": "Trying the relays…",
    "live": "It works: a relay has taken this phone's news, and given it back.",
    "slow": "The relays have asked this phone to wait, so its news is late.",
    "down": "No relay works from here just now. Share still does, and the table will catch up.",
}
_RELAY_STATES = {
    "connecting": "connecting…",
    "live": "working",
    "slow": "slow",
    "refusing": "refusing",
    "down": "unreachable",
}
_A_WHILE = 5 * 60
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
    leave = ask(
        "Leave the table?",
        "Your characters and Log stay. To come back you will need an invitation."
        + ("" if tab.is_a_player else " Keep a copy of this one, or everyone must scan again."),
        [("Leave", membership.leave())],
    )
    leaving = button("Leave the table", leave, "danger")
    invitation: Node = [hint("The GM has it, for anyone who is to join."), leaving]
    # It has done its job once someone has joined, and would push Party out of sight.
    is_wanted = tab.session.campaign.role == "gm" and not any(
        e.voice for e in tab.session.campaign.members
    )
    if is_ticked(tab, _INVITATION, is_wanted) and not tab.is_a_player:
        link = _link(tab)
        invitation = [
            _code(link),
            h.p(".invitation", data_testid="invitation")[link],
            row(button("Share the invitation", _share(), "accent"), button("Larger", show("code"))),
            row(button("New invitation", show("anew")), leaving),
        ]
    status = [
        h.p(".hint", role="status")[tab.live.trouble or _STATUS[tab.live.state]],
        _relays(tab),
    ]
    is_well = tab.live.state in ("live", "connecting") and not tab.live.trouble
    silent = [] if tab.is_a_player else _silent(tab, table)
    title = tab.session.campaign.name or f"{tab.session.games.titles[table.game]} table"
    return card(
        title,
        not is_well and status,
        tab.is_a_player and not table.hears_a_gm and hint("The GM has not been heard."),
        [each for each, is_long in silent if is_long],
        folded(
            tab,
            _INVITATION,
            [invitation, is_well and status, [each for each, is_long in silent if not is_long]],
            is_wanted,
        ),
        rule="live",
    )


def _link(tab: Tab) -> str:
    table = table_of(tab.session)
    fragment = links.fragment(tab.session.games, table.game, invitation_to(tab.session, table))
    return f"{tab.device.address}#{fragment}"


def _code(link: str) -> Node:
    return h.qr_code(data_text=link, role="img", aria_label="The invitation, as a QR code")


def code(tab: Tab) -> Dialog:
    """It stays while the players take turns to scan."""
    if tab.is_a_player:
        raise Refused("The GM has the invitation.")
    here = listed(each.card.name for each in tab.session.campaign.playing if each.is_live)
    return Dialog("Scan to join", [_code(_link(tab)), here and hint("Joined: ", named(here))])


def _relays(tab: Tab) -> Node:
    rows = [
        h.li[h.b[url.partition("//")[2]], f": {_RELAY_STATES[state]}", why and h.small[named(why)]]
        for url, state, why in tab.live.relays
    ]
    return bool(rows) and h.ul(".relays", aria_label="Relays")[rows]


def _silent(tab: Tab, table: LiveTable) -> list[tuple[Node, bool]]:
    """For each member who has only joined, a line, and whether that was a while ago."""
    campaign, now, found = tab.session.campaign, int(tab.session.now()), list[tuple[Node, bool]]()
    for member in campaign.playing:
        if (voice := table.voices.get(member.voice)) and voice.is_silent:
            name, age = campaign.name_of(member.id), now - voice.at
            text = h.p(".hint.grows")[
                named(name), f" has not been heard since joining, {ago(age)}."
            ]
            do, label = party.play_by_links(member.id), f"Use links for {name}"
            found.append((row(text, button("Use links", do, "snug", name=label)), age > _A_WHILE))
    return found


def feed_card(tab: Tab) -> Node:
    """With no live table, it has what came by link and what was played here."""
    table, game = tab.session.live, tab.character.game
    if not (table or tab.device.is_wide):
        return None
    offered = table.links if table else {}
    lines, home, evening = list[Node](), tab.session.campaign.id, tab.session.evening
    for entry, rolls in feed(tab.session, table.game if table else game):
        if (when := evening_of(entry.at)).toordinal() < evening:
            evening = when.toordinal()
            lines.append(h.li[h.small[day(when)]])
        is_open = tab.entered("attack") == entry.tag
        do = enter("attack", "" if is_open else entry.tag) if rolls else _tapped(entry, offered)
        lines.append(journal_line(Line(home, "", entry), do))
        lines += [journal_line(Line(home, "", each), None) for each in rolls if is_open]
    nothing = not lines and hint("Rolls and points will appear here.")
    return card("Latest", h.ol(".journal", data_testid="feed")[lines], nothing)


def joining(tab: Tab, link: str, invitation: Invitation) -> Node:
    session, game = tab.session, invitation.game
    campaign = campaigns.known_as(session, game, invitation.campaign)
    table = campaign and session.find(LIVE, campaign.id)
    is_at_it = bool(table and table.secret == invitation.secret)
    is_its_gm = bool(campaign and campaign.role == "gm" and is_at_it)
    if refused := membership.why_not_join(session, invitation):
        return card("An old invitation", h.p[refused.reason])
    here = "This is your table's invitation, and this phone is at it." if is_at_it else ""
    others = [
        each
        for each in session.everyone(game)
        if not (is_at_it and table and each.id == table.who and not table.is_quiet)
        if party.played_here(session, each.id) or not is_its_gm
    ]
    refusal = None if tab.device.has_relays else _NO_RELAYS
    others.sort(key=lambda each: each.id != tab.character.id)
    joins = [
        button(
            f"Join as {e.name}",
            membership.join(link, e.id),
            "" if n else "primary",
            refusal=refusal,
            note=_leaves(tab, e, invitation),
        )
        for n, e in enumerate(others)
    ]
    make = finish(membership.join(link, ""), "new")
    return card(
        f"Join {invitation.name}"
        if invitation.name
        else f"Join a {session.games.titles[game]} table",
        here and h.p[here],
        joins,
        button("Join and make a character", make, "" if others else "primary", refusal=refusal),
        not is_its_gm and button("Join as the GM", _join_as_the_gm(link), "quiet", refusal=refusal),
        hint(
            h.b["The table will see "],
            "your character's name, points, Passions or Nature, wounds, every roll from now on, "
            "and weapons and armour in a fight. Notes, counters and other characters stay here.",
        ),
        hint(
            h.b["The relays "],
            "are other people's servers. They see your internet address, and when and how much "
            "you send, but cannot read it.",
        ),
    )


def _leaves(tab: Tab, character: Character, invitation: Invitation) -> str:
    campaign = tab.session.campaign_of(character)
    table = tab.session.find(LIVE, campaign.id)
    is_at_another = table and table.who == character.id and campaign.known_as != invitation.campaign
    return f"{character.name} leaves another table" if is_at_another else ""


def scan(tab: Tab) -> Dialog:
    refused = "The camera cannot be used here. Paste the invitation instead."
    camera = h.qr_camera(data_refused=refused, role="group", aria_label="Camera")
    body: Node = [hint("Point the camera at the code on the GM's phone."), camera]
    return Dialog("Scan an invitation", body, button("Paste a link", show("paste")))


def new_invitation(tab: Tab) -> Dialog:
    ticks = [
        forms.tick(tab, named(name or "A phone that plays nobody"), f"stays-{voice}", bool(name))
        for voice, name in notices.seated(tab.session).items()
    ]
    text = "Those who stay follow by themselves. Anyone else is told, and hears no more."
    body: Node = [hint(text), bool(ticks) and h.h2["Who stays?"], ticks]
    return Dialog(
        "New invitation", body, button("Make a new one", finish(_invite_anew()), "primary")
    )


@action
def _invite_anew(tab: Tab) -> Do:
    seated = notices.seated(tab.session).items()
    stay = [voice for voice, name in seated if forms.is_ticked(tab, f"stays-{voice}", bool(name))]
    return notices.invite_anew(stay)


def _tapped(entry: Entry, offered: Mapping[str, str]) -> Do | None:
    link = offered.get(ROLL + entry.tag) if entry.topic == "roll" and not entry.undone else None
    return _answer(link) if link else None


@action
def _answer(tab: Tab, link: str) -> Do | None:
    """A roll that cannot simply be answered is shown, with whatever can be done about it."""
    game, seat = links.holding(tab.session, link, Seat)
    roll, table = seat.rolls[-1], table_of(tab.session)
    do = contests.answer(link, table.who or tab.character.id)
    is_open = roll.has_landed and tab.screens_of(game).fight.answer_hint(roll)
    if is_open and not refusal_of(tab.session, do):
        return do
    tab.go("link", link)
    return None


@action
def start(tab: Tab) -> Do:
    tab.go("table")
    tab.drafts.pop(_INVITATION, None)
    return membership.start()


@action
def _join_as_the_gm(tab: Tab, link: str) -> Do:
    tab.go("table")
    return membership.join_as_the_gm(link)


@action
def _share(tab: Tab) -> None:
    table = table_of(tab.session)
    send(tab, Outgoing(table.game, invitation_to(tab.session, table)))
