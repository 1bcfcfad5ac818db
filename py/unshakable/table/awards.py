"""Giving a point, a night or a story's end, and taking one."""

from collections.abc import Mapping

from unshakable.core.call import Award, must_be_for
from unshakable.core.character import Character
from unshakable.core.frozen import LINE_LIMIT
from unshakable.core.kinds import AWARD
from unshakable.core.words import stopped
from unshakable.readers import typed
from unshakable.storage.journal import Topic
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import gains, links, party, sent


@step
def award(session: Session, game: str, terms: Mapping[str, object], who: str) -> None:
    """With no `who` it is for all on other phones. A character on this one takes it at once."""
    reason = typed.text(str(terms.get("reason", "")), "The reason", LINE_LIMIT)
    fields = {**terms, **sent.from_the_gm(session, game, who), "reason": reason}
    made = session.games.load(game).award.of(fields)
    if character := party.played_here(session, who):
        _give(session, made, character)
    else:
        among = [who] if who else [each.id for each in session.campaign_of(made).playing]
        line = f"For {made.only.name if made.only else 'everyone'}: {made.title}"
        session.name_step(line)
        # Another phone may take it at any moment.
        session.draft.final = True
        # Whoever is live tells of her own point as she takes it.
        is_told = bool(among) and all(map(session.campaign_of(made).is_live, among))
        topic: Topic = "gain" if made.gives_points and not is_told else "note"
        sent.keep_and_send(session, made.but(among=among, waits_for=among), line, topic)


@step
def apply_award(session: Session, link: str, character_id: str) -> None:
    _give(session, links.holding(session, link, Award)[1], session.character(character_id))
    session.show_next(session.character(character_id))


@step
def take_award(session: Session, award_id: str, character_id: str) -> None:
    """From the live table, which leaves the player where they are."""
    _give(session, session.get(AWARD, award_id), session.character(character_id))


@step
def decline(session: Session, award_id: str, character_id: str) -> None:
    award = session.get(AWARD, award_id)
    session.name_step(f"Declining: {award.title}")
    session.put(session.character(character_id).taking(award.id))
    session.say("Declined. Undo offers it again.")


def _give(session: Session, award: Award, before: Character) -> None:
    must_be_for(award.only, before)
    session.draft.is_aside = not session.campaign_of(before).owns(award)
    character = award.given(before.taking(award.id))
    session.name_step(award.title)
    gains.log_award(session, award, before, character)
    gained = character.points > before.points
    session.say(f"{stopped(award.title)} {character.tally}{'' if gained else ', as before'}.")
