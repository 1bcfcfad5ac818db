import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from unshakable.core.errors import Malformed
from unshakable.readers import typed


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
        ("5-5-8-0", (5, 5, 8, 10)),
        ("5 – 5 – 8", (5, 5, 8)),
        ("7", (7,)),
        ("2 * 7", (7, 7)),
        ("**3** **3** *7*", (3, 3, 7)),
        ("3️⃣ 3️⃣ 🔟", (3, 3, 10)),
        ("[7 7 - 4 4 4 - 9 2]", (7, 7, 4, 4, 4, 9, 2)),
        ("[7, 7] [4, 4] 9", (7, 7, 4, 4, 9)),
        ("2x7 (9, 2)", (7, 7, 9, 2)),
        ("3 - 3 - 7 and 2x4", (3, 3, 7, 4, 4)),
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


@pytest.mark.parametrize(
    "text",
    [
        "Kit Roll: [9, 9, 5, 2] Result: 25",
        "Kit Request: `[4d10]` Roll: `[9, 9, 5, 2]` Result: `[25]`",
        "🎲 Kit2 Request: `4d10 t6 f1` Roll: `[9, 9, 5, 2]` = **2** successes Reason: `parry`",
        "Kit Rolls: [[9, 9, 5, 2]] Result: 2",
        "Dice Maiden APP — 3/4/26, 9:05 PM\nKit Roll: [9, 9, 5, 2] Result: 25",
        "[21:05] <@1234> Player 2 rolled 9 9 5 2",
        "4d10 (9, **9**, 5, 2) = `25`",
        "@Kit 🎲\n**Result**: 4d10 (9, 9, 5, 2)\n**Total**: 25",
        "4d10rr1 (9, 9, ~~1~~, 5, 2) = 25",
        "4d10 (9, 9, ~~5~~, ~~2~~) = 2",
        "3d10 (9, 9, 5) + 1d10 (2) = 25",
        "4d10 (9, 9, 5, 2) + 3 = 28",
        "rolling 4d10\n(\n9\n+\n9\n+\n5\n+\n2\n)\n=\n25",
        "rolling 4d10>6 (9+9+5+2)= 2 Successes",
        "Rolling 4d10 = (9+9+5+2)",
        "4d10: 9+9+5+2 = 25",
        "4d10>=6: 9, 9, 5, 2",
        "` 25 ` ⟵ [9, 9, 5, 2] 4d10",
        "# 25\nDetails:[4d10 (9 9 5 2)]",
        "Kit rolled [9] [9] [5] [2]",
        "Kit rolled 4 dice: 9, 9, 5, 2 (2 successes)",
        "Difficulty 6, 9 9 5 2",
        "9 9 5 2 vs 6",
        "9 9 5 2, 2 successes",
        "Result: 9, 9, 5, 2",
        "Body + Fight (2+2): [9, 9, 5, 2]",
        "Kit rolled 4d10: [9, 9, 5, 2] Sets: 2x9 Loose: 5, 2",
        "Kit rolled 9 9 5 2\nSets: 2x9",
        "Sets: 2x9 | Waste: 5, 2",
        "Kit rolls 4d: 2×9 (5, 2)",
        "Matches: 2x9, loose dice: [5, 2]",
    ],
)
def test_the_dice_are_picked_out_of_a_bots_line(text):
    assert typed.dice(text) == (9, 9, 5, 2)


@pytest.mark.parametrize(
    "text",
    [
        "6d",
        "6d+ED",
        "4 + MD",
        "5d10",
        "5d10 + 2",
        "5d10 = 7",
        "5d10: 253",
        "5d10 (7)",
        "5 dice",
        "Roll 5 + 3",
        "Pool: 3 + 2",
        "Roll: (3+2)d10",
        "Result: 8",
        "Total: [7]",
        "3 successes",
        "Body 3 + Fight 2",
        "[1, 2, 3] 6",
        "(3, 3) 6",
        "Roll: [1, 2, 3] (6)",
        "3 3 seven",
        "12:45",
        "1d10>6 = 1",
        "Roll 3 3 7 hit",
        "3d6 (1, 2, 2) = 5",
        "Roll: [3, 3, 7] ED 10",
        "Roll: [3, 3, 7] Sets: 3x3",
        "Roll: [3, 3, 7]\nRoll: [4, 4, 1]",
        "Kit: 2x7\nNed: 3x4",
    ],
)
def test_a_pool_a_total_or_a_doubtful_line_is_never_taken_for_dice(text):
    with pytest.raises(Malformed):
        typed.dice(text)


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("4d10e10 (10!, 7, 5, 3, 4) = 29", (10, 7, 5, 3, 4)),
        ("Sets: 7 7 Loose: 9 2 1", (7, 7, 9, 2, 1)),
        ("Sets: [7 7] [4 4 4] Waste: 9", (7, 7, 4, 4, 4, 9)),
        ("Successes: 7, 8, 9", (7, 8, 9)),
        ("1d10 = 7", (7,)),
    ],
)
def test_marked_and_labelled_dice_all_count(text, faces):
    assert typed.dice(text) == faces


@pytest.mark.parametrize(
    ("text", "stray"),
    [
        ("4d10 (10r, 7, 5, 3)", "10r"),
        ("4d10 (7, 5, 3, 10e)", "10e"),
        ("Roll: 10 (crit), 7, 5", "10"),
        ("Roll: [7, 5, 3] exploded: 4", "4"),
        ("[10 -> 4, 7, 5]", "10"),
        ("7 7 loose 9 2 1", "7 7"),
        ("Hits: 7 Misses: 2 3", "7"),
        ("Sets: 2x7 Unused: 9", "9"),
    ],
)
def test_a_number_that_may_be_a_die_is_named_and_never_dropped(text, stray):
    with pytest.raises(Malformed, match=f"“{stray}” may be a die"):
        typed.dice(text)


@given(
    st.lists(st.integers(1, 10), min_size=3, max_size=8),
    st.lists(st.sampled_from(["{}", "{}!", "**{}**", "{}r", "{}✓", "{} (crit)"]), min_size=8),
    st.sampled_from(["Kit Roll: [{}] Result: 44", "8d10 ({}) = 44", "Kit rolled {}"]),
)
def test_however_a_bot_marks_its_dice_all_are_read_or_the_line_is_refused(faces, marks, line):
    text = line.format(", ".join(map(str.format, marks, faces)))
    with suppress(Malformed):
        assert typed.dice(text) == tuple(faces)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("3 Seven", "Seven"),
        ("2 × 11", "2 × 11"),
        ("6D+ED", "6D"),
        ("½ İ ３", "½"),
        ("3 １２", "１２"),
    ],
)
def test_a_refusal_quotes_what_was_typed(text, word):
    with pytest.raises(Malformed, match=f"“{word}”"):
        typed.dice(text)


@given(st.text() | st.text("0123456789 dx*[](),=+-:~\n🔟٣²", max_size=40))
def test_any_text_gives_faces_or_a_true_refusal(text):
    try:
        assert all(1 <= face <= 10 for face in typed.dice(text))
    except Malformed as error:
        for quoted in re.findall("^[^“]*“([^”…]*)", str(error)):
            assert quoted in text or quoted == "none"


def test_names_match_whatever_their_case_spacing_and_form():
    assert typed.same_name("Fire magic", " FIRE\u00a0 Magic\u200b")
    assert typed.same_name("Me\u0302le\u0301e", "MÊLÉE")
    assert typed.same_name("Ｓｅａ lore", "Sealore")
    assert not typed.same_name("Fire magic", "Fire")


def test_a_name_is_trimmed_and_otherwise_left_alone():
    assert typed.text("  Nui  <b>é\tא ", "Name", 60) == "Nui  <b>é א"


def test_a_name_past_the_limit_is_refused_with_both_figures():
    with pytest.raises(Malformed, match=r"61 characters.*60"):
        typed.text("n" * 61, "Name", 60)
