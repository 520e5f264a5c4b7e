"""Small files that survive a power failure or a full disk."""

import json
import logging
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .errors import SidecarError

_LOGGER = logging.getLogger(__name__)


class NewerFormat(SidecarError):
    """A later release wrote this file, and starting afresh would lose what it holds."""


def write_atomically(path: Path, text: str) -> None:
    """Replace `path` whole or not at all, readable by its owner only."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    sync(path.parent)


def sync(path: Path) -> None:
    """Wait until a file, or a folder's list of names, is on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@dataclass(frozen=True)
class Store:
    """A JSON object in a file that carries its format version."""

    path: Path
    version: int = 1

    def load(self) -> dict[str, Any]:
        """Return the stored object, or an empty one if the file is absent or damaged."""
        if (data := self.peek()) is None:
            self.set_aside("is damaged")
        return data or {}

    def peek(self) -> dict[str, Any] | None:
        """Return the stored object, or None if the file is damaged, and change nothing."""
        try:
            stored = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return {}
        except (ValueError, RecursionError):
            return None
        match stored:
            case {"version": self.version, "data": dict(data)}:
                return data
            case {"version": int(version)} if version > self.version:
                raise NewerFormat(
                    f"{self.path} has format {version}, and this release reads {self.version}. "
                    "Update the sidecar, or restore the data folder from a backup."
                )
        return None

    def save(self, data: dict[str, Any]) -> None:
        """Store the object; after an OSError the file is as it was."""
        stored = {"version": self.version, "data": data}
        write_atomically(self.path, json.dumps(stored, indent=1) + "\n")

    def set_aside(self, reason: str) -> None:
        """Move an unusable file out of the way, and keep it for its owner to look at."""
        aside = self.path.with_name(f"{self.path.name}.damaged")
        self.path.replace(aside)
        _LOGGER.warning("%s %s. It was moved to %s and starts afresh", self.path, reason, aside)
