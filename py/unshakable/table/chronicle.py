"""The table's own journal: blows, fights, and what other phones have rolled, spent and earned.

It is the journal of each campaign's guest. A line's tag comes from what it tells of, so the same
news is written once, however often it arrives.
"""

import zlib
from collections.abc import Callable, Mapping, Sequence

from unshakable.core.campaign import Campaign
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.d10 import Throw
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.kinds import CAMPAIGN, CHARACTER, journal_of
from unshakable.core.ledger import Blow, Spend, SpendId
from unshakable.core.moment import Moment
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.core.words import clip
from unshakable.storage.draft import Logged
from unshakable.storage.journal import TEXT_LIMIT, Amended, Entry, Journal, Topic
from unshakable.storage.session import Session

_MOST_NAMES = 200


def follow(session: Session, was: Encounter | None, copy: Copy) -> None:
    """Writes down whatever a step has brought to an encounter, and strikes out what it took."""
    now, campaign = copy.encounter, session.campaign_of(copy)
    for seat in now.present:
        _follow_seat(session, was, copy, seat)
    before, after = _throws(was), _throws(now)
    is_same_round = was and was.round == now.round and not now.ended
    void = _void(now) - _void(was) if was else set()
    old_blows, blows = _blows(was), _blows(now)
    gone = {*void, *(before - after if is_same_round else ()), *old_blows.keys() - blows.keys()}
    for tag, (seat_id, blow) in blows.items():
        if tag not in old_blows:
            topic: Topic = "fall" if blow.ends else "blow"
            keep(session, campaign, topic, now.blow_sentence(seat_id, blow), tag, copy.key)
    old_attacks, attacks = was.attacks_told() if was else {}, now.attacks_told()
    for name, (text, rolls, blow_id) in attacks.items():
        if old_attacks.get(name) != attacks[name]:
            covers = (*rolls, _tag(now.id, *blow_id))
            keep(session, campaign, "attack", text, _tag(now.id, name), copy.key, covers=covers)
    gone |= {_tag(now.id, e) for e in old_attacks.keys() - attacks.keys() if is_same_round}
    if now.ended:
        if not (was and was.ended and _summary(was) == _summary(now)):
            keep(session, campaign, "fight", _summary(now), now.id, copy.key)
    elif outcome := _outcome(now):
        if not was or _outcome(was) != outcome:
            keep(session, campaign, "fight", outcome, now.id, copy.key)
    elif was and (_outcome(was) or was.ended):
        gone.add(now.id)
    strike(session, campaign, *gone)


def note_names(session: Session) -> None:
    """So that a search for someone who is renamed later still finds these lines."""
    here = [each for each in session.draft.records.values() if isinstance(each, Copy)]
    for owner in {line.character_id for line in session.draft.lines}:
        if campaign := session.find(CAMPAIGN, owner):
            known = {each.card.name: each.id for each in campaign.members}
            known |= {
                e.name: e.member
                for copy in here
                for e in copy.encounter.seats
                if e.run_by != "opponent"
            }
            if known.items() - campaign.names.items():
                names = [*(campaign.names | known).items()][-_MOST_NAMES:]
                session.put(campaign.but(names=dict(names)))


def strike(session: Session, campaign: Campaign, *tags: str) -> None:
    def struck(entry: Entry) -> Entry:
        if not entry.undone:
            session.draft.moments.append(entry._replace(undone=True))
        return entry._replace(undone=True)

    _amend(session, campaign, tags, struck)


def keep(
    session: Session,
    campaign: Campaign,
    topic: Topic,
    text: str,
    tag: str,
    opens: str = "",
    faces: Throw = (),
    undone: bool = False,
    age: int | None = None,
    moment: Moment | None = None,
    covers: tuple[str, ...] = (),
) -> None:
    """Adds a line, or brings up to date the one that has this tag and topic.

    It happened `age` seconds ago, if that is not the age of the news that brought it.
    """
    age = session.draft.age if age is None else age
    at = max(int(session.now()) - age, 0)
    line = Entry(
        at,
        topic,
        clip(text, TEXT_LIMIT),
        tag,
        0,
        faces,
        undone,
        0,
        opens,
        "",
        moment,
        False,
        covers,
    )
    found = []

    def is_told_more_fully(entry: Entry) -> bool:
        # A deed is only ever added to a point's line, so a shorter telling is an older one.
        return topic == "gain" and entry.text.startswith(line.text)

    def rewritten(entry: Entry) -> Entry:
        if entry.topic != topic:
            return entry
        found.append(entry)
        line_now = entry._replace(undone=undone) if is_told_more_fully(entry) else line
        return line_now._replace(
            at=entry.at, opens=opens or entry.opens, told=entry.told, is_secret=entry.is_secret
        )

    _amend(session, campaign, (tag,), rewritten)
    is_known = any(is_told_more_fully(e) or e.text == line.text for e in found)
    is_fresh = not age and not is_known
    if undone or (moment and is_fresh):
        session.draft.moments.append(line)
    if not found:
        # One that this step has written already keeps its place.
        lines = session.draft.lines
        same = (n for n, e in enumerate(lines) if (e.entry.tag, e.entry.topic) == (tag, topic))
        place = next(same, len(lines))
        lines[place : place + 1] = [Logged(campaign.id, line)]
        if not session.records.find(CHARACTER.key(campaign.id)):
            # A backup carries a journal along with its character.
            session.put(session.character(campaign.id))


def keep_roll(
    session: Session, campaign: Campaign, who: str, roll: Roll, opens: str, more: str = ""
) -> None:
    """`more` is anything else that should be known of it."""
    keep(session, campaign, "roll", f"{who}: {roll.log_line}{more}", roll.id, opens, roll.faces)


def keep_points(
    session: Session, campaign: Campaign, who: str, roll: Roll, opens: str, words: Mapping[str, str]
) -> None:
    """`words` are her own, by slot."""
    guest = session.character(campaign.id)
    if spent := [f"{guest.tell_spend(each)}: {roll.purchase(each)}" for each in roll.spends]:
        moment = moments_of(guest, roll, words)[-1]._replace(who=clip(who, NAME_LIMIT))
        keep(
            session, campaign, "spend", f"{who}: {'; '.join(spent)}", roll.id, opens, moment=moment
        )


def moments_of(guest: Character, roll: Roll, words: Mapping[str, str]) -> list[Moment]:
    """Of a roll from another phone. A guest knows what each spend is called."""
    return [
        guest.spends(each, roll.purchase(each))._replace(
            who=roll.who or "Someone", words=words.get(each.slot, "")
        )
        for each in roll.spends
    ]


def keep_contest(
    session: Session, campaign: Campaign, contest: Encounter, opens: str = ""
) -> list[str]:
    """One that this phone only hears of: who won, and any Spoil. Returns the lines' tags."""
    tags = [contest.id]
    for seat in (e for e in contest.present if not tells_her_own(session, campaign, e.member)):
        for name, spend in contest.spends_now(seat.id).items():
            if name in seat.bought:
                _keep_spend(session, campaign, contest, seat.id, name, spend, opens)
                tags.append(tag_of_spend(contest, seat.id, name))
    if outcome := _outcome(contest):
        keep(session, campaign, "fight", outcome, contest.id, opens)
        session.draft.announced = outcome
    else:
        strike(session, campaign, contest.id)
    return tags


def tells_her_own(session: Session, campaign: Campaign, who: str) -> bool:
    """In the live table's news, a member's points come as her own lines."""
    return session.is_hearing and campaign.is_live(who)


def tag_of_spend(encounter: Encounter, seat_id: str, spend_id: str) -> str:
    """The first point on a roll has that roll's."""
    return SpendId(spend_id).first_on or _tag(encounter.id, seat_id, spend_id)


def _keep_spend(
    session: Session,
    campaign: Campaign,
    now: Encounter,
    seat_id: str,
    spend_id: str,
    spend: Spend,
    opens: str,
) -> None:
    what = session.character(campaign.id).tell_spend(spend)
    text = f"{now.name(seat_id)}: {what}: {now.changed_by(seat_id, spend_id)}"
    moment = now.moment(seat_id, spend_id, spend)
    keep(
        session, campaign, "spend", text, tag_of_spend(now, seat_id, spend_id), opens, moment=moment
    )


def _follow_seat(session: Session, was: Encounter | None, copy: Copy, seat: Seat) -> None:
    """A sheet on this phone has a journal for its own dice and points."""
    now, name, campaign = copy.encounter, copy.encounter.name(seat.id), session.campaign_of(copy)
    character = session.anyone(copy.sheets.get(seat.id, "-"))
    is_here = bool(character and not character.is_temporary)
    is_told = is_here or (campaign.owns(copy) and tells_her_own(session, campaign, seat.member))
    known = was.thrown(was.standing(seat.id)) if was and was.is_present(seat.id) else []
    own = seat.played if is_here and seat.id in copy.mine else ()
    for roll in (each for each in now.thrown(seat) if each.id not in own and each not in known):
        keep_roll(session, campaign, name, logged := now.as_logged(roll), copy.key)
        if not (is_told or now.closed):
            keep_points(session, campaign, name, logged, copy.key, seat.words)
    # Those on a roll were told with it, unless its round closed before this phone saw it.
    spends = {} if is_told else now.ledger(seat.id).spends | now.spends_now(seat.id)
    seen = (
        was.ledger(seat.id).spends | was.spends_now(seat.id)
        if was and was.is_present(seat.id)
        else {}
    )
    for spend_id, spend in spends.items():
        is_on_a_roll = spend_id in seat.spends and spend_id not in seat.bought
        if spend_id not in (*seen, *now.ledger(seat.id).struck) and not is_on_a_roll:
            _keep_spend(session, campaign, now, seat.id, spend_id, spend, copy.key)


def _throws(encounter: Encounter | None) -> set[str]:
    """The tags of this round's rolls, and of the other spends that stand."""
    if encounter is None:
        return set()
    seats = encounter.present
    bought = (
        (e.id, name) for e in seats for name in e.bought if name in encounter.spends_now(e.id)
    )
    rolls = {roll.id for seat in seats for roll in encounter.thrown(seat)}
    return rolls | {_tag(encounter.id, *each) for each in bought}


def _void(encounter: Encounter) -> set[str]:
    return {name for seat in encounter.seats for name in seat.void}


def _blows(encounter: Encounter | None) -> dict[str, tuple[str, Blow]]:
    """Those that stand, by tag, with their victims."""
    if encounter is None:
        return {}
    return {
        _tag(encounter.id, seat_id, name): (seat_id, blow)
        for seat_id, name, blow in encounter.blows
        if name not in encounter.ledger(seat_id).struck
    }


def _outcome(contest: Encounter) -> str:
    """Of a contest that is decided with no blow to tell of it."""
    if contest.fight or contest.awaited or any(contest.hits(seat.id) for seat in contest.present):
        return ""
    return f"{contest.title}. {contest.headline()}." if len(contest.present) > 1 else ""


def _summary(fight: Encounter) -> str:
    standing = "; ".join(f"{fight.name(seat.id)}: {seat.as_seen}" for seat in fight.everyone)
    counts = {at: len(e.spends.keys() - {*e.struck}) for at, e in fight.ledgers.items()}
    spent = ", ".join(f"{points} by {fight.name(at)}" for at, points in counts.items() if points)
    return f"{fight.title}. {standing}" + (f". Points spent: {spent}" if spent else "")


def _amend(
    session: Session, campaign: Campaign, tags: Sequence[str], amend: Callable[[Entry], Entry]
) -> None:
    # Searching is far quicker than reading every page, and most tags are new.
    if any(session.store.mentioning(journal_of(campaign.id), f'"{tag}"') for tag in tags):
        journal = Journal(Amended(session.store, session.draft.pages), campaign.id)
        session.draft.pages |= journal.amending(tags, amend)


def _tag(*ids: str) -> str:
    """A blow's or a spend's own id is unique only within its seat."""
    return f"{zlib.crc32(' '.join(ids).encode()):08X}"
