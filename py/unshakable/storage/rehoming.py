"""Where the campaigns of a backup go on this phone, and sitting down again at their tables."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from unshakable.core.campaign import Campaign
from unshakable.core.character import Character
from unshakable.core.kinds import CAMPAIGN, CHARACTER, LIVE
from unshakable.core.live import VOICE_LENGTH, LiveTable
from unshakable.core.record import InCampaign
from unshakable.storage.session import ID_LENGTH, Session

KeptT = TypeVar("KeptT", bound=InCampaign)


class Rehoming:
    def __init__(self, session: Session, campaigns: Iterable[Campaign]) -> None:
        self.session = session
        self.places = {each.id: self._bring(each) for each in campaigns}

    def housed(self, record: KeptT) -> KeptT:
        """In this phone's campaign for the one that it was in."""
        place = self.places.get(record.home or record.game, "")
        campaign = self.session.campaign_at(place, record.game)
        if isinstance(record, Character) and record.is_guest:
            return record.but(**{"id": campaign.id, "home": campaign.home})
        return record.but(home=campaign.home)

    def rejoin(self, there: LiveTable, characters: Mapping[str, str]) -> bool:
        """Restoring takes the character over, unless she is at another table here."""
        session, there = self.session, self.housed(there.for_backup())
        here = session.find(LIVE, session.campaign_of(there).id)
        has_moved_on = here and (here.secret or here.number > there.number)
        if has_moved_on or not there.secret:
            return False
        who = session.find(CHARACTER, characters.get(there.who or "", "-"))
        if who and not session.find(LIVE, session.campaign_of(who).id):
            session.draft.records[who.key] = who.but(home=there.home)
        table = here or there.but(voice=session.new_id(VOICE_LENGTH))
        session.put(
            table.but(
                secret=there.secret,
                number=there.number,
                is_shut_out=False,
                who=who.id if who else None,
                claim=there.claim + 1,
                is_claiming=True,
            )
        )
        return True

    def _bring(self, there: Campaign) -> str:
        """Two groups never become one, though each phone's first campaigns have the same ids."""
        session = self.session
        same = (e for e in session.campaigns() if there.known_as and e.known_as == there.known_as)
        here = next(same, None) or session.find(CAMPAIGN, there.id)
        if here and (here.game != there.game or self._is_another_group(here, there)):
            there, here = there.but(id=session.new_id(ID_LENGTH)), None
        if here and (there.known_as or not here.known_as):
            here = here.but(
                known_as=there.known_as,
                name=here.name or there.name,
                role=here.role or there.role,
            ).with_members(*(there.party | here.party).values())
        if here:
            here = here.but(options=here.options or there.options, names=there.names | here.names)
        session.put(brought := here or there)
        return brought.id

    def _is_another_group(self, here: Campaign, there: Campaign) -> bool:
        if not there.known_as or there.known_as == here.known_as:
            return False
        return bool(here.party or self.session.find(LIVE, here.id))
