"""Voices: which exist, and fetching one on first use."""

import asyncio
import logging
import tempfile
import time
from pathlib import Path

from ..common.errors import BadRequest, NotFound
from ..common.storage import Store
from ..families.base import Voice, VoiceFamily
from ..hosting.library import Library
from ..models.catalogue import DEFAULT_VOICE
from ..models.download import download
from ..models.progress import FetchFailed, ignore

_LOGGER = logging.getLogger(__name__)

_INDEX_TIMEOUT = 15
_INDEX_LIFE = 30 * 24 * 3600
_INDEX_RETRY = 3600


class Voices:
    """The hub's list of voices, kept on the disk, and the voices themselves."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._refreshing = asyncio.Lock()
        self._next_try = 0.0

    async def catalogue(self, family: VoiceFamily) -> list[Voice]:
        """Return every voice that can speak, the defaults first."""
        installed = {model.name for model in self._library.installed()}
        return family.offered(await self._speakers(family), installed)

    async def fetch(self, family: VoiceFamily, voice: str) -> Path:
        """Return the folder of a voice, downloading it if need be."""
        if (entry := family.entry_for(voice, self._library.folder)) is None:
            raise BadRequest(f"voice: expected an id like {DEFAULT_VOICE}", param="voice")
        family.check(entry.name)
        known = self._library.has(entry) or entry.name in (v.id for v in family.offered({}, ()))
        if not known and entry.name not in await self._speakers(family):
            raise NotFound(
                f"voice: {entry.name} is not in the list that /api/audio/voices gives.",
                param="voice",
            )
        return (await self._library.fetch(entry.name, family.role)).path

    async def _speakers(self, family: VoiceFamily) -> dict[str, list[str]]:
        """Return the speakers of each listed voice, asking the hub about once a month."""
        (file,) = family.index.files
        store = Store(self._library.folder / f".{file}")
        async with self._refreshing:
            speakers = store.load()
            fresh = speakers and time.time() - store.path.stat().st_mtime < _INDEX_LIFE
            if fresh or time.monotonic() < self._next_try:
                return speakers
            try:
                with tempfile.TemporaryDirectory(prefix="ovassist-") as staging:
                    async with asyncio.timeout(_INDEX_TIMEOUT):
                        folder = await download(family.index, Path(staging), ignore)
                    speakers = family.read_index(folder / file)
                store.save(speakers)
            except (FetchFailed, OSError, ValueError, AttributeError) as error:
                self._next_try = time.monotonic() + _INDEX_RETRY
                _LOGGER.info("The list of voices was not updated: %s", str(error) or "timed out")
            return speakers
