"""The stored notes, which all agents share."""

from collections.abc import Sequence

from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.storage import Store
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..stores import async_load_items

MOST_NOTES = 200
LONGEST_NOTE = 300
NOTES: HassKey["Notes"] = HassKey(f"{DOMAIN}.notes")


class Notes:
    """Texts, the oldest first."""

    def __init__(self, store: Store[list[str]], texts: list[str]) -> None:
        self._store, self.texts = store, texts

    async def async_change(self, add: Sequence[str] = (), remove: Sequence[str] = ()) -> None:
        """Add and remove notes, and return when that is on disk."""
        self.texts = [*(text for text in self.texts if text not in (*add, *remove)), *add]
        await self._store.async_save(self.texts)


@singleton(NOTES, async_=True)
async def async_get_notes(hass: HomeAssistant) -> Notes:
    """Return the notes."""
    store = Store[list[str]](hass, 1, str(NOTES), private=True, atomic_writes=True)
    return Notes(store, await async_load_items(store, str.strip))
