"""What the chat reads without opening a link. The manual and messages.txt hold the samples."""

import re
from pathlib import Path

import pytest

from tests.phone import Phone
from tests.table.players import (
    GAMES,
    add_extra,
    answer,
    declare,
    game_master,
    join,
    player,
    roll,
    roll_skill,
    take,
)
from tests.table.test_budgets import NAMES, veteran
from unshakable.formats import upgrades
from unshakable.formats.envelope import unseal
from unshakable.table.messages import length

MANUAL = (Path(__file__).parents[2] / "docs/chat.md").read_text(encoding="utf-8")
OTHERS = Path(__file__).with_name("messages.txt").read_text(encoding="utf-8")


def words(message):
    return message.rpartition("\n")[0]


def narrated(phone, line):
    phone.tap("Narrate")
    phone.write("Your line", line)
    return phone.share()


def reign_samples():
    gm, bif, ned = game_master("REIGN"), player("REIGN", "Bif"), player("REIGN", "Ned")
    roll_skill(bif, "Fight 2", "1 2 3 4 5")
    roll(bif, "4 8 4 1 4", "Reroll")
    yield (attack := narrated(bif, "Bif swings from the hip."))
    ned.open(attack)
    ned.tap("Answer")
    ned.real_dice("3 3 9 2 1")
    yield ned.share()
    nui = player("REIGN", "Nui")
    add_extra(gm, "Captain")
    join(nui, gm.share())
    roll(nui, "2 5 9 2 7")
    yield nui.share()
    take(gm, nui.device.sent[-1])
    roll(gm, "8 3 8 1", "Throw for")
    yield gm.share()
    gm.tap("End the fight")
    yield gm.share()
    ned.open("#/roll")
    ned.tap("Duty", "Earn the point", "Say what for")
    ned.write("The deed", "Stayed to hold the gate")
    yield ned.share()
    nui.open("#/details")
    yield nui.share("Send as a link")
    tam = player("REIGN", "Tam")
    tam.visit("Sheet")
    tam.tap("Sight")
    tam.visit("Roll")
    yield declare(tam)


def scarterra_samples():
    gm, scout = game_master("Scarterra", "Wolf"), player("Scarterra", "Scout")
    gm.open("#/table")
    gm.tap("Call for a roll", "Fatigue check")
    gm.step_to("Checks", 2)
    gm.write("What for", "on the march")
    yield gm.share()
    scout.open(gm.device.sent[-1])
    roll(scout, "7 2")
    roll(scout, "3 3")
    scout.tap("Push on")
    yield scout.share()
    take(gm, scout.device.sent[-1])
    gm.open("#/fight")
    gm.tap("Add fighters", "Add Scout", "Done", "Wolf")
    roll(gm, "7 2 9 3 8 8 2 4 6", "Attack")
    yield gm.share()
    take(scout, gm.device.sent[-1])
    roll(scout, "6 2 2 3 3", "Roll defence")
    roll(scout, "2 2 3 4 5 5", "Attack")
    yield scout.share()
    gm.open("#/table")
    yield gm.share("A night's rest", "Share")


def test_each_kind_of_message_is_sent_as_its_sample_reads():
    shown = re.findall(r"```text\n(.*?)\n```", MANUAL, re.DOTALL)
    sent = [words(each) for each in (*reign_samples(), *scarterra_samples())]
    assert sorted(shown + OTHERS.strip().split("\n\n")) == sorted(sent)


def test_a_post_in_mid_round_names_its_action_and_target_and_no_hit():
    gm, ned, bif = game_master("REIGN", "Guard"), player("REIGN", "Ned"), player("REIGN", "Bif")
    join(bif, gm.share())
    take(gm, bif.share())
    roll(gm, "7 7 1 2", "Throw for")
    join(ned, gm.share())
    ned.tap("+ Action")
    roll(ned, "9 9 3 3")
    assert words(ned.share()).splitlines()[:2] == [
        "Round 1: Ned attacks Guard with 2×9 and parries with 2×3.",
        "Waiting for Bif to roll.",
    ]


def test_a_round_that_was_closed_unshared_is_told_by_the_next_message_and_only_by_that():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned", points=0)
    join(ned, gm.share())
    roll(ned, "1 2 3 4 5")
    take(gm, ned.share())
    roll(gm, "7 7 7 1", "Throw for")
    gm.tap("Next round")
    blow = "Guard hits Ned, for 3 Shock to the torso."
    assert words(gm.share()).splitlines()[0] == f"Round 1: {blow}"
    assert "hits" not in gm.share()
    gm.tap("Strike out")
    assert words(gm.share()).splitlines()[0] == f"Struck out: {blow}"


def test_a_crowded_exchange_gives_up_its_dice_and_keeps_its_whole_outcome():
    bif, ned = (veteran("REIGN", name, seed) for seed, name in enumerate(NAMES[:2]))
    roll(bif, "7 7 7 1 2 3 4 5")
    answer(ned, bif.share(), "1 2 3 4 5 6 7 8")
    message = ned.share()
    assert length(message) <= 500
    assert message.startswith(f"{NAMES[0]} hits {NAMES[1]}'s torso with 3×7, for 1 Killing")
    assert "Dice:" not in message


@pytest.mark.parametrize("game", GAMES)
def test_narration_is_harmless_text_and_is_for_one_message(game):
    gm = game_master(game, "Guard")
    line = narrated(gm, "@everyone *the door* bursts open").splitlines()[0]
    assert line == "＠everyone ∗the door∗ bursts open"
    assert not gm.page.dialog
    assert "bursts" not in gm.share()
    gm.tap("Narrate")
    gm.write("Your line", "x" * 121)
    gm.tap("Share")
    assert "120" in gm.said and len(gm.device.sent) == 2


def test_a_long_line_is_sent_whole_with_the_outcome_and_a_warning():
    bif, ned = (veteran("REIGN", name, seed) for seed, name in enumerate(NAMES[:2]))
    roll(bif, "7 7 7 1 2 3 4 5")
    answer(ned, bif.share(), "1 2 3 4 5 6 7 8")
    line = "The sabre comes round in a long bright arc. " * 2 + "Nobody in the hall breathes."
    first, second, _ = narrated(ned, line).splitlines()
    assert (first, "3×7" in second, "fold" in ned.said) == (line, True, True)


@pytest.mark.parametrize("game", GAMES)
def test_only_a_characters_own_link_carries_its_notes_counters_and_traits(game):
    gm, ned = game_master(game, "Guard"), player(game, "Ned")
    ned.open("#/details")
    ned.write("Notes", "Owes the miller")
    ned.tap("Add a counter")
    ned.write("Its name", "Bribes")
    ned.tap("Add it")
    own = ned.share("Send as a link", "With the notes")
    ned.visit("Roll")
    ned.tap("Roll")
    ned.share()
    join(ned, gm.share())
    ned.tap("Roll" if game == "REIGN" else "Attack")
    ned.share()
    private = ["Owes the miller", "Bribes", "Dodge", *["Find the heir"] * (game == "REIGN")]
    for message in ned.device.sent:
        envelope = unseal(message.rpartition("#")[2])
        held = str(upgrades.link(envelope.version, envelope.kind, envelope.body))
        assert [each in held for each in private] == [message == own] * len(private)


def test_a_first_visit_takes_the_game_of_its_link_and_stores_nothing():
    scout = player("Scarterra", "Scout")
    scout.tap("Roll")
    visitor = Phone(fragment="#" + scout.share().rpartition("#")[2])
    assert 'data-game="scarterra"' in visitor.page.html
    assert "Scarterra" in visitor.page.root.having("class", "who")[0].text
    assert not visitor.storage
    ned = player("REIGN", "Ned")
    ned.open(scout.device.sent[-1])
    assert 'data-game="scarterra"' in ned.page.html
    ned.visit("Roll")
    assert 'data-game="reign"' in ned.page.html and ned.character.name == "Ned"


def test_a_set_that_was_spoiled_is_not_told_as_no_set():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned")
    join(ned, gm.share())
    roll(ned, "1 2 3 4 5")
    take(gm, ned.share())
    roll(gm, "7 7 1 2", "Throw for")
    take(ned, gm.share())
    assert "Guard attacks Ned with 2×7 (spoiled)." in ned.share("Spoil", "Share")
