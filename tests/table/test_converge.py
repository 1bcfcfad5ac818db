"""An evening of play over a chat that drops, doubles and reorders, on phones that do anything.

For a longer hunt: pytest tests/table/test_converge.py --hypothesis-profile=thorough
"""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.table import truths
from tests.table.players import GAMES, add_caller, add_extra, declare, game_master, join, player

NAMES = ("Bif", "Ned", "Nui", "Ada")
# What would leave the fight's screen, or needs typing.
NOT_PLAY = ("Paste", "Add ", "Real dice", "Enter again", "Open the sheet", "Share", "End the")

phones = st.integers(0, len(NAMES))
players = st.integers(1, len(NAMES))
choices = st.integers(0, 40)


class Evening(RuleBasedStateMachine):
    """The first phone is the GM's. The last player may call dice aloud, and settle from links."""

    def __init__(self, game):
        super().__init__()
        self.game = game
        self.phones, self.chat, self.thrown = [], [], {}

    @initialize(count=st.integers(2, 4), aloud=st.booleans(), luck=st.integers(0, 999))
    def sit_down(self, count, aloud, luck):
        self.gm = game_master(self.game, "Guard", seed=luck)
        self.phones = [self.gm]
        self.phones += [player(self.game, name, 3, f"{name} {luck}") for name in NAMES[:count]]
        self.points = [phone.character.points for phone in self.phones]
        if luck % 2:
            add_extra(self.gm, "Thugs", mob=6 * (self.game == "REIGN"))
        if aloud:
            add_caller(self.gm, NAMES[count - 1])
        self.fight = truths.copies_on(self.gm)[0].id
        opening = self.share(self.gm)
        for phone in self.phones[1 : len(self.phones) - aloud]:
            join(phone, opening)
            self.deliver(self.share(phone), self.gm)

    @rule(spenders=st.lists(phones, min_size=1, max_size=3))
    def play_as_meant(self, spenders):
        """Everyone rolls and hears the round. Then some spend, and post that unread."""
        for phone in (*self.phones[1:], self.gm):
            if self.look_at(phone, 0):
                self.lead(phone)
                if phone is not self.gm:
                    self.deliver(self.share(phone), self.gm)
        self.tell_everyone(0, 0)
        for who in spenders:
            self.spend(who, 0, 0)
            self.post(who, 0)

    @rule(who=phones, which=choices)
    def roll(self, who, which):
        if self.look_at(phone := self.phone(who), which):
            self.lead(phone)

    @rule(who=phones, which=choices, choice=choices)
    def spend(self, who, which, choice):
        if self.look_at(phone := self.phone(who), which):
            self.try_to(phone, "Spoil…")
            self.tap(phone, choice, lambda each: "spend" in each["class"].split())
            self.see_through(phone)

    @rule(who=phones, which=choices, taps=st.lists(choices, min_size=1, max_size=4))
    def tap_anything(self, who, which, taps):
        if self.look_at(phone := self.phone(who), which):
            for choice in taps:
                self.tap(phone, choice)

    @rule(ending=st.integers(0, 5))
    def move_on(self, ending):
        self.look_at(self.gm, 0)
        words = "End the fight" if ending == 5 else "Next "
        if found := [e for e in self.gm.page.front.all("button") if e.name.startswith(words)]:
            self.gm.press(found[0])
            self.see_through(self.gm)

    @rule(who=phones, which=choices)
    def post(self, who, which):
        """Nobody reads it yet, and perhaps nobody will."""
        if self.look_at(phone := self.phone(who), which):
            self.share(phone)

    @rule(who=phones, which=choices)
    def tell_everyone(self, who, which):
        if self.look_at(sender := self.phone(who), which) and (message := self.share(sender)):
            for phone in self.phones:
                self.deliver(message, phone)

    @rule(who=phones, age=choices)
    def read_any_message(self, who, age):
        self.deliver(self.chat[-1 - age % len(self.chat)], self.phone(who))

    @rule(who=players, spend=st.booleans(), other=phones, witness=st.booleans())
    def roll_something_else(self, who, spend, other, witness):
        """Another player may answer it, or the GM take it into the fight."""
        phone = self.phones[1 + who % (len(self.phones) - 1)]
        phone.open("#/sheet")
        phone.tap("Fight 2" if self.game == "REIGN" else "Brawl")
        phone.open("#/roll")
        if spend and self.game == "Scarterra":
            self.try_to(phone, "Automatic success")
        if phone.button("Roll").refused:
            return
        if witness:
            self.deliver(declare(phone), self.gm)
            message = self.chat[-1]
        else:
            self.try_to(phone, "Roll")
            message = self.share(phone)
        if spend and self.try_to(phone, "Reroll"):
            self.see_through(phone)
            self.share(phone)
        if (reader := self.phone(other)) is not phone:
            reader.open(message)
            if self.try_to(reader, "Attack Guard" if reader is self.gm else "Answer"):
                self.lead(reader)
                self.share(reader)

    @rule(who=phones, screen=st.sampled_from(["#/fight", "#/roll"]), times=st.integers(1, 3))
    def undo(self, who, screen, times):
        (phone := self.phone(who)).open(screen)
        for _ in range(times):
            self.try_to(phone, "Undo")
            self.see_through(phone)

    @rule(who=phones)
    def take_back_what_was_shared(self, who):
        self.roll(who, 0)
        self.tell_everyone(who, 0)
        self.undo(who, "#/fight", 1)

    @rule(who=phones, seconds=st.sampled_from([0, -60, -86_400, 86_400]))
    def reload_at_another_time(self, who, seconds):
        self.phone(who).clock += seconds
        self.phone(who).reload()

    def teardown(self):
        if not self.phones or truths.has_failed():
            return
        for _ in range(4):
            before = [truths.documents(phone) for phone in self.phones]
            for who, phone in enumerate(self.phones):
                for which in range(len(truths.copies_on(phone))):
                    self.tell_everyone(who, which)
            if before == [truths.documents(phone) for phone in self.phones]:
                break
        else:
            pytest.fail("The phones never stop having news for each other.")
        self.look_at(self.gm, 0)
        self.try_to(self.gm, "Mark damage")
        truths.every_phone_tells_the_same_story(self.phones)
        for phone, points in zip(self.phones[1:], self.points[1:], strict=True):
            truths.the_sheet_is_what_the_story_says(phone, points)
            truths.every_roll_can_be_reached(phone, self.thrown)
        for phone in self.phones:
            truths.each_seat_stands_as_its_sheet_does(phone)

    def phone(self, who):
        return self.phones[who % len(self.phones)]

    def look_at(self, phone, which):
        """The fight comes first among a phone's encounters."""
        ids = sorted((e.id for e in truths.copies_on(phone)), key=lambda e: (e != self.fight, e))
        if ids:
            phone.open(f"#/fight:{ids[which % len(ids)]}")
        return bool(ids)

    def share(self, phone):
        if phone.page.dialog:
            self.try_to(phone, "Close")
        if not phone.buttons("Share"):
            return None
        self.chat.append(phone.share())
        return self.chat[-1]

    def deliver(self, message, phone):
        if message is None:
            return
        phone.open(message)
        if phone is self.gm and self.try_to(phone, "Throw the dice"):
            self.share(phone)
        self.try_to(phone, "Take this result")
        before = truths.documents(phone)
        if self.try_to(phone, f"I am {phone.character.name}") or self.try_to(phone, "Take it in"):
            truths.a_contradiction_is_said(phone, before)

    def try_to(self, phone, name):
        found = [each for each in phone.buttons(name) if not each.refused]
        if found:
            self.press(phone, found[0])
        return bool(found)

    def press(self, phone, button):
        phone.press(button)
        truths.note_rolls(phone, self.thrown)

    def tap(self, phone, choice, wanted=lambda each: True):
        scope = phone.page.dialog or next(phone.page.root.all("main"))
        found = [
            each
            for each in scope.all("button")
            if each["data-do"] and not (each.refused or each.name.startswith(NOT_PLAY))
            if wanted(each) and phone.tab.route.screen == "fight"
        ]
        if found:
            self.press(phone, found[choice % len(found)])
        return bool(found)

    def lead(self, phone):
        """Follows the main button for as long as it leads to dice."""
        leads = ("Roll", "Attack", "Throw", "Enter")
        for _ in range(4):
            if phone.page.dialog and phone.page.dialog.having("class", "keys"):
                self.try_to(phone, str(phone.random.randint(1, 5)))
            elif not self.tap(
                phone,
                0,
                lambda e: "primary" in e["class"] and (e.name.startswith(leads) or "'s " in e.name),
            ):
                return

    def see_through(self, phone):
        """Answers a question with its first answer, or rolls what has been armed."""
        if question := phone.tab.question:
            self.try_to(phone, question.answers[0][0])
        if phone.tab.armed:
            self.lead(phone)


@pytest.mark.parametrize("game", GAMES)
def test_phones_converge_on_one_story_whatever_the_chat_does(game):
    budget = settings(max_examples=settings().max_examples // 4, stateful_step_count=16)
    run_state_machine_as_test(lambda: Evening(game), settings=budget)
