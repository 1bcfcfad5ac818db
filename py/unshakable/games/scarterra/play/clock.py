"""Steps that pass time or give points, for one character or for a group."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from unshakable.core.frozen import LINE_LIMIT, narrow
from unshakable.core.kinds import RUNNING_FIGHTS
from unshakable.core.refusal import Refused
from unshakable.core.words import count, stopped
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.conditions import ended
from unshakable.readers import typed
from unshakable.storage.session import Session
from unshakable.storage.steps import Do, run, step

if TYPE_CHECKING:
    from unshakable.games.scarterra.play.occasion import Occasion

Terms = Mapping[str, object]
"""The fields of an Occasion."""


@step
def give_to_all(session: Session, group: Sequence[str], terms: Terms) -> None:
    """To the other phones, and to those of `group` on this one."""
    # Only a GM pays for loading this.
    from unshakable.table import awards

    awards.award.run(session, "scarterra", terms, "")
    if group:
        let_pass.run(session, group, terms)


@step
def let_pass(session: Session, group: Sequence[str], terms: Terms) -> None:
    """One step for all who may. The screen says why any other was left out."""
    from unshakable.table.gains import log_award

    occasion, passed, refusals = _occasion(terms), [], []
    sheets = [narrow(ScarterraCharacter, session.character(who)) for who in group]
    takes_time = occasion.kind not in ("rest", "award", "nature")
    fighting = _pass_the_fights_turn(session, group) if takes_time else ()
    for before in sheets:
        after = narrow(ScarterraCharacter, session.character(before.id))
        try:
            if before.id not in fighting:
                after = occasion.given(after)
            elif occasion.kind != "next_turn":
                after = occasion.given(after).in_turn(after.state.turn, 0)
        except Refused as refusal:
            refusals.append((before.name, refusal))
            continue
        if occasion.kind == "next_turn":
            session.put(after)
        else:
            log_award(session, occasion, before, after)
        passed.append((before, after))
    if not passed:
        raise refusals[0][1] if refusals else Refused("Tick someone first.")
    session.name_step(occasion.title)
    before, after = passed[0]
    if len(group) > 1:
        session.say(f"{occasion.title}, for {count(len(passed), 'character')}.")
    elif occasion.kind.startswith("next"):
        session.draft.announced = f"Scene {after.state.scene}, turn {after.state.turn}."
    else:
        session.say(f"{stopped(occasion.title)} {after.tally}.")
    for before, after in passed:
        for line in ended(before.state, after.state):
            session.say((f"{before.name}: " if len(group) > 1 else "") + line)
    for name, reason in refusals:
        session.say(f"Left out: {name}: {reason.reason}", stays=True)


@step
def next_turn_and(session: Session, who: str, do: Do | None) -> None:
    """The spend that had to wait for it is the same tap, and the same Undo."""
    let_pass.run(session, [who], {"kind": "next_turn"})
    if do:
        session.draft.label = ""
        run(session, do)


def _occasion(terms: Terms) -> "Occasion":
    # Every start draws Next turn, and few tap it at once.
    from unshakable.games.scarterra.play.occasion import Occasion

    reason = typed.text(str(terms.get("reason", "")), "The reason", LINE_LIMIT)
    return Occasion.of({**terms, "reason": reason, "game": "scarterra", "id": "here"})


def _pass_the_fights_turn(session: Session, group: Sequence[str]) -> set[str]:
    """A fight has one clock, whichever screen passes it. Returns those who are in one."""
    fighting: set[str] = set()
    for copy in session.every(RUNNING_FIGHTS):
        encounter = copy.encounter
        if here := {
            e for at, e in copy.sheets.items() if e in group and not encounter.seat(at).left
        }:
            if not copy.hosting:
                raise Refused("In a fight, turns pass when the GM says.", "fight-turn")
            if encounter.awaited:
                raise Refused(
                    f"The fight is waiting for {encounter.names(encounter.awaited)}.", "fight-turn"
                )
            from unshakable.table.host import next_round

            next_round.run(session, copy.id)
            fighting |= here
    return fighting
