"""An evening of play over a chat that drops, doubles and reorders, on phones that do anything.

For a longer hunt: pytest tests/table/test_converge.py --hypothesis-profile=thorough
"""

import copy

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.games.reign import arena as reign
from tests.games.scarterra import arena as scarterra
from tests.live.air import invitation
from tests.storage.people import backup_of
from tests.table import truths
from tests.table.evening import MixedTable, Table
from tests.table.players import GAMES, add_caller, add_extra, declare, game_master, join, player

NAMES = ("Bif", "Ned", "Nui", "Ada")
FOES = ("Guard", "Thugs")
WEAPONS = ("Broadsword", "Shortbow", "Mace")

phones = st.integers(0, len(NAMES))
choices = st.integers(0, 40)


class Evening(RuleBasedStateMachine):
    """The last player may call dice aloud and settle from links, or may come late."""

    def __init__(self, game):
        super().__init__()
        self.game, self.table = game, Table(game)

    @initialize(
        count=st.integers(2, 4),
        last=st.sampled_from(["late", "joins", "calls"]),
        luck=st.integers(0, 999),
    )
    def sit_down(self, count, last, luck):
        table, self.gm = self.table, game_master(self.game, seed=luck)
        table.phones.append(self.gm)
        for name in NAMES[:count]:
            table.seat(player(self.game, name, 3, f"{name} {luck}"))
        # Strong and well armoured, so that the players are hurt and the fight lasts.
        if self.game == "REIGN":
            reign.add_extra(self.gm, "Guard", weapon="Mace", armour="Full plate", attack_pool=9)
            add_extra(self.gm, "Thugs", mob=9)
        else:
            for foe in FOES:
                scarterra.add_extra(self.gm, foe, armour="Heavy", track="Important", attack_pool=9)
        if last == "calls":
            add_caller(self.gm, NAMES[count - 1])
        self.gather()
        opening = table.share(self.gm)
        for phone in table.phones[1 : None if last == "joins" else -1]:
            join(phone, opening)
            table.deliver(table.share(phone), self.gm)
        self.play_as_meant([], closing=luck % 2 == 0)

    def gather(self):
        pass

    @rule(spenders=st.lists(phones, max_size=2), closing=st.booleans())
    def play_as_meant(self, spenders, closing):
        """Everyone rolls and hears the round. Some spend, and the GM may not read that."""
        table = self.table
        for _ in range(1 if self.game == "REIGN" else 3):
            for phone in (*table.phones[1:], self.gm):
                if table.look_at(phone):
                    if phone in map(table.phone, spenders):
                        table.try_to(phone, "Automatic success")
                    table.lead(phone)
                    if phone is not self.gm:
                        table.deliver(table.share(phone), self.gm)
            table.tell_everyone(self.gm)
        for who in spenders:
            self.spend(who, 0, 0)
            message = table.share(table.phone(who))
            table.deliver(message if who % 2 else None, self.gm)
        if closing:
            self.move_on("Next ")
            table.tell_everyone(self.gm)

    @rule(who=choices, choice=choices, meanwhile=st.sets(st.integers(0, 3), min_size=1))
    def gang_up(self, who, choice, meanwhile):
        """Both foes go for one player in a new round, and things change after each throw."""
        table, gm, victim = self.table, self.gm, self.table.player(who)
        self.move_on("Next ")
        for foe in FOES:
            table.look_at(gm)
            if table.try_to(gm, foe):
                table.try_to(gm, victim.character.name)
            for phone, reader in ((gm, victim), (victim, gm), (gm, victim)):
                table.lead(phone, taps=1)
                table.deliver(table.share(phone), reader)
                table.look_at(reader)
            changes = (self.heal_by_hand, self.reinforce, self.change_arms, self.join)
            for each in sorted(meanwhile):
                changes[each](who, choice)

    @rule(who=choices, choice=choices)
    def reinforce(self, who, choice):
        self.table.look_at(self.gm)
        if self.gm.buttons("End the fight"):
            (add_extra if choice % 2 else add_caller)(self.gm, f"Ally {who}")
            self.table.check(self.gm)

    @rule(who=phones, which=choices)
    def roll(self, who, which):
        if self.table.look_at(phone := self.table.phone(who), which):
            self.table.lead(phone)

    @rule(who=phones, which=choices, choice=choices)
    def spend(self, who, which, choice):
        table = self.table
        if table.look_at(phone := table.phone(who), which):
            table.try_to(phone, "Spoil…")
            table.tap(phone, choice, lambda each: "spend" in each["class"].split())
            table.see_through(phone)

    @rule(who=phones, which=choices, taps=st.lists(choices, min_size=1, max_size=4))
    def tap_anything(self, who, which, taps):
        if self.table.look_at(phone := self.table.phone(who), which):
            for choice in taps:
                self.table.tap(phone, choice)

    @rule(words=st.sampled_from(["Next ", "Next ", "Mark damage", "End the fight"]))
    def move_on(self, words):
        self.table.look_at(self.gm)
        if found := [e for e in self.gm.page.front.all("button") if e.name.startswith(words)]:
            self.table.press(self.gm, found[0])
            self.table.see_through(self.gm)

    @rule(who=phones, which=choices)
    def post(self, who, which):
        """Nobody reads it yet, and perhaps nobody will."""
        if self.table.look_at(phone := self.table.phone(who), which):
            self.table.share(phone)

    @rule(who=phones, which=choices)
    def tell_everyone(self, who, which):
        self.table.tell_everyone(self.table.phone(who), which)

    @rule(who=phones, age=choices)
    def read_any_message(self, who, age):
        chat = self.table.chat
        self.table.deliver(chat[-1 - age % len(chat)], self.table.phone(who))

    @rule(who=choices, age=st.sampled_from([0, 0, 1, 5]))
    def join(self, who, age):
        table, links = self.table, self.gm.device.sent
        table.open(phone := table.player(who), links[-1 - age % len(links)])
        if table.try_to(phone, "Join as"):
            table.deliver(table.share(phone), self.gm)

    @rule(who=choices)
    def leave(self, who):
        if self.table.look_at(phone := self.table.player(who)):
            self.table.try_to(phone, "Set up")
            self.table.try_to(phone, "Leave the fight")

    @rule(who=choices, deed=st.sampled_from(["Leave the fight", "Take the seat over", "Hand the"]))
    def move_a_seat(self, who, deed):
        table, name = self.table, self.table.player(who).character.name
        table.look_at(self.gm)
        if table.try_to(self.gm, name):
            table.try_to(self.gm, deed)
        elif table.try_to(self.gm, "Add fighters"):
            table.try_to(self.gm, f"Let {name} back in")

    @rule(choice=choices)
    def rout_the_mob(self, choice):
        self.table.look_at(self.gm)
        if self.table.try_to(self.gm, "Thugs") and self.table.try_to(self.gm, "Morale Attack"):
            self.table.tap(self.gm, choice, lambda each: each.name.startswith("Strength"))

    @rule(who=choices, choice=choices, adding=st.booleans())
    def mend_a_blow(self, who, choice, adding):
        table, gm = self.table, self.gm
        table.look_at(gm)
        if not gm.buttons("Add a blow"):
            table.try_to(gm, "Every blow")
        if not adding:
            table.tap(gm, choice, lambda each: each.name.startswith("Strike out"))
        elif table.try_to(gm, "Add a blow") and gm.page.dialog:
            table.try_to(gm, table.player(who).character.name)
            for _ in range(1 + choice % 3):
                table.try_to(gm, "Shock: more" if self.game == "REIGN" else "Levels: more")
            table.try_to(gm, "Add the blow")

    @rule(
        who=choices,
        mends=st.lists(st.tuples(choices, st.booleans()), min_size=1, max_size=2),
        ending=st.booleans(),
    )
    def give_the_gm_the_last_word(self, who, mends, ending):
        """Everyone is heard. Then the GM mends the fight, and no player sends anything back."""
        table, gm = self.table, self.gm
        for _ in range(2):
            for phone in (gm, *table.retired, *table.phones[1:]):
                table.tell_everyone(phone)
        known = truths.players_as_the_books_say(gm, table.books)
        for place, (choice, adding) in enumerate(mends):
            if ending and place:
                self.move_on("End the fight")
            self.mend_a_blow(who, choice, adding)
            table.tell_everyone(gm)
            for phone in table.phones:
                truths.every_fighter_is_as_the_books_say(phone, known, table.books)

    @rule(who=choices, choice=choices)
    def change_arms(self, who, choice):
        self.table.open(phone := self.table.player(who), "#/details")
        if self.game == "REIGN":
            phone.pick("Weapon", WEAPONS[choice % 3])
        armours = ("None", "Boiled leather" if self.game == "REIGN" else "Light")
        self.table.try_to(phone, armours[choice % 2])

    @rule(who=choices, choice=choices)
    def heal_by_hand(self, who, choice):
        self.table.open(phone := self.table.player(who), "#/wounds")
        book = self.table.books[phone]
        if boxes := sorted(each for each in +book.boxes if each != "dead"):
            at, _, kind = (box := boxes[choice % len(boxes)]).rpartition(" ")
            phone.tap(*[at.capitalize()] if at else [], f"{kind.title()}: less")
            book.heal(box, phone.session.history.steps[-1].id)
            self.table.check(phone)

    @rule(who=choices, spend=st.booleans(), other=phones, witness=st.booleans(), swap=st.booleans())
    def roll_something_else(self, who, spend, other, witness, swap):
        """Another player may answer it, or the GM take it into the fight."""
        table = self.table
        table.open(phone := table.player(who), "#/sheet")
        if not phone.button(trait := "Fight 2" if self.game == "REIGN" else "Brawl").pressed:
            phone.tap(trait)
        table.open(phone, "#/roll")
        if spend and self.game == "Scarterra":
            table.try_to(phone, "Automatic success")
        if phone.button("Roll").refused:
            return
        if witness:
            declaration = declare(phone)
            table.check(phone)
            table.deliver(declaration, self.gm)
            message = table.chat[-1]
        else:
            table.try_to(phone, "Roll")
            message = table.share(phone)
        if spend and table.try_to(phone, "Reroll"):
            table.see_through(phone)
            table.share(phone)
        if swap:
            self.change_arms(who, other)
        if (reader := table.phone(other)) is not phone:
            table.open(reader, message)
            if table.try_to(reader, "Attack Guard" if reader is self.gm else "Answer"):
                table.lead(reader)
                table.deliver(table.share(reader), phone)

    @rule(who=phones, screen=st.sampled_from(["#/fight", "#/roll"]), times=st.integers(1, 3))
    def undo(self, who, screen, times):
        self.table.open(phone := self.table.phone(who), screen)
        for _ in range(times):
            self.table.try_to(phone, "Undo")
            self.table.see_through(phone)

    @rule(who=phones)
    def take_back_what_was_shared(self, who):
        self.roll(who, 0)
        self.tell_everyone(who, 0)
        self.undo(who, "#/fight", 1)

    @rule(who=phones, seconds=st.sampled_from([0, -60, -86_400, 86_400]))
    def reload_at_another_time(self, who, seconds):
        (phone := self.table.phone(who)).clock += seconds
        phone.reload()
        self.table.check(phone)

    @rule(who=choices)
    def move_to_another_phone(self, who):
        table = self.table
        table.open(old := table.player(who), "#/details")
        link = old.share("Send as a link")
        new, book = table.replace(old, table.books[old])
        new.open(link)
        new.tap("Add to this phone")
        table.books[new] = book
        table.deliver(self.gm.device.sent[-1], new)

    @rule(who=choices)
    def back_up(self, who):
        self.table.open(phone := self.table.player(who), "#/roll")
        book = copy.deepcopy(self.table.books[phone])
        self.table.backups.append((phone.character.name, backup_of(phone), book))

    @rule(choice=choices, lost=st.booleans())
    def restore_an_old_backup(self, choice, lost):
        """On a new phone if the old one is `lost`, and then the sheet is as it was."""
        table = self.table
        if not table.backups:
            return
        name, backup, book = table.backups[choice % len(table.backups)]
        phone = next(each for each in table.phones[1:] if each.character.name == name)
        table.open(phone, "#/roll")
        if lost:
            phone, book = table.replace(phone, book)
        phone.choose_file(backup)
        table.try_to(phone, "Keep only the one here")
        phone.tap("Bring them in")
        table.books.setdefault(phone, book)
        table.check(phone)

    def teardown(self):
        table = self.table
        if not table.phones or truths.has_failed():
            return
        for senders in (table.retired + table.phones, *[table.phones] * 4):
            before = [truths.documents(phone) for phone in table.phones]
            for phone in senders:
                for which in range(len(truths.copies_on(phone))):
                    table.tell_everyone(phone, which)
            if before == [truths.documents(phone) for phone in table.phones]:
                break
        else:
            pytest.fail("The phones never stop having news for each other.")
        truths.every_phone_tells_the_same_story(table.phones)
        for phone, book in table.books.items():
            truths.the_points_are_as_the_book_says(phone, book)
            truths.every_roll_can_be_reached(phone, table.thrown)


class LiveEvening(Evening):
    """All but the last player are at a live table. So is anyone who restores a backup."""

    def __init__(self, game):
        super().__init__(game)
        self.table = MixedTable(game)

    def gather(self):
        for phone in self.table.phones[1:-1]:
            phone.open(invitation(self.gm))
            phone.tap("Join as")
        self.table.hear(self.gm)
        self.table.look_at(self.gm)

    @rule(who=phones, age=choices)
    def hear_an_old_bulletin(self, who, age):
        sent = self.table.air.sent
        self.table.hear(self.table.phone(who), [sent[-1 - age % len(sent)]])

    @rule(who=phones)
    def wake(self, who):
        self.table.hear(self.table.phone(who))

    def teardown(self):
        """The air alone must bring the live phones to one fight, and then fall silent."""
        table = self.table
        if not table.phones or truths.has_failed():
            return
        live = [phone for phone in table.phones if phone.session.live]
        for _ in range(6):
            before = len(table.air.sent)
            for phone in live:
                table.hear(phone)
            if len(table.air.sent) == before:
                break
        else:
            pytest.fail("The table never falls silent.")
        ours = self.gm.session.campaign.owns
        truths.every_phone_tells_the_same_story(live, lambda e: e.encounter.fight and ours(e))
        table.uses_the_air = False
        super().teardown()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("evening", "share"), [(Evening, 4), (LiveEvening, 8)], ids=["chat", "live"]
)
def test_phones_converge_on_one_story_whatever_carries_it(game, evening, share):
    budget = settings(max_examples=settings().max_examples // share, stateful_step_count=20)
    run_state_machine_as_test(lambda: evening(game), settings=budget)
