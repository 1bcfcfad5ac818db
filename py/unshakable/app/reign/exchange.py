"""Acting on another player's REIGN link."""

from unshakable.app import replies
from unshakable.app.reign import contest
from unshakable.app.reign.character import Answering, Character, Shown, Stance
from unshakable.app.reign.fight import Fighter, Round, blows_on
from unshakable.app.reign.rolled import Rolled, verdict
from unshakable.app.reign.setup import Call, Setup
from unshakable.app.reign.story import Story, headline
from unshakable.app.reign.wounding import wounded
from unshakable.app.session import Edit, Note, Session
from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules import will


def called(character: Character, call: Call) -> Character:
    """A Skill that the GM's phone does not know is rolled with its Stat on this sheet."""
    setup = call.setup.but(stat=call.setup.stat or character.traits.home(call.setup.skill))
    return character.prompted(call.id, f"Called: {setup.title} {call.reason}".strip(), setup)


def answering(
    character: Character, theirs: Rolled, stance: Stance | None = None, skill: str = ""
) -> Character:
    """Set up the roll that answers theirs. By default it attacks a defence, else parries."""
    stance = stance or ("attack" if contest.is_defence(theirs.what) else "defend")
    skill = skill or {"defend": "Parry", "attack": "Fight", "trade": "Fight"}.get(stance, "")
    setup = character.setup
    if skill:
        setup = Setup(stat=character.traits.home(skill), skill=skill, dice=setup.dice)
    result = verdict(theirs.roll).removesuffix(" success")
    text = f"Answering {theirs.who or 'their roll'}: {result}"
    return character.prompted(theirs.id, text, setup, Answering(theirs, stance))


def is_exchange(round: Round) -> bool:
    """Between two phones. Whoever shared it is the first fighter."""
    return not round.number and [bool(each.rolled) for each in round.fighters] == [True, True]


def replied_to(session: Session, link: Round | Rolled) -> tuple[Character, Round] | None:
    """The character here to whom a link brings news of an exchange, and that exchange."""
    if isinstance(link, Round):
        owner = is_exchange(link) and replies.owner(session, link.fighters[1].id)
        return (owner, link) if isinstance(owner, Character) else None
    # A roll that was answered here, and has since been rerolled.
    for character in replies.everyone(session):
        if not isinstance(character, Character):
            continue
        for shown in character.sent:
            them = shown.contest.fighters[1] if shown.contest else None
            if them and them.id == link.id and _throws(them) < len(link.throws):
                round = contest.current(character, shown)
                rerolled = them.but(rolled=link, as_of=them.as_of + 1)
                return character, round.but(fighters=(rerolled, round.fighters[0]), choices={})
    return None


def taking_reply(character: Character, reply: Round) -> Edit:
    """Each side's dice, Will and choices come only from that side, so no link can act for you."""
    them, me = reply.fighters
    shown = replies.live_roll(character, me.id)
    assert isinstance(shown, Shown)
    notes: list[Note] = []
    # Spoil comes after rerolls. One that crossed with a reroll in the chat is taken back.
    them = them if _throws(me) == len(shown.throws) else them.but(spoils=())
    round = reply.but(fighters=(me.but(spoils=(), stored=True), them), choices={}, marked=False)
    held = shown.contest
    if held and (held.fighters[1].rolled or held.spoiled or held.marked):
        character, round, notes = _updated(character, held, them, me)
    round = round.but(choices=_choices(round, reply))
    taken = contest.holding(character, round, shown)
    if held and held.marked:
        taken, note = contest.remarked(taken, contest.current(character, shown))
        notes.append(note)
    told = headline(Story(contest.current(taken)))
    return Edit(taken, (Note("note", f"{them.name} answered roll {shown.number}. {told}"), *notes))


def take_reply(session: Session, character: Character, reply: Round) -> tuple[Note, ...]:
    them, me = reply.fighters
    taking_reply(character, reply)
    edit = taking_reply(replies.bring_up(session, character, me.id), reply)
    session.commit(f"{them.name}'s answer", edit, about=(me.id,))
    return edit.notes


def taking_damage(character: Character, round: Round, fighter_id: str) -> Edit:
    blows = blows_on(round, fighter_id)
    return wounded(character.taking(round.id), blows, "Hit in a shared round")


def _throws(fighter: Fighter) -> int:
    return len(fighter.rolled.throws) if fighter.rolled else 0


def _updated(
    character: Character, held: Round, them: Fighter, seen: Fighter
) -> tuple[Character, Round, list[Note]]:
    """A contest with its opponent's later word. `seen` is how they took this side to stand."""
    me, known = held.fighters
    _must_be_news(them, known)
    notes = []
    if len(them.spoils) < len(known.spoils):
        notes.append(Note("note", f"{them.name} has taken back a Spoil"))
    if _throws(them) > _throws(known):
        for slot in filter(None, (each.passion for each in me.spoils)):
            if not why_not(will.fill, character.passions, slot):
                character = character.but(passions=will.fill(character.passions, slot))
                notes.append(Note("gain", f"Spoil refunded, since {them.name} rerolled"))
        me = me.but(spoils=())
    elif len(seen.spoils) != len(me.spoils):
        notes.append(Note("note", f"{them.name} had your Spoils wrong, so share this again"))
    return character, held.but(fighters=(me, them)), notes


def _must_be_news(them: Fighter, known: Fighter) -> None:
    if known.id != them.id:
        raise Refused(f"{known.name}'s answer was taken first, and is the one that counts.", "once")
    if them.as_of <= known.as_of or _throws(them) < _throws(known):
        raise Refused("Already taken: this link is not newer than what you have.", "once")


def _choices(mine: Round, theirs: Round) -> dict[str, str]:
    """A choice is filed under the attacker's place, and is made by the one attacked."""
    own = {key: each for key, each in mine.choices.items() if key[1:2] == "1"}
    made = {key: each for key, each in theirs.choices.items() if key[1:2] == "1"}
    return own | {f"{key[0]}0{key[2:]}": each for key, each in made.items()}
