"""Acting on another player's REIGN link."""

from unshakable.app import replies
from unshakable.app.record import Prompt
from unshakable.app.reign import contest
from unshakable.app.reign.character import Answering, Character, Shown, Stance
from unshakable.app.reign.fight import Fighter, Round, blows_on, must_be_unmarked
from unshakable.app.reign.rolled import Rolled, verdict
from unshakable.app.reign.setup import Call, Setup, title
from unshakable.app.reign.wounding import wounded
from unshakable.app.session import Edit, Note, Session
from unshakable.app.words import clip
from unshakable.rules.frozen import LINE_LIMIT
from unshakable.rules.refusal import Refused


def called(character: Character, call: Call) -> Character:
    character.taking(call.id)
    text = " ".join(filter(None, (f"Called: {title(call.setup)}", call.reason)))
    prompt = Prompt(call.id, clip(text, LINE_LIMIT))
    return character.but(setup=call.setup, prompt=prompt, answering=None, ignoring=None)


def answering(
    character: Character, theirs: Rolled, stance: Stance | None = None, skill: str = ""
) -> Character:
    """Set up the roll that answers theirs. By default it attacks a defence, else parries."""
    character.taking(theirs.id)
    if character.own_roll(theirs.id):
        raise Refused("This is your own roll.")
    stance = stance or ("attack" if contest.is_defence(theirs.what) else "defend")
    skill = skill or {"defend": "Parry", "attack": "Fight", "trade": "Fight"}.get(stance, "")
    setup = character.setup
    if skill and not character.is_guest:
        setup = Setup(stat=character.traits.home(skill), skill=skill)
    text = (
        f"Answering {theirs.who or 'their roll'}: {verdict(theirs.roll).removesuffix(' success')}"
    )
    prompt = Prompt(theirs.id, clip(text, LINE_LIMIT))
    return character.but(setup=setup, prompt=prompt, answering=Answering(theirs, stance))


def side_in(session: Session, round: Round) -> tuple[Character, str] | None:
    """The character here, and the roll, that an exchange between two phones answers."""
    if round.number or len(round.fighters) != 2 or not all(each.rolled for each in round.fighters):
        return None
    # The sharer is first, so a phone that holds both sides acts for the other.
    for fighter in reversed(round.fighters):
        if isinstance(owner := replies.owner(session, fighter.id), Character):
            return owner, fighter.id
    return None


def taking_reply(character: Character, roll_id: str, reply: Round) -> Character:
    """Each side's dice and Will are taken only from that side, so no link can spend for you."""
    shown = replies.live_roll(character, roll_id)
    assert isinstance(shown, Shown)
    me = reply.fighter(roll_id).but(spoils=(), stored=True)
    them = reply.fighters[1 - reply.place(roll_id)]
    choices = reply.choices if reply.place(roll_id) == 0 else _mirrored(reply.choices)
    if shown.contest and (
        shown.contest.fighters[1].rolled or shown.contest.spoiled or shown.contest.marked
    ):
        me, known = shown.contest.fighters
        if known.id != them.id:
            raise Refused(
                f"{known.name}'s answer was taken first, and is the one that counts.", "once"
            )
        if _progress(them) <= _progress(known):
            raise Refused("Already taken: there is nothing new in this link.", "once")
        must_be_unmarked(shown.contest)
        reply = shown.contest
    merged = reply.but(fighters=(me, them), choices=choices, marked=False)
    return contest.holding(character, merged, shown).sending(
        shown.but(contest=merged.changing(roll_id, rolled=None))
    )


def take_reply(session: Session, character: Character, roll_id: str, reply: Round) -> None:
    them = reply.fighters[1 - reply.place(roll_id)]
    note = Note(
        "note", f"Took {them.name}'s answer to roll {replies.live_roll(character, roll_id).number}"
    )
    edit = Edit(taking_reply(character, roll_id, reply), (note,))
    session.commit(f"{them.name}'s answer", edit, about=(roll_id,))
    session.switch(character.id)


def as_reply(character: Character, rerolled: Rolled) -> tuple[str, Round] | None:
    """A roll that was answered and has since been rerolled, as an update of that exchange."""
    for shown in filter(None, (character.shown, *character.sent)):
        known = shown.contest.fighters[1].rolled if shown.contest else None
        if known and known.id == rerolled.id and len(known.throws) < len(rerolled.throws):
            round = contest.current(character, shown)
            return shown.id, round.changing(rerolled.id, rolled=rerolled)
    return None


def taking_damage(character: Character, round: Round, fighter_id: str) -> Edit:
    blows = blows_on(round, fighter_id)
    return wounded(character.taking(round.id), blows, "Hit in a shared round")


def _progress(fighter: Fighter) -> tuple[int, int, bool]:
    return len(fighter.dice.throws) if fighter.dice else 0, len(fighter.spoils), fighter.stored


def _mirrored(choices: dict[str, str]) -> dict[str, str]:
    """Choices are filed by the attacker's place, and each phone puts its own player first."""
    return {
        key[:1] + ("1" if key[1:2] == "0" else "0") + key[2:]: each for key, each in choices.items()
    }
