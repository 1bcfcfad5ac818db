"""A character as she is first stored, whether she is made for a player or for one fight."""

from collections.abc import Mapping

from unshakable.core.character import Character
from unshakable.core.frozen import NAME_LIMIT
from unshakable.readers import typed
from unshakable.storage.session import ID_LENGTH, Session, must_have_room


def new_character(session: Session, game: str, name: str, sheet: Mapping[str, object]) -> Character:
    name = typed.text(name, "The name", NAME_LIMIT, required=True)
    home = session.campaign_for(game).home
    model = session.games.load(game).character
    character = model.blank(
        game, session.new_id(ID_LENGTH), **{**sheet, "name": name, "home": home}
    )
    if not character.is_temporary:
        must_have_room(session, 1)
    session.log(character, "note", "Character made")
    return character
