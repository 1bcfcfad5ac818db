"""The relays and the page's carrier, for phones on ordinary Python."""

import json
from collections import defaultdict

from tests.table.players import game_master, player
from unshakable.shell import live


class Air:
    """It keeps each voice's latest bulletin, and every one that was ever sent."""

    def __init__(self):
        self.latest, self.sent, self.phones = defaultdict(dict), [], []

    def speak(self, phone):
        """Returns the secret and the voice, if it is at a table."""
        if not (said := json.loads(live.speak(phone.tab, 0))):
            return None
        held, voice = self.latest[said["secret"]], said["voice"]
        if voice not in held or held[voice][1] < said["revision"]:
            held[voice] = [voice, said["revision"], said["text"]]
            self.sent.append(held[voice])
        return said["secret"], voice

    def hear(self, phone, rows=None, state="live"):
        """Everyone else's latest, unless it is given others."""
        if at := self.speak(phone):
            secret, voice = at
            rows = [*self.latest[secret].values()] if rows is None else rows
            live.heard(phone.tab, state, json.dumps([each for each in rows if each[0] != voice]))
            self.speak(phone)
        phone.draw()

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
