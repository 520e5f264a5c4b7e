"""Piper's voices: their ids, their places on the hub, their files, and which can speak here."""

import json
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from ...common.errors import BadRequest
from ...models.catalogue import DEFAULT_VOICE, MB, Entry, Source
from ..base import Voice, VoiceFamily

_REPOSITORY = "rhasspy/piper-voices"
_VOICE_ID = re.compile(
    r"(?P<language>(?P<code>[a-z]{2,3})_[A-Z]{2})-(?P<name>\w{1,60})"
    r"-(?P<quality>x_low|low|medium|high)"
)
_TYPED_VOICE = re.compile(
    r"([a-z]{2,3})[_-]([a-z]{2})-(\w{1,60})-(x[_-]low|low|medium|high)(?:\.onnx)?"
)
_VOICE_SIZES = {"x_low": 28 * MB, "low": 63 * MB, "medium": 63 * MB, "high": 114 * MB}

# The hub's list does not say how a voice reads its text. These need a package that comes only with
# one of Piper's extras; the oldest Chinese voice reads by espeak-ng, like all the others.
_READERS = {"ja_": "pyopenjtalk", "th_": "tltk", "zh_": "g2pw"}
_READS_BY_ESPEAK = "zh_CN-huayan-"

# One for each locale, offered even when the hub's list cannot be had. Of several locales with
# one language, the first stands for the language.
_DEFAULT_VOICES = (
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


class Piper(VoiceFamily):
    """No GPU suits it: any CPU is faster than real time, and each sentence would recompile."""

    engine = f"{__name__}.engine:PiperEngine"
    files = ("*.onnx", "*.onnx.json")
    name = "Piper"
    index = Source(_REPOSITORY, files=("voices.json",))

    def read_index(self, file: Path) -> dict[str, list[str]]:
        """Take the speakers from each voice's map of them."""
        index = json.loads(file.read_bytes())
        return {name: list(voice.get("speaker_id_map") or ()) for name, voice in index.items()}

    def read_voice(self, folder: Path) -> tuple[Voice, int]:
        """Read the configuration that lies beside the network."""
        file = min(folder.glob("*.onnx"))
        config = json.loads(Path(f"{file}.json").read_bytes())
        speakers = config.get("speaker_id_map") or {}
        voice = Voice(
            id=file.stem,
            language=config.get("language", {}).get("code") or config["espeak"]["voice"],
            name=config.get("dataset") or file.stem,
            quality=config["audio"].get("quality") or "custom",
            speakers=tuple(sorted(speakers, key=speakers.__getitem__)),
            installed=True,
        )
        return voice, config["audio"]["sample_rate"]

    def entry_for(self, name: str, models_dir: Path) -> Entry | None:
        """Return the entry for a voice's id, as people type it."""
        if not (voice := _VOICE_ID.fullmatch(_voice_id(name, models_dir))):
            return None
        stem = "/".join((*voice.group("code", "language", "name", "quality"), voice[0]))
        source = Source(_REPOSITORY, files=(f"{stem}.onnx.json", f"{stem}.onnx"))
        return Entry(voice[0], self.role, _VOICE_SIZES[voice["quality"]], (source,))

    def offered(
        self, listed: Mapping[str, Sequence[str]], installed: Collection[str]
    ) -> list[Voice]:
        """Return every voice that can speak, the defaults first."""
        return [
            Voice(
                name,
                parts["language"],
                parts["name"],
                parts["quality"],
                tuple(listed.get(name, ())),
                name in installed,
            )
            for name in dict.fromkeys([*_DEFAULT_VOICES, *listed, *sorted(installed)])
            if (parts := _VOICE_ID.fullmatch(name)) and not _missing_reader(name)
        ]

    def check(self, voice: str) -> None:
        """Refuse a voice that could not read any text."""
        if package := _missing_reader(voice):
            raise BadRequest(
                f"voice: {voice} needs the package {package}, which the sidecar lacks. "
                "Choose another.",
                param="voice",
            )


def _voice_id(name: str, models_dir: Path) -> str:
    """Spell a voice as Piper does, unless the user has one of their own that is spelled so."""
    name = unicodedata.normalize("NFC", name.strip())
    typed = _TYPED_VOICE.fullmatch(name.lower())
    if typed is None or (_VOICE_ID.fullmatch(name) and (models_dir / name).is_dir()):
        return name
    return f"{typed[1]}_{typed[2].upper()}-{typed[3]}-{typed[4].replace('-', '_')}"


def _missing_reader(voice: str) -> str | None:
    """Return the package that the voice needs to read text, if that is not installed."""
    package = None if voice.startswith(_READS_BY_ESPEAK) else _READERS.get(voice[:3])
    return package if package and not find_spec(package) else None


FAMILY = Piper()
