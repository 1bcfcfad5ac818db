"""The Undo button, which names what it will take back, and whose."""

from markupsafe import Markup

from unshakable.core.refusal import Refused
from unshakable.shell.actions import action
from unshakable.shell.routes import SCREENS
from unshakable.shell.tab import Question, Tab
from unshakable.shell.widgets.parts import button
from unshakable.storage import undo
from unshakable.storage.steps import Do


def undo_button(tab: Tab) -> Markup:
    try:
        past = undo.last_step(tab.session)
    except Refused as refusal:
        return button("Undo", Do(), "quiet terse undo", refusal=refusal, name="Undo")
    own = past.whose in ((), (tab.character.name,)) and not _at_the_table(tab)
    note = past.label if own else undo.tell(past, name_first=True)
    note = f"Final: {note}" if past.final else note
    return button("Undo", take_back(past.id, False), "quiet undo", name="Undo", note=note)


@action
def take_back(tab: Tab, step_id: str, sure: bool) -> Do | None:
    """It asks first about another character's step or another tab's, and when the step belongs to
    someone other than the last one undone.
    """
    past = next((each for each in tab.session.history.steps if each.id == step_id), None)
    if past is None or past.final:
        return undo.undo(step_id)
    others = set(past.whose) - {tab.character.name} and not _at_the_table(tab)
    is_anothers = others and not undo.deletes(tab.session, past)
    switched = tab.undid is not None and tab.undid != past.whose and not _at_the_table(tab)
    other_tab = past.id not in tab.session.own_steps
    if not sure and (is_anothers or switched or other_tab):
        text = f"This takes back: {undo.tell(past)}." + (
            " It was done in another tab." if other_tab else ""
        )
        tab.question = Question("Undo this?", text, [("Take it back", take_back(step_id, True))])
        return None
    tab.undid = past.whose
    return undo.undo(step_id)


def _at_the_table(tab: Tab) -> bool:
    return any(name == tab.route.screen and each.tab == "table" for name, each in SCREENS.items())
