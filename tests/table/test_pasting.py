"""Links as chat apps hand them over."""

import pytest

from tests.phone import Phone
from tests.table.players import player, roll_skill


@pytest.fixture(scope="module")
def messages():
    bif = player("REIGN", "Bif")
    roll_skill(bif, "Fight 2", "7 7 1 2 3")
    old = bif.share()
    roll_skill(bif, "Parry 2", "9 9 1 2 3")
    return old, bif.share()


def pasted(text):
    phone = Phone()
    phone.paste(text)
    return phone.text


def test_a_quoted_old_link_and_a_new_one_are_both_shown(messages):
    old, new = messages
    shown = pasted("> " + old.replace("\n", "\n> ") + "\n" + new)
    assert "2×7" in shown
    assert "2×9" in shown


def test_a_cut_link_after_a_quoted_one_is_said_to_be_cut(messages):
    old, new = messages
    assert "Read more" in pasted(f"> {old}\n{new[:-30]}")


@pytest.mark.parametrize(
    "spoiled",
    [
        lambda text: text + "21:04",
        lambda text: text[:-20] + "\u200b" + text[-20:],
        lambda text: text[:-45] + "\n" + text[-45:],
    ],
    ids=["timestamp", "zero-width space", "line wrap"],
)
def test_what_a_chat_app_adds_does_not_cut_a_link_short(messages, spoiled):
    assert "2×9" in pasted(spoiled(messages[1]))
