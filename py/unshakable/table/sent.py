"""What calls and awards share: the GM sends them, and the latest are kept."""

from typing import TypeVar

from unshakable.core.call import Award, Call
from unshakable.core.campaign import Campaign
from unshakable.core.frozen import narrow
from unshakable.core.kinds import AWARD, CALL, Kind
from unshakable.core.telling import Sentence
from unshakable.core.words import listed
from unshakable.storage.journal import Topic
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import campaigns, copies, party

MOST_KEPT = 30


SentT = TypeVar("SentT", Call, Award)


def from_the_gm(session: Session, game: str, who: str) -> dict[str, object]:
    campaigns.must_be_the_gm(session, game)
    return {
        "game": game,
        "home": session.campaign_for(game).home,
        "campaign": campaigns.for_its_links(session, game),
        "id": session.new_id(),
        "only": party.addressee(session, who),
    }


def keep_and_send(session: Session, made: Call | Award, line: str, topic: Topic = "note") -> None:
    """The latest are kept, so that the very same one can be sent again."""
    others = kept(session, CALL) if isinstance(made, Call) else kept(session, AWARD)
    keep(session, made.but(made=copies.after(session, [each.made for each in others])))
    session.log(session.guest(made.game), topic, line, opens=made.key)
    send_again.run(session, made.key)


def keep(session: Session, thing: Call | Award) -> None:
    """The campaign's oldest makes room, but never one that is still owed."""
    campaign = session.campaign_of(thing)
    alike = (
        session.every(CALL, campaign) if isinstance(thing, Call) else session.every(AWARD, campaign)
    )
    spare = [
        each for each in alike if each.key != thing.key and not _is_owed(session, campaign, each)
    ]
    for old in sorted(spare, key=lambda each: -each.made)[MOST_KEPT - 1 :]:
        session.draft.records[old.key] = None
    session.put(thing)


def _is_owed(session: Session, campaign: Campaign, thing: Call | Award) -> bool:
    if isinstance(thing, Award) and thing.heard:
        return any(who and thing.id not in who.taken for who in map(session.anyone, thing.among))
    return any(map(campaign.will_be_heard_from, thing.waits_for))


def kept(session: Session, kind: Kind[SentT]) -> list[SentT]:
    """Those that this phone sent, newest first."""
    return sorted((e for e in session.every(kind) if not e.heard), key=lambda each: -each.made)


@step
def send_again(session: Session, key: str) -> None:
    thing = session.at(key)
    if isinstance(thing, Call):
        late = yet_to_answer(session, thing) if thing.replies else []
        waiting = Sentence(f"Waiting for {listed(late)}." if late else "")
        session.send(thing.game, thing.bare.but(made=0), (*thing.telling().lines, waiting))
    else:
        award = narrow(Award, thing)
        session.send(award.game, award.for_link().but(made=0, among=()))


def yet_to_answer(session: Session, call: Call) -> list[str]:
    """Each by name, and with how far she has got if she has begun."""
    campaign, found = session.campaign_of(call), []
    for who in (e.id for e in campaign.playing if call.is_for(e.id)):
        if (due := call.due_from(who)) and who not in call.skipped:
            begun = f" ({len(due)} of {call.times} to go)" if len(due) < call.times else ""
            found.append(campaign.name_of(who) + begun)
    return found
