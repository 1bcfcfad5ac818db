"""Scarterra on the Table screen: what the GM does to everyone at once."""

from htpy import Node

from unshakable.core.call import Award
from unshakable.core.character import Character
from unshakable.core.frozen import LINE_LIMIT, narrow
from unshakable.core.kinds import AWARD
from unshakable.core.refusal import Refused
from unshakable.core.words import ago, count
from unshakable.games.scarterra.play import sheet
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.clock import Terms, give_to_all, let_pass
from unshakable.games.scarterra.play.occasion import Occasion
from unshakable.games.scarterra.rules.extras import Extra
from unshakable.games.scarterra.screens import OCCASION
from unshakable.games.scarterra.screens.strip import clock
from unshakable.games.scarterra.screens.will import award_fields, written_award
from unshakable.readers import typed
from unshakable.shell.actions import action, ask, enter, finish, show, to_the_table
from unshakable.shell.game import Dialog
from unshakable.shell.screens.party import group
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, card, choice, hint, row
from unshakable.shell.widgets.sending import not_live
from unshakable.storage.steps import Do
from unshakable.table import awards, sent

_LATELY = 15 * 60
_SHAREABLE = {"night": "A night's rest", "award": "An award", "story_end": "Story's end"}
_EXTRAS: dict[Extra, str] = {
    "ordinary": "Ordinary person",
    "villain": "Villain",
    "creature": "Beast or undead",
}


def clock_of(character: Character) -> str:
    return clock(narrow(ScarterraCharacter, character).state)


def can_be_left_out() -> bool:
    return True


def tools(tab: Tab) -> Node:
    ticked = [each.id for each in group(tab)]
    turns = [
        button(words, let_pass(ticked, {"kind": kind}))
        for kind, words in (("next_turn", "Next turn"), ("next_scene", "Next scene"))
    ]
    return card(
        "Time and awards",
        hint("For players on other phones, and for whoever is ticked on this one."),
        (ticked and row(turns)) or None,
        row([button(words, show(OCCASION, kind)) for kind, words in _SHAREABLE.items()]),
    )


def quick_opponents(tab: Tab) -> Node:
    buttons = [button(words, sheet.make_extra(kind)) for kind, words in _EXTRAS.items()]
    return card(
        "In one tap",
        hint("Each comes ready to fight, with Willpower drawn by lot. A beast has none."),
        row(buttons),
    )


def dialog(tab: Tab) -> Dialog:
    if (kind := tab.route.detail) not in _SHAREABLE:
        raise Refused("There is no such occasion.")
    met = tab.entered("goals") != "none"
    goals = [
        ("Some goals met", enter("goals", "some"), met),
        ("None met", enter("goals", "none"), not met),
    ]
    bodies: dict[str, Node] = {
        "night": hint("One point each, no fatigue, and a new scene."),
        "award": award_fields(tab),
        "story_end": [
            choice("Goals", goals),
            hint("With goals met, every point comes back. A new scene starts."),
        ],
    }
    ticked, is_live = len(_takers(tab)), tab.is_live("scarterra")
    apply = f"Apply to {count(ticked, 'character')}"
    here = ticked > 0 and button(apply, finish(_apply()), "" if is_live else "primary")
    away = is_live and not_live(tab)
    share = button("Share", _send(), "accent" if away else "", note=f"For {away or 'other phones'}")
    note = f"And to the {ticked} ticked here" if ticked else ""
    give = is_live and button("Give to the table", _give_to_all(), "primary", note=note)
    return Dialog(
        _SHAREABLE[kind], bodies[kind], [not tab.needs_no_links("scarterra") and share, here, give]
    )


def award(tab: Tab, who: str) -> tuple[Node, Do]:
    return award_fields(tab), _give(who)


def _takers(tab: Tab) -> list[str]:
    return [each.id for each in group(tab)]


@action
def _give(tab: Tab, who: str) -> Do:
    return awards.award("scarterra", written_award(tab) if who else _written(tab), who)


@action
def _give_to_all(tab: Tab) -> Do:
    do = to_the_table(finish(give_to_all(_takers(tab), _written(tab))))
    last = _last_like_it(tab)
    if last is None or (age := int(tab.session.now()) - last.made) > _LATELY:
        return do
    return ask(last.title, f"You gave this {ago(age)}.", [("Give another", do)])


def _last_like_it(tab: Tab) -> Award | None:
    title = Occasion.of({**_written(tab), "game": "scarterra", "id": "new"}).title
    earlier = sent.kept(tab.session, AWARD)
    return next((each for each in earlier if each.title == title and not each.only), None)


@action
def _apply(tab: Tab) -> Do:
    return let_pass(_takers(tab), _written(tab))


@action
def _send(tab: Tab) -> Do:
    """One that is sent again for someone who missed it must be the very same one."""
    # The dialog stays while there are still some to apply it to here.
    new, last = _give("") if _takers(tab) else finish(_give("")), _last_like_it(tab)
    if last is None:
        return new
    answers = [("A new one", new), ("The same one again", finish(sent.send_again(last.key)))]
    return ask(
        last.title, "You have sent this before. Nobody can take the same one twice.", answers
    )


def _written(tab: Tab) -> Terms:
    if tab.route.detail == "award":
        award = written_award(tab)
        return {**award, "reason": typed.text(tab.entered("reason"), "The reason", LINE_LIMIT)}
    return {"kind": tab.route.detail, "goals_met": tab.entered("goals") != "none"}
