"""The app's own rules, each in a sentence or two."""

from unshakable.shell.game import Rule

RULES = {
    "undo": Rule(
        "Undo",
        "Undo names what it will take back, refunds it, and strikes the entry through. Undoing a "
        "roll or its reroll voids the whole roll, and your next shared roll says so.",
    ),
    "once": Rule(
        "Links count once",
        "A sheet takes each blow and each spend once, however many links tell of it. Only a blow "
        "that is struck out is given back.",
    ),
    "throws": Rule(
        "Thrown dice stay",
        "A throw keeps its actions, targets, pool and weapon, whatever happens afterwards. To do "
        "something else, void it and throw again, which everyone sees.",
    ),
    "witness": Rule(
        "Witnessed rolls",
        "You declare and pay first, then a friend's phone throws the dice. The chat shows that "
        "order and who posted the result; the link itself proves nothing.",
    ),
    "moved": Rule(
        "Moved characters",
        "A character carried to the installed app is locked here, so that nobody plays on two "
        "copies.",
    ),
    "seats": Rule(
        "Seats",
        "Each fighter is changed only by the phone that owns it. The phone that opened a fight "
        "owns its rounds and its end, and can take a seat over. The newest link is always enough.",
    ),
    "live": Rule(
        "The live table",
        "Its news is encrypted, and travels through relays that are other people's servers. Anyone "
        "with the invitation can read it and add to it. The GM's own rolls stay private until "
        "they are shown.",
    ),
    "storage": Rule(
        "Storage",
        "A browser gives a site about five million characters. A restore is saved whole or not at"
        " all. Menu → Storage shows what is used, and can trim journals.",
    ),
}
