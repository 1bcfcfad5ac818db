from itertools import count

import pytest

from tests.app.players import by_link, journal, reign, scarterra, throw, will
from unshakable.app import links, replies
from unshakable.app.reign import contest, exchange, rolling, rounds
from unshakable.app.reign.links import shareable
from unshakable.app.reign.setup import Call, Setup
from unshakable.app.reign.story import Story
from unshakable.app.scarterra import exchange as scarterra_exchange
from unshakable.app.scarterra import links as scarterra_links
from unshakable.app.scarterra import occasions
from unshakable.app.scarterra import rolling as scarterra_rolling
from unshakable.app.scarterra import setup as scarterra_setup
from unshakable.app.undo import undo
from unshakable.core.refusal import Refused

CLOCK = count(1)


def sent(session):
    session.keep(session.record.sending(session.record.shown))
    return by_link("reign", shareable(session.record, session.record.shown, next(CLOCK)))


def answer(session, attack, *faces):
    session.keep(exchange.answering(session.record, attack))
    throw(session, *faces)


def take(session, reply):
    exchange.take_reply(session, *exchange.replied_to(session, reply))


def spoil(session):
    me, them = contest.current(session.record).fighters
    rounds.spoil(session, "contest", me.id, them.id, "craving")


def verdict(session):
    return Story(contest.current(session.record)).verdict()


def test_both_sides_may_spoil_and_both_phones_agree():
    bif, ned = reign("Bif"), reign("Ned")
    throw(bif, 9, 9, 9, 9)
    answer(ned, sent(bif), 3, 3)
    spoil(ned)
    throw(bif, 1, 2)
    take(bif, sent(ned))
    assert (verdict(bif), will(bif)) == ("Bif hits Ned's torso with 3×9", ("craving",))
    spoil(bif)
    take(ned, sent(bif))
    assert verdict(bif) == verdict(ned) == "Bif hits Ned's torso with 2×9"
    assert will(bif) == will(ned) == ()


def test_the_first_reply_taken_is_the_one_that_counts():
    bif, ned, ada = reign("Bif"), reign("Ned"), reign("Ada")
    throw(bif, 9, 9)
    attack = sent(bif)
    answer(ned, attack, 3, 3)
    answer(ada, attack, 10, 10)
    take(bif, first := sent(ned))
    with pytest.raises(Refused, match="Ned's answer was taken first"):
        take(bif, sent(ada))
    with pytest.raises(Refused, match="not newer"):
        take(bif, first)
    with pytest.raises(Refused, match="already acted"):
        answer(ned, attack, 10, 10)


def test_a_reply_cannot_change_my_dice_or_spend_for_me():
    bif, ned = reign("Bif"), reign("Ned")
    throw(bif, 9, 9)
    attack = sent(bif)
    answer(ned, attack.but(roll=attack.roll.but(throws=[(1, 2)])), 3, 3)
    reply = sent(ned)
    take(bif, reply.changing(attack.id, spoils=[(reply.id, "craving")]))
    assert verdict(bif) == "Bif hits Ned's torso with 2×9"


def test_no_reroll_once_the_other_side_has_spoiled():
    bif, ned = reign("Bif"), reign("Ned")
    throw(bif, 9, 9)
    answer(ned, sent(bif), 3, 3)
    spoil(ned)
    take(bif, sent(ned))
    with pytest.raises(Refused, match="Spoil has been bought"):
        rolling.reroll(bif, "craving")


def test_a_witness_throws_once_and_the_result_is_taken_once():
    nui, ada = reign(), reign("Ada")
    rolling.roll(nui, Setup(dice=6), witness="Ada")
    declared = sent(nui)
    with pytest.raises(Refused, match="Ada must throw"):
        replies.witness(nui, declared)
    result = by_link("reign", replies.witness(ada, declared))
    assert replies.witness(ada, declared) == result
    replies.take_witnessed(nui, nui.record, result)
    assert nui.record.shown.alone == result
    with pytest.raises(Refused, match="first reply"):
        replies.take_witnessed(nui, nui.record, replies.witness(reign("Bif"), declared))


def test_undoing_a_witnessed_result_does_not_open_the_way_to_another():
    nui = reign()
    rolling.roll(nui, Setup(dice=6), witness="Ada")
    result = replies.witness(reign("Ada"), sent(nui))
    replies.take_witnessed(nui, nui.record, result)
    undo(nui)
    with pytest.raises(Refused, match="cancelled or voided"):
        replies.take_witnessed(nui, nui.record, result)


def test_a_result_for_another_pool_is_refused():
    nui = reign()
    rolling.roll(nui, Setup(dice=6, difficulty=8), witness="Ada")
    declared = sent(nui)
    easier = declared.but(roll=declared.roll.but(attempt=declared.roll.attempt.but(difficulty=1)))
    with pytest.raises(Refused, match="as it was declared"):
        replies.take_witnessed(nui, nui.record, replies.witness(reign("Ada"), easier))


def test_a_declared_point_is_paid_at_once_and_cancelling_refunds_it_in_the_open():
    mira = scarterra()
    mira.keep(mira.record.but(buying=True))
    scarterra_rolling.roll(mira, witness="Ada")
    assert mira.record.state.points == 4
    replies.cancel(mira, mira.record, mira.record.shown.id)
    assert (mira.record.state.points, replies.in_flight(mira.record)) == (5, [])
    assert not mira.record.state.spent_this_turn
    scarterra_rolling.roll(mira)
    assert mira.record.shown.after_void


def test_a_second_fatigue_check_waits_for_the_first():
    mira, check = scarterra(), scarterra_setup.Setup(kind="fatigue")
    scarterra_rolling.roll(mira, check, witness="Ada")
    with pytest.raises(Refused, match="still with its witness"):
        scarterra_rolling.roll(mira, check)


def test_shared_rolls_never_push_a_declaration_off_the_list():
    nui = reign()
    rolling.roll(nui, witness="Ada")
    declared = nui.record.shown
    for _ in range(30):
        throw(nui, 1, 2)
        sent(nui)
    assert replies.in_flight(nui.record)[0] == declared


def test_a_later_change_of_mind_reaches_the_other_phone():
    bif, ned = reign("Bif"), reign("Ned")
    throw(bif, 7, 7)
    answer(ned, sent(bif), 3, 3, 3, 8, 8)
    spoil(ned)
    take(bif, sent(ned))
    undo(ned)
    rolling.choose_set(ned, 3)
    take(bif, sent(ned))
    assert verdict(bif) == verdict(ned) == "Bif hits Ned's torso with 2×7"
    rolling.choose_set(ned, 8)
    take(bif, sent(ned))
    assert verdict(bif) == verdict(ned) == "nobody is hit"


def test_a_spoil_that_crosses_with_a_reroll_is_refunded_and_both_phones_agree():
    bif, ned = reign("Bif"), reign("Ned")
    throw(bif, 9, 9, 1)
    answer(ned, sent(bif), 3, 3)
    spoil(ned)
    reply = sent(ned)
    rolling.reroll(bif, "craving", (9, 9, 9))
    take(ned, sent(bif))
    take(bif, reply)
    assert verdict(bif) == verdict(ned) == "Bif hits Ned's torso with 3×9"
    assert will(ned) == ("craving",)


def test_damage_marked_early_follows_the_other_sides_spoil():
    bif, ned = reign("Bif"), reign("Ned")
    throw(bif, 9, 9, 9)
    answer(ned, sent(bif), 3, 3)
    rounds.mark(ned, "contest")
    take(bif, sent(ned))
    spoil(bif)
    take(ned, sent(bif))
    assert ned.record.wounds.at("torso").shock == 2


def test_an_answer_is_played_under_the_first_rolls_options():
    bif, ned = reign("Bif"), reign("Ned")
    bif.keep(bif.phone.but(options={"ties": "height"}))
    throw(bif, 10, 10)
    ned.keep(exchange.answering(ned.record, sent(bif), "trade"))
    throw(ned, 3, 3)
    assert verdict(ned) == "Bif hits Ned's head with 2×10"


def test_an_answer_to_an_older_roll_can_be_undone_and_a_cancelled_roll_takes_none():
    bif, ned = reign("Bif"), reign("Ned")
    attack = throw(bif, 9, 9)
    answer(ned, sent(bif), 3, 3)
    throw(bif, 1, 2)
    take(bif, sent(ned))
    undo(bif)
    assert replies.in_flight(bif.record) == [attack]
    replies.cancel(bif, bif.record, attack.id)
    with pytest.raises(Refused, match="cancelled"):
        take(bif, sent(ned))


def test_a_resisting_roll_can_be_witnessed():
    mira, ada = scarterra(), scarterra("Ada")
    scarterra_rolling.roll(ada)
    mira.keep(scarterra_exchange.answering(mira.record, ada.record.shown.alone))
    scarterra_rolling.roll(mira, witness="Ned")
    declared = scarterra_links.shareable(mira.record, mira.record.shown, 0)
    replies.take_witnessed(mira, mira.record, replies.witness(reign("Ned"), declared))
    assert (len(mira.record.shown.faces), mira.record.shown.other.who) == (5, "Ada")


def test_a_call_for_a_skill_of_ones_own_brings_its_stat():
    traits = {"stats": {"Knowledge": 4}, "skills": {"Sorcery": 3}, "own": {"Sorcery": "Knowledge"}}
    nui = reign(traits=traits)
    nui.keep(exchange.called(nui.record, Call(id="GM", setup=Setup(skill="Sorcery"))))
    rolling.roll(nui)
    assert nui.record.shown.dice_to_throw == 7


def test_voiding_a_witnessed_roll_refunds_it_whatever_came_between():
    mira = scarterra()
    mira.keep(mira.record.but(buying=True))
    scarterra_rolling.roll(mira, witness="Ada")
    result = replies.witness(reign("Ada"), mira.record.shown)
    occasions.apply(mira, occasions.Occasion(kind="next_turn"), [mira.record])
    replies.take_witnessed(mira, mira.record, result)
    undo(mira)
    assert (mira.record.state.points, mira.record.state.turn, mira.record.shown) == (5, 2, None)


def test_of_two_actions_the_attack_gets_the_best_set_unless_there_is_an_attack_to_parry():
    bif, ned = reign("Bif"), reign("Ned")
    throw(bif, 10, 10, 10, 3, 3, dice=6, actions=2)
    answer(ned, sent(bif), 9, 9)
    assert verdict(ned) == "Bif hits Ned's head with 3×10"


def test_a_split_set_is_shared_as_its_parts():
    bif = reign("Bif")
    bif.keep(bif.phone.but(options={"split": True}))
    rolled = throw(bif, 5, 5, 5, 5, dice=5, actions=2).alone
    assert links.message("reign", rolled, "").startswith("Bif rolled 5d: 2×5 2×5 success")


def test_spoil_after_marking_takes_the_wounds_with_it():
    bif, ned = reign("Bif"), reign("Ned")
    throw(bif, 9, 9)
    answer(ned, sent(bif), 3, 3)
    rounds.mark(ned, "contest")
    spoil(ned)
    assert (ned.record.wounds.marks, will(ned)) == ({}, ())


def test_a_spoil_that_is_taken_back_is_pointed_out():
    bif, ned = reign("Bif"), reign("Ned")
    throw(bif, 9, 9)
    answer(ned, sent(bif), 3, 3)
    spoil(ned)
    take(bif, sent(ned))
    undo(ned)
    take(bif, sent(ned))
    assert journal(bif)[-1].text == "Ned has taken back a Spoil"
