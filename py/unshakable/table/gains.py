"""A point that was earned: the deed behind it, and the news of it. `tag` finds its journal line."""

from unshakable.core.call import Award, Gain
from unshakable.core.card import Card
from unshakable.core.character import Character
from unshakable.core.frozen import LINE_LIMIT
from unshakable.core.kinds import CAMPAIGN, JOURNAL, id_in
from unshakable.core.refusal import Refused
from unshakable.core.words import clip
from unshakable.readers import typed
from unshakable.storage.journal import TEXT_LIMIT, Entry
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import chronicle, party

_BEFORE_THE_DEED = " — The deed: "


def earn(session: Session, character: Character, title: str, slot: str, deed: str) -> None:
    """She has just been given the point."""
    deed, words = typed.text(deed, "The deed", LINE_LIMIT), character.words_for(slot)
    line = ": ".join(filter(None, (title, words.partition(": ")[2])))
    line += deed and _BEFORE_THE_DEED + deed
    session.log(character, "gain", line, moment=character.earns(title, deed, slot))


def log_award(session: Session, award: Award, before: Character, after: Character) -> None:
    if after.points > before.points:
        moment = after.earns(award.occasion, award.reason, award.slot)
        session.log(after, "gain", award.title, moment=moment)
    else:
        session.log(after, "note", award.title)


def find(session: Session, who: str, tag: str) -> Entry:
    entries = reversed(session.journal(who).entries())
    gain = next((each for each in entries if (each.tag, each.topic) == (tag, "gain")), None)
    if gain is None or gain.undone:
        raise Refused("That point was taken back.")
    return gain


@step
def tell_deed(session: Session, who: str, tag: str, deed: str) -> None:
    _with_deed(session, who, tag, deed)
    session.say("Written in the Log.")


@step
def share(session: Session, who: str, tag: str, deed: str) -> None:
    """Any `deed` is written down first."""
    gain = _with_deed(session, who, tag, deed) if deed.strip() else find(session, who, tag)
    character = session.character(who)
    news = Gain(id=tag, who=character.name, deed=" ".join(gain.text.split()), moment=gain.moment)
    if character.role == "player":
        news = news.but(member=who, count=character.count, will=character.points)
    session.send(character.game, news)


def receive(session: Session, game: str, gain: Gain) -> None:
    holders = map(id_in, session.store.mentioning(JOURNAL.key(), f'"{gain.id}"'))
    if any(not session.find(CAMPAIGN, owner) for owner in holders):
        raise Refused("That point was earned on this phone.", "once")
    campaign = party.campaign_with(session, game, gain.member or "")
    chronicle.keep(
        session, campaign, "gain", f"{gain.who}: {gain.deed}", gain.id, moment=gain.moment
    )
    if gain.member and party.welcomes(session, campaign, gain.member):
        party.hear_of(session, campaign, Card(gain.member, gain.who), gain.count, gain.will)
        party.pass_on(session, campaign, gain.member, gain.id)
    session.say(f"{gain.who}'s point is in the Log.")


def _with_deed(session: Session, who: str, tag: str, deed: str) -> Entry:
    deed, gain = typed.text(deed, "The deed", LINE_LIMIT, required=True), find(session, who, tag)
    occasion = gain.text.partition(_BEFORE_THE_DEED)[0]
    text = clip(occasion + _BEFORE_THE_DEED + deed, TEXT_LIMIT)
    with_deed = gain._replace(text=text, moment=gain.moment and gain.moment._replace(deed=deed))
    session.draft.moments.append(with_deed)
    session.draft.pages |= session.journal(who).amending(
        [tag], lambda e: with_deed if e == gain else e
    )
    return with_deed
