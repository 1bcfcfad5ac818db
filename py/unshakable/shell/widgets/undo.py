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
        deed = undo.last_deed(tab.session)
    except Refused as refusal:
        return button("Undo", Do(), "quiet terse undo", refusal=refusal, name="Undo")
    own = deed.whose in ((), (tab.character.name,)) and not _at_the_table(tab)
    note = deed.label if own else undo.tell(deed, name_first=True)
    note = f"Final: {note}" if deed.final else note
    return button("Undo", take_back(deed.id, False), "quiet undo", name="Undo", note=note)


@action
def take_back(tab: Tab, deed_id: str, sure: bool) -> Do | None:
    """It asks first about another character's deed or another tab's, and when the deed belongs to
    someone other than the last one undone.
    """
    deed = next((each for each in tab.session.history.deeds if each.id == deed_id), None)
    if deed is None:
        return undo.undo(deed_id)
    others = set(deed.whose) - {tab.character.name} and not _at_the_table(tab)
    fresh_deletion = undo.deletes(tab.session, deed)
    switched = tab.undid is not None and tab.undid != deed.whose and not _at_the_table(tab)
    other_tab = deed.id not in tab.session.own_deeds
    if not sure and ((others and not fresh_deletion) or switched or other_tab):
        text = f"This takes back: {undo.tell(deed)}." + (
            " It was done in another tab." if other_tab else ""
        )
        tab.question = Question("Undo this?", text, [("Take it back", take_back(deed_id, True))])
        return None
    tab.undid = deed.whose
    return undo.undo(deed_id)


def _at_the_table(tab: Tab) -> bool:
    return any(name == tab.route.screen and each.tab == "table" for name, each in SCREENS.items())
