"""The relays and the page's carrier, for phones on ordinary Python."""

import json
import re
from collections import defaultdict
from functools import cache

from tests.phone import Phone
from tests.storage.people import backup_of, restore
from tests.table.players import game_master, player
from unshakable.core.kinds import CALL
from unshakable.formats import upgrades
from unshakable.formats.envelope import is_whole, unseal
from unshakable.shell import live
from unshakable.table import sent


class Air:
    """It keeps each voice's latest bulletin, and every one that was ever sent."""

    def __init__(self):
        self.latest, self.sent, self.phones = defaultdict(dict), [], []
        # For each bulletin, the secret of its table, its sender, and the sender's clock then.
        self.origins = {}

    def speak(self, phone):
        """Returns the secret and the voice, if it is at a table."""
        said = json.loads(live.speak(phone.tab, 0))
        for word in json.loads(live.last_words(phone.tab, "[]")):
            self._keep(phone, word)
            live.delivered(phone.tab, word["secret"], word["revision"])
        if said:
            self._keep(phone, said)
        return said and (said["secret"], said["voice"])

    def _keep(self, phone, said):
        held, voice = self.latest[said["secret"]], said["voice"]
        if voice not in held or held[voice][1] < said["revision"]:
            held.pop(voice, None)
            held[voice] = [voice, said["revision"], said["text"]]
            self.sent.append(held[voice])
            self.origins[id(held[voice])] = said["secret"], phone, phone.clock

    def replay(self, phone):
        """Everyone else's latest at the phone's table, newest first, as real relays give them."""
        table = phone.session.live
        rows = self.latest[table.secret].values() if table else ()
        return [each for each in reversed(rows) if each[0] != table.voice]

    def hear(self, phone, rows=None, state="live"):
        """The replay, unless it is given others. As in the page, it hears before it speaks."""
        while (said := json.loads(live.speak(phone.tab, 0))) and phone.session.live:
            news = self.replay(phone) if rows is None else rows
            aged = [[*each, self._age(each)] for each in news if self._reaches(each, said)]
            live.heard(phone.tab, state, json.dumps(aged))
            if not phone.session.live or phone.session.live.secret == said["secret"]:
                break
        self.speak(phone)
        phone.draw()

    def _reaches(self, row, listener):
        secret, *_ = self.origins.get(id(row), [listener["secret"]])
        return secret == listener["secret"] and row[0] != listener["voice"]

    def _age(self, row):
        _, sender, then = self.origins.get(id(row), (None, None, 0))
        # A test phone's clock also ticks whenever it is read, which is not time passing.
        age = sender.clock - then if sender else 0
        return age if age > 3000 else 0

    def flow(self):
        for _ in range(6):
            before = len(self.sent)
            for phone in self.phones:
                self.hear(phone)
            if len(self.sent) == before:
                return
        raise AssertionError("The table never falls silent.")

    def connect(self, *phones):
        """From now on each of its taps reaches every connected phone."""
        for phone in phones:
            phone.do = lambda do, phone=phone: (type(phone).do(phone, do), self.flow())
            self.phones.append(phone)
        self.flow()

    def disconnect(self, phone):
        del phone.do
        self.phones.remove(phone)


def invitation(gm):
    gm.open("#/table")
    if not gm.page.root.having("data-testid", "invitation"):
        gm.tap("Start a table" if gm.buttons("Start a table") else "The invitation")
    return gm.page.root.having("data-testid", "invitation")[0].text


def seated(game, *names, points=1):
    """The air, a GM, and a player of each name."""
    air, gm = Air(), game_master(game)
    party = [player(game, name, points) for name in names]
    air.connect(gm, *party)
    link = invitation(gm)
    for phone in party:
        phone.open(link)
        phone.tap("Join as")
    return air, gm, *party


def bar(phone):
    return phone.page.root.having("class", "live-bar")[0].text


def feed(phone):
    phone.open("#/table")
    (lines,) = phone.page.root.having("data-testid", "feed")
    return [each.text for each in lines.having("class", "words")]


def in_full(said):
    """Bulletins or storage as text, with every link in it unpacked."""
    text = str(said)
    found = (each for each in re.findall(r"\bu[0-9A-Za-z-]{30,}", text) if is_whole(each))
    return text + "".join(map(_unpacked, found))


@cache
def _unpacked(link):
    sealed = unseal(link)
    return str([sealed.summary, upgrades.link(sealed.version, sealed.kind, sealed.body)])


def party(phone):
    """The rows of Party, as text."""
    phone.open("#/table")
    return [each.text for each in phone.page.root.having("class", "member")]


def sit(phone, gm):
    phone.open(invitation(gm))
    phone.tap(f"Join as {phone.character.name}")


def leave(phone):
    phone.open("#/table")
    phone.tap(
        *["The invitation"] * (not phone.buttons("Leave the table")), "Leave the table", "Leave"
    )


def beside(phone, air=None):
    """Its backup, on a new phone."""
    new = Phone(seed=f"{phone.random.random()}")
    new.clock = phone.clock
    if air:
        air.connect(new)
    return restore(new, backup_of(phone))


def call(gm, reason="", only=""):
    """One that is for `only` one player is secret."""
    gm.open("#/table")
    gm.tap(*[only] * bool(only), "Call for a roll")
    gm.write("What for", reason)
    if only:
        gm.tick("Only the GM sees")
    gm.tap("Call" if gm.buttons("Call") else "Share")


def link_to_the_call(gm):
    """For someone whom the GM's phone has yet to hear of, and so has no button for."""
    gm.do(sent.send_again(CALL.key(gm.tab.route.subject)))
    return gm.device.sent[-1]


def answer_the_call(phone):
    phone.tap("Roll Sense" if phone.character.game == "reign" else "Roll Willpower")


def award(gm, who, reason=""):
    gm.open("#/table")
    gm.tap(who)
    gm.write("What for", reason)
    gm.tap("Give the point" if gm.buttons("Give the point") else "Share")


def change_will(phone):
    """Up in REIGN, and down in Scarterra."""
    phone.open("#/roll")
    if phone.character.game == "reign":
        empty = next(each.kind for each in phone.character.passions if not each.full)
        phone.tap(empty.title(), "Earn the point")
    else:
        phone.tap("Automatic success", "Roll", "Next turn")


def taps(*phones):
    return sum(each.taps for each in phones)


def against_the_duchess(gm, faces, who=""):
    gm.open("#/table")
    gm.tap("Call for a roll")
    if who:
        gm.pick("Who rolls", who)
    gm.pick("Against", "An opponent")
    gm.write("Opponent's name", "The Duchess")
    gm.pick("Their pool", f"{len(faces.split())} dice")
    gm.will_throw(faces)
