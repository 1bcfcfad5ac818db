import pytest

from tests.app.players import journal, reign, tab, will
from unshakable.app.reign import fight, rounds, table, table_dice
from unshakable.app.reign.fight import Declared, Fighter
from unshakable.app.reign.setup import Setup
from unshakable.app.reign.story import Story
from unshakable.app.store import InMemory
from unshakable.app.undo import undo
from unshakable.core.refusal import Refused
from unshakable.games.reign.rules.wounds import COMMON_WEAPONS, Marks


@pytest.fixture
def session():
    """Ned, a stored character with a helmet, against Bif, an extra with a broadsword."""
    session = reign("Ned", armour={"head": 1})
    bif = Fighter(
        id="BIF",
        name="Bif",
        setup=Setup(dice=5),
        weapon=COMMON_WEAPONS[2],
        declared=(Declared("attack"),),
    )
    for fighter in (table.fighter_for(session.record), bif):
        rounds.save(session, "table", "Joins", table.joining(session, fighter))
    return session


def dice(session, ned, bif):
    table_dice.throw(session, [session.record.id], ned)
    table_dice.throw(session, ["BIF"], bif)
    return table.current(session)


def test_the_round_is_told_in_order(session):
    assert [line for _, line in Story(dice(session, (7, 7), (10, 10, 10))).told()] == [
        "Bif hits Ned's head with 3×10, for 3 Killing after armour.",
        "Ned's 2×7 attack is ruined.",
    ]


def test_damage_is_marked_once_and_undo_takes_it_all_back(session):
    dice(session, (7, 7), (10, 10))
    rounds.mark(session, "table")
    assert session.record.wounds.at("head") == Marks(0, 2)
    with pytest.raises(Refused, match="Already marked"):
        rounds.mark(session, "table")
    undo(session, anyone=True)
    assert not session.record.wounds.marks
    assert not table.current(session).marked
    assert journal(session)[-1].undone


@pytest.mark.parametrize("marked_first", [True, False])
def test_the_next_round_keeps_fighters_and_wounds_but_no_dice(session, marked_first):
    dice(session, (7, 7), (10, 10))
    if marked_first:
        rounds.mark(session, "table")
    rounds.next_round(session)
    ned, bif = table.current(session).fighters
    assert (ned.wounds.at("head"), bif.wounds.at("torso")) == (Marks(0, 2), Marks(2, 0))
    assert (ned.dice, bif.dice, table.current(session).number) == (None, None, 2)


def test_undoing_a_reroll_on_the_table_voids_that_fighters_dice_alone(session):
    dice(session, (7, 7), (10, 10))
    table_dice.reroll(session, session.record.id, "craving", (1, 2))
    undo(session, anyone=True)
    ned, bif = table.current(session).fighters
    assert (ned.dice, bif.dice.throws, will(session)) == (None, ((10, 10),), ("craving",))


def test_after_spoil_no_set_changes_hands(session):
    dice(session, (7, 7), (10, 10))
    rounds.spoil(session, "table", session.record.id, "BIF", "craving")
    assert (Story(table.current(session)).verdict(), will(session)) == ("nobody is hit", ())
    with pytest.raises(Refused, match="Spoil has been bought"):
        fight.declaring(table.current(session), "BIF", 0, Declared("parry"))


def test_a_thirteenth_fighter_is_refused(session):
    def extra(n):
        return Fighter(id=f"G{n}", name="Guard", declared=(Declared("attack"),))

    for n in range(10):
        rounds.save(session, "table", "Joins", table.joining(session, extra(n)))
    with pytest.raises(Refused, match="12 fighters"):
        table.joining(session, extra(10))


def test_characters_are_proposed_to_face_the_extras_whatever_the_order_of_joining():
    storage = InMemory()
    heroes = [table.fighter_for(reign(name, storage=storage).record) for name in ("Bif", "Ned")]
    guards = [Fighter(id=f"G{n}", name=f"Guard {n}", declared=(Declared("attack"),)) for n in "12"]
    session = tab(storage)
    for fighter in (*heroes, *guards):
        rounds.save(session, "table", "Joins", table.joining(session, fighter))
    round = table.current(session)
    targets = [round.fighter(each.declared[0].target).name for each in round.fighters]
    assert targets == ["Guard 1", "Guard 2", "Bif", "Ned"]


def test_nobody_leaves_a_round_whose_dice_involve_them(session):
    with pytest.raises(Refused, match="next round first"):
        table.leaving(dice(session, (7, 7), (10, 10)), "BIF")


@pytest.mark.parametrize(
    ("kinds", "armed", "dice"),
    [
        (["attack"], False, 6),
        (["attack"], True, 8),
        (["dodge"], False, 5),
        (["attack", "parry"], False, 4),
    ],
)
def test_a_characters_pool_follows_the_declared_actions(kinds, armed, dice):
    stats, skills = (
        {"Body": 3, "Coordination": 4},
        {"Fight": 3, "Parry": 1, "Dodge": 1, "Weapon": 4},
    )
    session = reign(
        traits={"stats": stats, "skills": skills}, wielded=COMMON_WEAPONS[2] if armed else None
    )
    fighter = table.fighter_for(session.record).but(declared=[Declared(each) for each in kinds])
    assert table_dice.coming(session, fighter).attempt.dice == dice


def test_nobody_goes_on_attacking_the_fallen(session):
    ada = Fighter(id="ADA", name="Ada", declared=(Declared("attack"),))
    rounds.save(session, "table", "Joins", table.joining(session, ada))
    dice(session, (10, 10, 10, 10), ())
    rounds.next_round(session)
    assert table.current(session).fighters[0].declared[0].target == "ADA"
