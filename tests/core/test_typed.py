import pytest

from unshakable.core import typed
from unshakable.core.errors import Malformed


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("2x10", (10, 10)),
        ("2×10", (10, 10)),
        (" 2 X 0 ", (10, 10)),
        ("2*7, 3x4", (7, 7, 4, 4, 4)),
        ("2x7 and 2x4.", (7, 7, 4, 4)),
        ("3 3 7 0", (3, 3, 7, 10)),
        ("3,3,7,10", (3, 3, 7, 10)),
        ("[3, 3, 7, 10]", (3, 3, 7, 10)),
        ("3\u00a03\t7\n0", (3, 3, 7, 10)),
        ("3370", (3, 3, 7, 10)),
        ("３，３，７", (3, 3, 7)),
        ("No set", ()),
    ],
)
def test_dice_are_read_as_people_write_them(text, faces):
    assert typed.dice(text) == faces


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No dice"),
        ("3 11", "no “11”"),
        ("2x11", "“2x11” is no set"),
        ("3310", "one die or two"),
        ("3 seven", "“seven”"),
        ("-3", "“-3”"),
        ("21x3", "21 dice"),
        ("3 " * 500, "too long"),
    ],
)
def test_anything_else_names_its_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        typed.dice(text)


def test_a_name_is_trimmed_and_otherwise_left_alone():
    assert typed.text("  Nui  <b>é\tא ", "Name", 60) == "Nui  <b>é א"


def test_a_name_past_the_limit_is_refused_with_both_figures():
    with pytest.raises(Malformed, match=r"61 characters.*60"):
        typed.text("n" * 61, "Name", 60)
