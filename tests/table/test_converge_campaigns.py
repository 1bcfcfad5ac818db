"""Two campaigns of one game, which share a player. Two members share a name.

The test keeps its own account of who is where, of who may know each word, and of each award.
"""

from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.live.air import Air, beside, call, in_full, invitation, leave, party
from tests.phone import Phone
from tests.table import truths
from tests.table.players import GAMES, add_extra, game_master, make, player, rename
from unshakable.core.campaign import Campaign
from unshakable.shell import events
from unshakable.table import inbox
from unshakable.table.live import members

choices = st.integers(0, 23)


@dataclass(eq=False)
class Group:
    """The first of its `gms` is the one in use."""

    gms: list
    secrets: set = field(default_factory=set)


@dataclass(eq=False)
class Player:
    """The first of her `phones` plays her. She is `in`, has `left` or is `out`."""

    id: str
    group: Group
    phones: list
    state: str = "in"

    @property
    def sheet(self):
        return self.phones[0].session.character(self.id)


@dataclass
class Word:
    """It is planted in one `group`. A whispered one has none."""

    text: str
    group: Group | None
    readers: set


class Season(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.game, self.air, self.numbers = game, Air(), count(100)
        self.groups, self.players, self.words, self.awards, self.chat = [], [], [], {}, []

    @initialize(luck=st.integers(0, 999))
    def sit_down(self, luck):
        self.random = Random(luck)
        self.groups = [Group([game_master(self.game, seed=f"GM {n} {luck}")]) for n in (0, 1)]
        shared, sam, bif = (player(self.game, e, 1, f"{e} {luck}") for e in ("Ned", "Sam", "Bif"))
        namesake = make(Phone(seed=f"namesake {luck}"), self.game, "Sam")
        for phone, group in ((shared, 0), (sam, 0), (namesake, 0), (bif, 1), (shared, 1)):
            if (phone, group) == (shared, 1):
                make(phone, self.game, "Tam")
            self.players.append(who := Player(phone.character.id, self.groups[group], [phone]))
            self.join(who)
        for group in self.groups:
            self.fight(group)

    @property
    def phones(self):
        holders = (*(e.gms for e in self.groups), *(e.phones for e in self.players))
        return [*dict.fromkeys(phone for each in holders for phone in each)]

    def wake(self, phone):
        """The relays replay in any order. After a new invitation there is a second replay."""
        for _ in range(2):
            rows = self.air.replay(phone)
            self.air.hear(phone, self.random.sample(rows, len(rows)))
        return phone

    def gm(self, group):
        return self.wake(group.gms[0])

    def play(self, who, phone=None):
        phone = phone or who.phones[0]
        if phone.character.id != who.id:
            phone.open("#/roll/characters")
            phone.press(
                next(e for e in phone.page.front.all("button") if who.id in str(e["data-do"]))
            )
        return self.wake(phone)

    def pick(self, choice, *states):
        found = [each for each in self.players if each.state in (states or ["in"])]
        return found[choice % len(found)] if found else None

    def tap(self, phone, *names):
        """Whichever of them are on offer."""
        found = [e for name in names for e in phone.buttons(name) if not e.refused]
        if found:
            phone.press(found[0])
            if phone.tab.question:
                phone.tap(phone.tab.question.answers[-1][0])
            self.air.speak(phone)
        return bool(found)

    def plant(self, group, *only):
        readers = only or [
            each for each in self.players if each.group is group and each.state != "out"
        ]
        phones = {*group.gms, *(phone for each in readers for phone in each.phones)}
        self.words.append(word := Word(f"Yew{next(self.numbers)}", None if only else group, phones))
        return word.text

    def join(self, who):
        gm = self.gm(who.group)
        link = invitation(gm)
        who.group.secrets.add(gm.session.live.secret)
        self.wake(gm)
        phone = self.play(who)
        phone.open(link)
        phone.press(next(e for e in phone.page.front.all("button") if who.id in str(e["data-do"])))
        who.state = "in"
        self.wake(phone)

    def fight(self, group):
        gm = self.gm(group)
        gm.open("#/fight")
        if self.tap(gm, "Play here") or not gm.buttons("End the fight"):
            gm.open("#/fight")
        if len(gm.page.root.having("class", "seat")) < 6:
            add_extra(gm, self.plant(group))
        self.tap(gm, "Invite the table")
        self.air.speak(gm)
        return gm

    def row_of(self, gm, who):
        gm.open("#/table")
        rows = [e for e in gm.page.root.having("class", "member") if who.id in e["data-do"]]
        assert len(rows) == 1, "a wrong Party"
        return rows[0]

    @rule(choice=choices, move=st.sampled_from(["Next", "Next", "End the fight"]))
    def run_the_fight(self, choice, move):
        gm = self.fight(self.groups[choice % 2])
        self.tap(gm, move)

    @rule(choice=choices)
    def do_as_asked(self, choice):
        if who := self.pick(choice):
            self.follow_the_bar(self.play(who))

    def follow_the_bar(self, phone):
        phone.open("#/log")
        while self.tap(phone, "Roll Sense", "Roll Willpower", "Join the fight", "Take:"):
            self.wake(phone).open("#/log")

    @rule(choice=choices, is_secret=st.booleans())
    def call_for_a_roll(self, choice, is_secret):
        if who := self.pick(choice):
            gm = self.gm(who.group)
            if is_secret:
                gm.press(self.row_of(gm, who))
                gm.tap("Call for a roll")
                gm.write("What for", self.plant(who.group, who))
                gm.tick("Only the GM sees")
                gm.tap("Call")
            else:
                call(gm, self.plant(who.group))
            self.air.speak(gm)

    @rule(choice=choices, to_all=st.booleans())
    def give_an_award(self, choice, to_all):
        if who := self.pick(choice):
            gm, word, to_all = (
                self.gm(who.group),
                self.plant(who.group),
                to_all and self.game != "REIGN",
            )
            row = self.row_of(gm, who)
            gm.press(gm.button("An award") if to_all else row)
            gm.write("What for", word)
            gm.tap("Give to the table" if to_all else "Give the point")
            seated = [
                each for each in self.players if (each.group, each.state) == (who.group, "in")
            ]
            self.awards[word] = seated if to_all else [who]
            self.air.speak(gm)

    @rule(choice=choices)
    def earn_or_spend(self, choice):
        if who := self.pick(choice, "in", "left", "out"):
            self.change_will(who)

    def change_will(self, who):
        (phone := self.play(who)).open("#/roll")
        if self.game == "Scarterra":
            self.tap(phone, "Automatic success")
        elif empty := [each.kind for each in who.sheet.passions if not each.full]:
            self.tap(phone, empty[0].title())
            self.tap(phone, "Earn the point")
        self.tap(phone, "Roll")

    @rule(choice=choices, name=st.sampled_from(["Sam", "Ned", "Ada"]))
    def take_another_name(self, choice, name):
        if who := self.pick(choice):
            rename(self.play(who), name)
            self.air.speak(who.phones[0])

    @rule(choice=choices)
    def play_in_the_other_groups_fight_by_link(self, choice):
        """Whoever opens a link may know all that its group has said."""
        who = self.pick(choice, "in", "left", "out")
        (other,) = (each for each in self.groups if each is not who.group)
        gm, phone = self.fight(other), self.play(who)
        phone.open(gm.share(*["Narrate"] * (not gm.buttons("Share")), "Share"))
        for word in (each for each in self.words if each.group is other):
            word.readers.add(phone)
        joins = [e for e in phone.buttons("Join as") if who.id in e["data-do"] and not e.refused]
        if joins:
            phone.press(joins[0])
            self.tap(phone, "Roll", "Attack")
            self.tap(phone, "Share")

    @rule(choice=choices)
    def leave_or_rejoin(self, choice):
        who = self.pick(choice, "in", "left")
        if who and who.state == "left":
            self.join(who)
        elif who:
            leave(self.play(who))
            who.state = "left"
            self.air.speak(who.phones[0])

    @rule(choice=choices)
    def sleep_for_a_week(self, choice):
        for phone in self.phones:
            phone.clock += 7 * 86400
        self.phones[choice % len(self.phones)].reload()

    @rule(choice=choices, shuts_out=st.booleans())
    def make_a_new_invitation(self, choice, shuts_out):
        if who := self.pick(choice):
            gm = self.gm(who.group)
            invitation(gm)
            gm.tap("New invitation")
            if shuts_out:
                events.typed(gm.tab, f"stays-{self.voice_of(who)}", "")
                who.state = "out"
            gm.tap("Make a new one")
            who.group.secrets.add(gm.session.live.secret)
            self.air.speak(gm)

    def voice_of(self, who):
        session = who.phones[0].session
        return session.at(f"live:{session.campaign_of(who.sheet).id}").voice

    @rule(choice=choices, is_gm=st.booleans())
    def restore_a_backup_beside_the_original(self, choice, is_gm):
        who = self.players[1 + choice % 3]
        holder = who.group.gms if is_gm else who.phones
        if len(holder) > 1 or not (is_gm or who.state == "in"):
            return
        old = self.wake(holder[0])
        old.open("#/log")
        holder.insert(0, new := beside(old))
        for word in (each for each in self.words if old in each.readers):
            word.readers.add(new)
        self.wake(new)
        if is_gm:
            self.run_the_fight(self.groups.index(who.group), "Next")
        else:
            self.change_will(who)

    @rule(choice=choices, age=choices)
    def hear_an_old_bulletin(self, choice, age):
        phone = self.wake(self.phones[choice % len(self.phones)])
        self.air.hear(phone, [self.air.sent[-1 - age % len(self.air.sent)]])

    def teardown(self):
        if not self.players or truths.has_failed():
            return
        for who in (each for each in self.players if each.state == "left"):
            self.join(who)
        for _ in range(8):
            before = len(self.air.sent)
            for who in self.players:
                for phone in who.phones[1:]:
                    self.play(who, phone)
                self.follow_the_bar(self.play(who))
            for gm in (phone for each in self.groups for phone in each.gms):
                self.wake(gm)
            if len(self.air.sent) == before:
                break
        else:
            raise AssertionError("The table never falls silent.")
        self.no_word_is_where_it_should_not_be()
        self.each_row_is_its_members_own_sheet()
        self.each_award_is_taken_once_by_those_it_was_for()

    def no_word_is_where_it_should_not_be(self):
        for phone in self.phones:
            held = in_full(phone.storage)
            assert not [e.text for e in self.words if phone not in e.readers and e.text in held], (
                "a leak"
            )
        for group in self.groups:
            said = in_full(
                [e for e in self.air.sent if self.air.origins[id(e)][0] in group.secrets]
            )
            assert not [e.text for e in self.words if e.group is not group and e.text in said], (
                "a leak"
            )

    def each_row_is_its_members_own_sheet(self):
        for group in self.groups:
            seated = [each for each in self.players if (each.group, each.state) == (group, "in")]
            newcomer = game_master(self.game, seed="newcomer")
            newcomer.open(invitation(group.gms[0]))
            newcomer.tap("Join as the GM")
            for reader in (group.gms[0], newcomer, *seated):
                phone = self.play(reader) if reader in seated else self.wake(reader)
                # The shared phone's other character may have joined this group's fight.
                rows = [each for each in party(phone) if "By link" not in each]
                assert len(rows) == len(seated), f"a wrong Party: {rows}"
                for who in seated:
                    row, sheet = self.row_of(phone, who).text, who.sheet
                    facts = (sheet.name, sheet.tally, sheet.condition)
                    assert all(each.lower() in row.lower() for each in facts), (
                        f"a wrong Party: {row}, {facts}"
                    )

    def each_award_is_taken_once_by_those_it_was_for(self):
        for word, given in self.awards.items():
            for who in self.players:
                journals = [each.session.journal(who.id).entries() for each in who.phones]
                most = max(sum(word in line.text for line in each) for each in journals)
                assert most == (who in given) or (who.state == "out" and who in given and not most)


@pytest.mark.parametrize("game", GAMES)
def test_two_campaigns_converge_and_keep_to_themselves(game):
    budget = settings(max_examples=settings().max_examples // 8, stateful_step_count=20)
    run_state_machine_as_test(lambda: Season(game), settings=budget)


def _by_name(with_members):
    def merged(campaign, *changed):
        party = with_members(campaign, *changed).party.values()
        return campaign.but(party={e.id: e for e in {e.card.name: e for e in party}.values()})

    return merged


class WithSecondPhones(Season):
    """One fault needs a phone that plays on after it was replaced, which a hunt could miss."""

    @initialize(luck=st.integers(0, 999))
    def sit_down(self, luck):
        super().sit_down(luck)
        self.restore_a_backup_beside_the_original(0, is_gm=False)
        who = self.players[1]
        self.gm(who.group)
        who.phones[1].open("#/roll")
        self.tap(who.phones[1], "Roll")
        self.gm(who.group)


PLANTED = {
    "the game decides what goes to a table": (
        (Campaign, "owns", lambda campaign, record: getattr(record, "game", "") == campaign.game),
        "a leak",
    ),
    "a member is a name": (
        (Campaign, "with_members", _by_name(Campaign.with_members)),
        "a wrong Party",
    ),
    "the last news heard wins": (
        (
            members,
            "_meet",
            lambda session, heard: members.party.note(session, session.campaign, heard),
        ),
        "a wrong Party",
    ),
    "no host gives way": ((inbox, "_has_a_table", lambda *_: False), "never falls silent"),
}


@pytest.mark.parametrize("fault", PLANTED)
def test_converge_finds_a_planted_fault(fault, monkeypatch):
    patch, found = PLANTED[fault]
    monkeypatch.setattr(*patch)
    budget = settings(
        max_examples=40, stateful_step_count=12, phases=[Phase.generate], report_multiple_bugs=False
    )
    with pytest.raises(AssertionError, match=found):
        run_state_machine_as_test(lambda: WithSecondPhones("REIGN"), settings=budget)


def test_with_no_fault_planted_the_second_phone_does_no_harm():
    season = WithSecondPhones("REIGN")
    season.sit_down(0)
    season.teardown()
    assert season.row_of(season.gm(season.groups[0]), season.players[1]).text.count("Will 2/3") == 1
