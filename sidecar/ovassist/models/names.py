"""From a name as the user gave it to the model that it means."""

import difflib
import re
import unicodedata
from pathlib import Path

from ..common.errors import BadRequest
from ..common.roles import Role
from . import catalogue
from .catalogue import MB, Entry, Source

VOICE_REPOSITORY = "rhasspy/piper-voices"
VOICE_ID = re.compile(
    r"(?P<language>(?P<code>[a-z]{2,3})_[A-Z]{2})-(?P<name>\w{1,60})"
    r"-(?P<quality>x_low|low|medium|high)"
)
_TYPED_VOICE = re.compile(
    r"([a-z]{2,3})[_-]([a-z]{2})-(\w{1,60})-(x[_-]low|low|medium|high)(?:\.onnx)?"
)
_VOICE_SIZES = {"x_low": 28 * MB, "low": 63 * MB, "medium": 63 * MB, "high": 114 * MB}
_HUB_NAME = r"(?!.*(?:--|\.\.))[A-Za-z0-9](?:[A-Za-z0-9_.-]{0,94}[A-Za-z0-9])?"
_REPOSITORY = re.compile(rf"(?:(?:https?://)?huggingface\.co/)?({_HUB_NAME}/{_HUB_NAME})/?")


def voice_id(name: str, models_dir: Path) -> str:
    """Spell a voice as Piper does, unless the user has one of their own that is spelled so."""
    name = unicodedata.normalize("NFC", name.strip())
    typed = _TYPED_VOICE.fullmatch(name.lower())
    if typed is None or (VOICE_ID.fullmatch(name) and (models_dir / name).is_dir()):
        return name
    return f"{typed[1]}_{typed[2].upper()}-{typed[3]}-{typed[4].replace('-', '_')}"


def downloadable(name: str, models_dir: Path) -> Entry | None:
    """Return the entry for a catalogue name, a voice id or a hub repository."""
    if voice := VOICE_ID.fullmatch(voice_id(name, models_dir)):
        stem = "/".join((*voice.group("code", "language", "name", "quality"), voice[0]))
        source = Source(VOICE_REPOSITORY, files=(f"{stem}.onnx.json", f"{stem}.onnx"))
        return Entry(voice[0], Role.TTS, _VOICE_SIZES[voice["quality"]], (source,))
    if repository := _REPOSITORY.fullmatch(name):
        name = repository[1]
        return catalogue.find(name) or Entry(name, None, 0, (Source(name),))
    return catalogue.find(name)


def resolve(name: str, models_dir: Path, *, trusted: bool) -> Entry | Path:
    """Return an entry or a folder. Only a trusted name may mean a folder outside `models_dir`."""
    entry = downloadable(name, models_dir)
    if entry is not None and entry.role is not None:
        return entry
    if trusted and (folder := _existing_folder(Path(), name)):
        return folder
    folder = _existing_folder(models_dir, name)
    if folder and folder.parent == models_dir.resolve() and not folder.name.startswith("."):
        return folder
    if entry is not None:
        return entry
    close = difflib.get_close_matches(name.lower()[:100], catalogue.CATALOGUE, n=1)
    raise BadRequest(
        f"{name[:200]!r} is not a catalogue name, a voice id, a hub repository (owner/name) or "
        + ("a folder. " if trusted else "a folder in the sidecar's models folder. ")
        + (f"Did you mean {close[0]}?" if close else "`ovassist models` lists the catalogue."),
        code="unknown_model",
        param="model",
    )


def _existing_folder(base: Path, name: str) -> Path | None:
    try:
        folder = (base / Path(name).expanduser()).resolve()
        return folder if name and folder.is_dir() else None
    except (OSError, RuntimeError, ValueError):
        return None
