"""What people have asked to have kept: notes, and phrases that they have taught."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from .store import ItemStore

MOST_NOTES = 200
LONGEST_NOTE = 300
NOTES: HassKey["Notes"] = HassKey(f"{DOMAIN}.notes")

type Taught = tuple[str, str]  # A phrase, and the command that it stands for.


class Kept[T]:
    """A stored list, the oldest first. It changes only once the change is on disk."""

    def __init__(self, hass: HomeAssistant, key: str) -> None:
        self._store, self._saving = ItemStore(hass, f"{DOMAIN}.{key}"), asyncio.Lock()
        self.items: list[T] = []

    async def async_load(self, read: Callable[[Any], T]) -> None:
        """Take up what is stored."""
        self.items = await self._store.async_load_items(read)

    async def async_change(self, add: Sequence[T] = (), remove: Sequence[T] = ()) -> None:
        """Add and remove items, or raise NotStored."""
        async with self._saving:
            items = [*(item for item in self.items if item not in (*add, *remove)), *add]
            await self._store.async_save_items(items)
            self.items = items


class Notes:
    """The two lists, which all agents share."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.texts, self.phrases = Kept[str](hass, "notes"), Kept[Taught](hass, "phrases")


@singleton(NOTES, async_=True)
async def async_get_notes(hass: HomeAssistant) -> Notes:
    """Return the notes."""
    notes = Notes(hass)
    await notes.texts.async_load(str.strip)
    await notes.phrases.async_load(lambda pair: (pair[0].strip(), pair[1].strip()))
    return notes
