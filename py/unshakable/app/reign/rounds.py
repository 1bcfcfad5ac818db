"""The steps that the Table's fight and the Roll screen's contest have in common."""

from typing import Literal

from unshakable.app.reign import contest, table
from unshakable.app.reign.character import Character
from unshakable.app.reign.fight import Fighter, Round, blows_on, must_be_unmarked, spoiling
from unshakable.app.reign.spending import pay
from unshakable.app.reign.wounding import wounded
from unshakable.app.session import Edit, Note, Session
from unshakable.core.refusal import Refused
from unshakable.core.words import listed
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.will import Kind

Where = Literal["table", "contest"]


def running(session: Session, where: Where) -> Round:
    if where == "contest":
        character = session.character(Character)
        if character.shown and character.shown.waiting_for:
            raise Refused("The dice are still with the witness.", "witness")
        return contest.current(character)
    if (round := table.current(session)) is None:
        raise Refused("The fight is over.")
    return round


def character_of(
    session: Session, where: Where, round: Round, fighter: Fighter
) -> Character | None:
    """The character on this phone who pays and bleeds for a fighter."""
    if where == "table":
        return table.character_of(session, fighter)
    return session.character(Character) if round.place(fighter.id) == 0 else None


def save(
    session: Session,
    where: Where,
    label: str,
    round: Round | None,
    *edits: Edit,
    thrown: tuple[Note, ...] = (),
) -> None:
    """One step for Undo: the round, the `edits` of its characters, and any first throws."""
    if where == "table":
        fight = Edit(table.stored(session).but(round=round), thrown)
        session.commit(label, fight, *edits, begins=bool(thrown))
        return
    character, notes = edits[0] if edits else (session.character(Character), ())
    assert isinstance(character, Character) and character.shown is not None
    shown = character.shown
    held = (
        contest.holding(character, round) if round else character.showing(shown.but(contest=None))
    )
    session.commit(label, Edit(held, notes), about=(shown.id,))


def must_be_complete(round: Round) -> None:
    if len(round.fighters) < 2:
        raise Refused("A round needs two fighters.", "round")
    if not any(fighter.dice for fighter in round.fighters):
        raise Refused("Nobody has rolled yet.", "round")


def may_spoil(session: Session, where: Where, round: Round, spender: Fighter, against: str) -> None:
    if where == "table":
        must_be_unmarked(round)
    spoiling(round, spender.id, against, None)
    if character := character_of(session, where, round, spender):
        will.payable(character.passions)
    elif where == "contest" and spender.rolled:
        raise Refused(f"{spender.name} spends on their own phone.", "spoil")


def spoil(session: Session, where: Where, spender_id: str, against: str, slot: Kind | None) -> None:
    round = running(session, where)
    spender = round.fighter(spender_id)
    may_spoil(session, where, round, spender, against)
    edits = []
    if character := character_of(session, where, round, spender):
        slot = slot or will.payable(character.passions)[0]
        character, note = pay(character, slot, "spoil", f" against {round.fighter(against).name}")
        edits.append(Edit(character, (note,)))
    spoiled = spoiling(round, spender_id, against, slot)
    if round.marked:
        player, notes = edits[0] if edits else (session.character(Character), ())
        assert isinstance(player, Character)
        player, note = contest.remarked(contest.holding(player, spoiled), round)
        edits = [Edit(player, (*notes, note))]
    save(session, where, "Spoil", spoiled, *edits)


def damage(session: Session, where: Where, round: Round) -> list[Edit]:
    """What marking would do to this phone's characters."""
    return [
        wounded(character.taking(round.id), blows, "Hit in a fight")
        for fighter in round.fighters
        if (character := character_of(session, where, round, fighter))
        and not character.is_guest
        and round.id not in character.taken
        and (blows := blows_on(round, fighter.id))
    ]


def may_mark(session: Session, where: Where, round: Round) -> None:
    if round.marked:
        raise Refused("Already marked.", "once")
    must_be_complete(round)
    if not damage(session, where, round):
        raise Refused("No damage to mark on this phone's characters.", "round")


def mark(session: Session, where: Where) -> None:
    round = running(session, where)
    may_mark(session, where, round)
    edits = damage(session, where, round)
    names = listed(getattr(edit.saved, "name", "") for edit in edits)
    save(session, where, f"Damage to {names}", round.but(marked=True), *edits)


def next_round(session: Session) -> bool:
    round = running(session, "table")
    must_be_complete(round)
    return _close(session, "Next round", round, table.following(round, session.new_id()))


def end_fight(session: Session) -> bool:
    return _close(session, "End of the fight", running(session, "table"), None)


def _close(session: Session, label: str, round: Round, then: Round | None) -> bool:
    """Damage that is still unmarked is marked now, so no hit is lost. Says if there was any."""
    edits = [] if round.marked else damage(session, "table", round)
    save(session, "table", label, then, *edits)
    return bool(edits)
