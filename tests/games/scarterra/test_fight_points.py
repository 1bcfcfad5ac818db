"""Spending in a fight, and the advice on where."""

from collections import Counter
from fractions import Fraction

import pytest

from tests.games.arena import rows, send, sheet, story, to_the_fight
from tests.games.scarterra.arena import fill_in_foe, hurt, one_phone, scout, throw, two_phones

MISS = "2 2 3 3 4"


def chances(dice, bought=0, difficulty=6):
    """Of each number of successes, one die at a time, with no help from the app's rules."""
    nets = Counter({0: Fraction(1)})
    for _ in range(dice):
        before, nets = nets, Counter()
        for net, chance in before.items():
            for face in range(1, 11):
                nets[net + (face >= difficulty) - (face == 1)] += chance / 10
    return [(max(net, 0) + bought, chance) for net, chance in nets.items()]


def levels(attack, defence, base, soak, on_damage=0):
    """The mean. The first two and `soak` are as `chances` gives them."""
    margins = Counter()
    for hits, one in attack:
        for stopped, other in defence:
            margins[hits - stopped] += one * other
    return float(
        sum(
            chance * one * other * max(dealt - soaked, 0)
            for margin, chance in margins.items()
            if margin > 0
            for dealt, one in chances(base + margin - 1, on_damage)
            for soaked, other in soak
        )
    )


def assert_advised(phone, plain, uses, pick):
    """`uses` maps each place to its button and its mean. The best button comes first."""
    best = pick(uses, key=lambda place: uses[place][1])
    sentence = phone.page.front.having("class", "odds")[0].text
    words = "A point is best now" if uses[best][0] == "Automatic success" else best
    is_worth_it = abs(uses[best][1] - plain) >= 0.5
    assert sentence.endswith(words) == is_worth_it and "levels" not in sentence
    places = {name: phone.text.index(phone.button(name).text) for name, _ in uses.values()}
    assert min(places, key=places.get) == (uses[best][0] if is_worth_it else "Automatic success")
    phone.tap("Chart of the odds")
    for place, mean in {"No point": plain, **{at: mean for at, (_, mean) in uses.items()}}.items():
        assert f"{place} {mean:.2f}" in phone.text
    return best


@pytest.mark.parametrize(
    ("wounds", "lost", "defence", "armour", "soak", "best"),
    [
        (0, 0, 1, "Light", 3, "the damage"),
        (0, 0, 6, "None", 0, "the attack"),
        (8, 3, 3, "Light", 3, "Ignore pain"),
    ],
)
def test_the_advice_on_an_attack_is_exact(wounds, lost, defence, armour, soak, best):
    gm = one_phone(hurt(scout(), wounds), defence_pool=defence, armour=armour)
    gm.tap("Scout")
    rest, dice = (chances(defence), 4, chances(soak)), 5 - lost
    uses = {
        "the attack": ("Automatic success", levels(chances(dice, 1), *rest)),
        "the damage": ("Save it for the damage", levels(chances(dice), *rest, 1)),
    }
    if lost:
        uses["Ignore pain"] = "Ignore pain", levels(chances(5), *rest)
    assert assert_advised(gm, levels(chances(dice), *rest), uses, max) == best


@pytest.mark.parametrize(
    ("faces", "hits", "best"), [("6 2 2 3", 1, "the defence"), ("6 6 7 7", 4, "the soak")]
)
def test_the_advice_on_a_defence_is_exact(faces, hits, best):
    gm = one_phone(scout(armour="Light"), damage_dice=6)
    throw(gm, faces, "Orc", "Attack", "Spend first")
    attack = [(hits, 1)]
    uses = {
        "the defence": ("Automatic success", levels(attack, chances(5, 1), 6, chances(3))),
        "the soak": ("Save it for the soak", levels(attack, chances(5), 6, chances(3, 1))),
    }
    assert assert_advised(gm, levels(attack, chances(5), 6, chances(3)), uses, min) == best


def test_the_advice_allows_for_a_wounded_tired_and_listless_target_on_another_phone():
    player = scout(rating=1, armour="Medium")
    player.open("#/roll")
    player.tap("Automatic success", "Roll")
    gm, _ = two_phones(hurt(player, 4, "−2"))
    gm.tap("Orc")
    assert "%" not in gm.text
    gm.open("#/opponents")
    gm.tap("New opponent")
    fill_in_foe(gm, "Chief", damage_dice=6)
    gm.tap("Save the opponent", "Add Chief", "Open the fight", "Chief")
    rest = chances(2, difficulty=7), 6, chances(3)
    uses = {
        "the attack": ("Automatic success", levels(chances(4, 1), *rest)),
        "the damage": ("Save it for the damage", levels(chances(4), *rest, 1)),
    }
    assert_advised(gm, levels(chances(4), *rest), uses, max)


def test_stopping_before_the_damage_leads_straight_to_the_spend():
    gm = one_phone()
    throw(gm, "6 7 8 2 3 | 9 2 3", "Scout", "Save it for the damage")
    assert "A hit on Orc, with 2 successes." in gm.text
    throw(gm, "6 2 2 3 3 | 2 2 3", "Automatic success", "Roll damage")
    assert story(gm) == [
        "Scout hits Orc for 2 lethal. attack 3 · defence 1 · damage 2 (a point) · soak 0"
    ]
    assert sheet(gm, "Scout").points == 4


def test_a_point_kept_for_the_damage_is_not_spent_on_a_miss():
    gm = one_phone()
    throw(gm, MISS, "Scout", "Save it for the damage")
    assert "Scout misses Orc." in gm.text
    assert not gm.buttons("Roll damage")
    assert sheet(gm, "Scout").points == 5


def test_stopping_lets_the_gm_spend_on_a_villains_defence():
    gm = one_phone(track="Important")
    throw(gm, "6 2 2 3 4", "Scout", "Save it for the damage")
    throw(gm, "2 2 3", "Spend first", "Automatic success", "Roll defence")
    assert story(gm) == ["Scout misses Orc. attack 1 · defence 1 (a point)"]


def test_a_stop_holds_while_the_target_is_asked_for_their_defence():
    gm = one_phone()
    throw(gm, "6 7 2 3", "Orc", "Save it for the damage")
    throw(gm, "6 2 2 3 3", "Roll defence")
    throw(gm, "2 2 3 3", "Automatic success", "Roll damage")
    assert (sheet(gm, "Scout").state.health.lethal, sheet(gm, "Orc").points) == (1, 2)


def test_a_defender_can_stop_before_the_soak_but_only_with_a_soak_to_roll():
    gm = one_phone(scout(armour="Light"))
    throw(gm, "6 7 2 3", "Orc", "Attack", "Spend first")
    throw(gm, "6 2 2 3 3 | 6 7 8 2", "Save it for the soak")
    throw(gm, "9 2 3", "Automatic success", "Roll soak")
    assert sheet(gm, "Scout").state.health.lethal == 1
    bare = one_phone()
    throw(bare, "6 7 2 3", "Orc", "Attack", "Spend first")
    assert not bare.buttons("Save it for the soak")


def test_one_point_a_turn_holds_until_the_fights_next_turn():
    gm = one_phone()
    throw(gm, "2 2 3 3 4 | 6 2 3", "Scout", "Automatic success", "Attack")
    to_the_fight(gm).tap("Scout", "Attack again")
    assert gm.refusal("Automatic success") == "One point a turn."
    assert not gm.buttons("Next turn")
    assert not gm.buttons("Save it for the damage")
    gm.tap("Close", "Next turn", "Scout")
    assert not gm.button("Automatic success").refused


def test_a_player_who_has_spent_is_not_waited_for():
    gm = one_phone()
    throw(gm, "2 2 3 3 4 | 6 2 3", "Scout", "Automatic success", "Attack")
    throw(gm, "6 2 2 3 | 6 2 2 3 3", "Orc", "Attack")
    assert story(gm)[-1] == "Orc misses Scout. attack 1 · defence 1"


def test_ignore_pain_lasts_for_the_fights_turn():
    gm = one_phone(hurt(scout(), 6))
    gm.tap("Scout")
    assert "3 dice" in gm.button("Attack").text
    throw(gm, MISS, "Ignore pain", "Attack")
    assert "Scout spends a point on Ignore pain." in story(gm)
    throw(gm, "6 2 2 3 | 6 2 2 3 3", "Orc", "Attack", "Next turn", "Scout")
    assert "3 dice" in gm.button("Attack").text
    assert sheet(gm, "Scout").points == 4


def test_ignore_pain_is_advised_when_wounds_leave_no_dice_to_attack_with():
    gm = one_phone(hurt(scout(), 9))
    gm.tap("Scout")
    assert gm.button("Attack").refused
    assert "best on Ignore pain" in gm.text
    throw(gm, MISS, "Ignore pain", "Attack")


def test_ignore_pain_is_offered_when_wounds_leave_no_dice_to_defend_with():
    gm = one_phone(hurt(scout(), 9))
    throw(gm, "6 2 2 3", "Orc", "Attack", "Scout's defence")
    throw(gm, "6 2 2 3 3", "Ignore pain", "Roll defence")
    assert story(gm)[0] == "Orc misses Scout. attack 1 · defence 1"


def test_the_incapacitated_speak_for_one_point_a_turn():
    gm, player = two_phones(hurt(scout(), 10))
    player.tap("Speak")
    assert player.character.points == 4
    assert player.refusal("Speak") == "One point a turn."
    gm.tap("Next turn")
    send(gm, player)
    player.tap("Speak")
    assert player.character.points == 3
    assert "Incapacitated" in rows(gm)["Scout"]


@pytest.mark.parametrize(("wounds", "said"), [(0, ""), (7, "It could fell Scout")])
def test_after_her_first_roll_of_a_turn_only_a_likely_fall_is_advised_on(wounds, said):
    gm = one_phone(hurt(scout(armour="Light"), wounds), damage_dice=6)
    gm.will_throw("2 " * 20)
    gm.tap("Scout", "Attack")
    gm.loaded_dice.clear()
    throw(gm, "6 6 7 7", "Orc", "Attack", "Spend first")
    sentence = gm.page.front.having("class", "odds")[0].text
    assert sentence.partition("to be wounded")[2].strip(". ") == said
