"""From a name as the user gave it to the model that it means."""

import difflib
import re
from pathlib import Path

from ..common.errors import BadRequest
from . import catalogue
from .catalogue import Entry, Source

_HUB_NAME = r"(?!.*(?:--|\.\.))[A-Za-z0-9](?:[A-Za-z0-9_.-]{0,94}[A-Za-z0-9])?"
_REPOSITORY = re.compile(rf"(?:(?:https?://)?huggingface\.co/)?({_HUB_NAME}/{_HUB_NAME})/?")


def _downloadable(name: str) -> Entry | None:
    """Return the entry for a catalogue name or a hub repository."""
    if repository := _REPOSITORY.fullmatch(name):
        name = repository[1]
        return catalogue.find(name) or Entry(name, None, 0, (Source(name),))
    return catalogue.find(name)


def resolve(name: str, models_dir: Path, *, trusted: bool) -> Entry | Path:
    """Return an entry or a folder. Only a trusted name may mean a folder outside `models_dir`."""
    entry = _downloadable(name)
    if entry is not None and entry.role is not None:
        return entry
    if trusted and (folder := _existing_folder(Path(), name)):
        return folder
    folder = _existing_folder(models_dir, name)
    if folder and folder.parent == models_dir.resolve() and not folder.name.startswith("."):
        return folder
    if entry is not None:
        return entry
    known = ", ".join(catalogue.CATALOGUE)
    close = difflib.get_close_matches(name.lower()[:100], catalogue.CATALOGUE, n=1)
    raise BadRequest(
        f"{name[:200]!r} is not a catalogue name, a voice id, a hub repository (owner/name) or "
        + ("a folder. " if trusted else "a folder in the sidecar's models folder. ")
        + (f"Did you mean {close[0]}?" if close else f"The catalogue has {known}."),
        code="unknown_model",
        param="model",
    )


def _existing_folder(base: Path, name: str) -> Path | None:
    try:
        folder = (base / Path(name).expanduser()).resolve()
        return folder if name and folder.is_dir() else None
    except (OSError, RuntimeError, ValueError):
        return None
