"""Piper's voices: which exist, and fetching one on first use."""

import asyncio
import json
import logging
import tempfile
import time
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from ..common.errors import BadRequest, NotFound
from ..common.roles import Role
from ..common.storage import Store
from ..hosting.library import Library
from ..models.catalogue import DEFAULT_VOICE, Source
from ..models.download import download
from ..models.names import VOICE_ID, VOICE_REPOSITORY, downloadable
from ..models.progress import FetchFailed, ignore

_LOGGER = logging.getLogger(__name__)

_INDEX = Source(VOICE_REPOSITORY, files=("voices.json",))
_INDEX_TIMEOUT = 15
_INDEX_LIFE = 30 * 24 * 3600
_INDEX_RETRY = 3600

# The hub's list does not say how a voice reads its text. These need a package that comes only with
# one of Piper's extras; the oldest Chinese voice reads by espeak-ng, like all the others.
_READERS = {"ja_": "pyopenjtalk", "th_": "tltk", "zh_": "g2pw"}
_READS_BY_ESPEAK = "zh_CN-huayan-"

# One for each locale, offered even when the hub's list cannot be had. Of several locales with
# one language, the first stands for the language.
DEFAULT_VOICES = (
    DEFAULT_VOICE,
    *"""
    ar_JO-kareem-medium bg_BG-dimitar-medium ca_ES-upc_ona-medium cs_CZ-jirka-medium
    cy_GB-gwryw_gogleddol-medium da_DK-talesyntese-medium de_DE-thorsten-medium
    el_GR-rapunzelina-medium en_GB-cori-high es_ES-davefx-medium es_AR-daniela-high
    es_MX-ald-medium fa_IR-amir-medium fi_FI-harri-medium fr_FR-siwis-medium hi_IN-pratham-medium
    hu_HU-anna-medium id_ID-news_tts-medium is_IS-bui-medium it_IT-paola-medium ka_GE-natia-medium
    kk_KZ-issai-high lb_LU-marylux-medium lv_LV-aivars-medium ml_IN-meera-medium
    ne_NP-chitwan-medium nl_NL-pim-medium nl_BE-nathalie-medium no_NO-talesyntese-medium
    pl_PL-darkman-medium pt_PT-tugão-medium pt_BR-faber-medium ro_RO-mihai-medium
    ru_RU-irina-medium sk_SK-lili-medium sl_SI-artur-medium sr_RS-serbski_institut-medium
    sv_SE-nst-medium sw_CD-lanfrica-medium te_IN-maya-medium tr_TR-dfki-medium
    uk_UA-ukrainian_tts-medium vi_VN-vais1000-medium zh_CN-huayan-medium
    """.split(),  # noqa: SIM905
)


@dataclass(frozen=True)
class Voice:
    """A voice; `language` is like "en_US", and a voice with one speaker names none."""

    id: str
    language: str
    name: str
    quality: str
    speakers: tuple[str, ...]
    installed: bool


def _missing_reader(voice: str) -> str | None:
    """Return the package that the voice needs to read text, if that is not installed."""
    package = None if voice.startswith(_READS_BY_ESPEAK) else _READERS.get(voice[:3])
    return package if package and not find_spec(package) else None


class Voices:
    """The hub's list of voices, kept on the disk, and the voices themselves."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._store = Store(library.folder / ".voices.json")
        self._refreshing = asyncio.Lock()
        self._next_try = 0.0

    async def catalogue(self) -> list[Voice]:
        """Return every voice that can speak, the defaults first."""
        installed = {model.name for model in self._library.installed()}
        speakers = await self._speakers()
        return [
            Voice(
                name,
                parts["language"],
                parts["name"],
                parts["quality"],
                tuple(speakers.get(name, ())),
                name in installed,
            )
            for name in dict.fromkeys([*DEFAULT_VOICES, *speakers, *sorted(installed)])
            if (parts := VOICE_ID.fullmatch(name)) and not _missing_reader(name)
        ]

    async def fetch(self, voice: str) -> Path:
        """Return the folder of a voice, downloading it if need be."""
        entry = downloadable(voice, self._library.folder)
        if entry is None or entry.role is not Role.TTS:
            raise BadRequest(f"voice: expected an id like {DEFAULT_VOICE}", param="voice")
        if package := _missing_reader(entry.name):
            raise BadRequest(
                f"voice: {entry.name} needs the package {package}, which the sidecar lacks. "
                "Choose another.",
                param="voice",
            )
        if not self._library.has(entry) and entry.name not in DEFAULT_VOICES:
            listed = await self._speakers()
            if entry.name not in listed:
                raise NotFound(
                    f"voice: {entry.name} is not in the list that /api/audio/voices gives.",
                    param="voice",
                )
        return (await self._library.fetch(entry.name, Role.TTS)).path

    async def _speakers(self) -> dict[str, list[str]]:
        """Return the speakers of each listed voice, asking the hub about once a month."""
        async with self._refreshing:
            speakers = self._store.load()
            fresh = speakers and time.time() - self._store.path.stat().st_mtime < _INDEX_LIFE
            if fresh or time.monotonic() < self._next_try:
                return speakers
            try:
                speakers = await self._download_index()
                self._store.save(speakers)
            except (FetchFailed, OSError, ValueError, AttributeError) as error:
                self._next_try = time.monotonic() + _INDEX_RETRY
                _LOGGER.info("The list of voices was not updated: %s", str(error) or "timed out")
            return speakers

    async def _download_index(self) -> dict[str, list[str]]:
        with tempfile.TemporaryDirectory(prefix="ovassist-") as staging:
            async with asyncio.timeout(_INDEX_TIMEOUT):
                folder = await download(_INDEX, Path(staging), ignore)
            index = json.loads((folder / "voices.json").read_bytes())
        return {name: list(voice.get("speaker_id_map") or ()) for name, voice in index.items()}
