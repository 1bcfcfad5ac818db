"""Phones at one table, the chat between them, and ways to tap that cannot get stuck."""

import copy
import json

from tests.live.air import Air
from tests.phone import Phone
from tests.table import truths
from tests.table.accounts import Book
from unshakable.core.kinds import ENCOUNTER
from unshakable.games.registry import GAMES
from unshakable.table.links import open_link

# What would leave the fight's screen, needs typing, or changes a sheet behind its book's back.
NOT_PLAY = ("Paste", "Add ", "Real dice", "Enter again", "Open the sheet", "Share", "End the")
NOT_PLAY += ("Earn Will", "Speak", "Recover", "Keep ", "Narrate")


class Table:
    """The first phone is the GM's. Each other has a book, which is checked after every tap."""

    def __init__(self, game):
        self.game = game
        self.phones, self.retired, self.chat, self.backups = [], [], [], []
        self.books, self.thrown, self.facts = {}, {}, truths.Facts()

    def seat(self, phone):
        self.phones.append(phone)
        self.books[phone] = Book(phone.character.name, phone.character.points)

    def replace(self, old, book):
        """The old phone is put down for good, though what it knows may still be shared."""
        new = Phone(seed=f"{old.random.random()}")
        new.clock = old.clock
        self.phones[self.phones.index(old)] = new
        self.retired.append(old)
        del self.books[old]
        book = copy.deepcopy(book)
        book.held, book.heals = set(), {}
        return new, book

    def phone(self, who):
        return self.phones[who % len(self.phones)]

    def player(self, who):
        return self.phones[1 + who % (len(self.phones) - 1)]

    def check(self, phone):
        truths.note_rolls(phone, self.thrown)
        self.facts.check(phone)
        if book := self.books.get(phone):
            tied = [each.encounter for each in truths.copies_on(phone) if each.sheets]
            book.read(phone.character, tied)
            truths.the_sheet_is_as_its_book_says(phone, book)
        truths.each_row_stands_as_its_sheet_does(phone)

    def open(self, phone, place):
        phone.open(place)
        self.check(phone)

    def press(self, phone, button):
        deeds = {deed.id for deed in phone.session.history.steps}
        phone.press(button)
        if phone in self.books and phone.said.startswith("Undone"):
            (deed,) = json.loads(button["data-do"])[1:2]
            assert deed in deeds
            self.books[phone].undo(deed)
        self.check(phone)

    def try_to(self, phone, name):
        found = [each for each in phone.buttons(name) if not each.refused]
        if found:
            self.press(phone, found[0])
        return bool(found)

    def look_at(self, phone, which=0):
        """The fight comes first among a phone's encounters."""
        found = sorted(
            truths.copies_on(phone), key=lambda each: (not each.encounter.fight, each.id)
        )
        if found:
            self.open(phone, f"#/fight:{found[which % len(found)].id}")
        return bool(found)

    def share(self, phone):
        if phone.page.dialog:
            self.try_to(phone, "Close")
        sent = len(phone.device.sent)
        if not phone.buttons("Share") and phone.page.root.having("class", "live-bar"):
            self.try_to(phone, "Narrate")
        if not self.try_to(phone, "Share") or len(phone.device.sent) == sent:
            return None
        self.chat.append(phone.device.sent[-1])
        return self.chat[-1]

    def deliver(self, message, phone):
        if message is None:
            return
        self.open(phone, message)
        if phone is self.phones[0] and self.try_to(phone, "Throw the dice"):
            self.share(phone)
        self.try_to(phone, "Take this result")
        before = truths.documents(phone)
        if self.try_to(phone, f"I am {phone.character.name}") or self.try_to(phone, "Take it in"):
            truths.a_contradiction_is_said(phone, before)

    def tell_everyone(self, sender, which=0):
        if self.look_at(sender, which) and (message := self.share(sender)):
            for phone in self.phones:
                self.deliver(message, phone)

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

    def lead(self, phone, taps=6):
        """Follows the main button for as long as it leads to dice."""

        def leads(button):
            throws = button.name.startswith(("Roll", "Attack", "Throw", "Enter"))
            return "primary" in button["class"] and (throws or "'s " in button.name)

        for _ in range(taps):
            if phone.page.dialog and phone.page.dialog.having("class", "keys"):
                self.try_to(phone, str(phone.random.randint(1, 5)))
            elif not self.tap(phone, 0, leads):
                return

    def see_through(self, phone):
        """Answers a question with its last answer, or rolls what has been armed."""
        if question := phone.tab.question:
            self.try_to(phone, question.answers[-1][0])
        if phone.tab.armed or phone.character.armed:
            self.lead(phone)


class MixedTable(Table):
    """Phones that are at the live table hear each other through it, late, twice or never.

    The rest play by links, through the GM.
    """

    def __init__(self, game):
        super().__init__(game)
        self.air, self.bulletins, self.uses_the_air = Air(), {}, True

    def check(self, phone):
        super().check(phone)
        self.air.speak(phone)
        phone.draw()
        super().check(phone)

    def share(self, phone):
        """Between live phones, the sender's bulletin of that moment stands for the message."""
        if (message := super().share(phone)) and (at := self.air.speak(phone)):
            copy = phone.session.find(ENCOUNTER, held(message).id)
            if copy and copy.key in json.loads(self.air.latest[at[0]][at[1]][2])["links"]:
                self.bulletins[message] = self.air.latest[at[0]][at[1]]
        return message

    def deliver(self, message, phone):
        if self.uses_the_air and message in self.bulletins and phone.session.live:
            self.hear(phone, [self.bulletins[message]])
        else:
            super().deliver(message, phone)

    def hear(self, phone, rows=None):
        # One at a time, since the book reads each blow in the order that it came.
        for row in self.air.replay(phone) if rows is None else rows:
            self.air.hear(phone, [row])
            self.check(phone)
        if self.try_to(phone, "Join the fight") and rows is None:
            self.hear(phone)


def held(message):
    return open_link(GAMES, message.rpartition("#")[2]).thing
