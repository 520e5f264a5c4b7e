"""Times a model on an integrated GPU and on the CPU, since a small GPU can be the slower."""

import logging
from pathlib import Path

import voluptuous as vol

from ..common.errors import SidecarError
from ..common.storage import Store
from ..workers.messages.loading import TimeCommand
from .inventory import Inventory
from .launch import Loaded
from .timing import Timing
from .verdicts import KEPT

_LOGGER = logging.getLogger(__name__)

_SECONDS = vol.Schema({str: float})


async def time_and_end(loaded: Loaded, inventory: Inventory, timing: Timing) -> float:
    """Return the seconds that a worker takes for a typical command, and kill it."""
    try:
        # Another model's load would slow one side only.
        async with inventory.loading:
            return await loaded.worker.request(TimeCommand(), timing.self_test)
    finally:
        await loaded.worker.kill()


class Paces:
    """One role's timings on disk, by device, under the keys of its verdicts."""

    def __init__(self, path: Path) -> None:
        self._store = Store(path)

    def recall(self, key: str) -> dict[str, float]:
        """Return the stored seconds, or none."""
        try:
            return dict(_SECONDS(self._store.load().get(key, {})))
        except (vol.Invalid, OSError):
            return {}

    def remember(self, key: str, seconds: dict[str, float]) -> None:
        """Store the seconds. A full disk costs another timing, and no more."""
        try:
            others = [item for item in self._store.load().items() if item[0] != key]
            self._store.save(dict([*others, (key, seconds)][-KEPT:]))
        except (OSError, SidecarError) as error:
            _LOGGER.warning("A timing could not be stored: %s", error)
