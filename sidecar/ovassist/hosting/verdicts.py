"""Remembers which rung passed its self-test, for as long as nothing that matters changes."""

import hashlib
import json
import logging
from dataclasses import asdict, dataclass
from pathlib import Path

from .. import __version__
from ..common.errors import SidecarError
from ..common.storage import Store
from ..models.folders import networks
from ..workers.faults import Fault
from .inventory import Inventory
from .ladder import Ladder, ModelSpec, Rung

_LOGGER = logging.getLogger(__name__)

KEPT = 16


@dataclass(frozen=True)
class Verdict:
    """A rung that works, and the fault that led to it."""

    rung: Rung
    reason: Fault | None = None


def fingerprint(spec: ModelSpec, inventory: Inventory) -> str:
    """Return a key that changes with the model's files, its settings, a driver or OpenVINO."""
    files = [
        (file.name, file.stat().st_size, file.stat().st_mtime_ns)
        for folder in filter(None, (spec.path, spec.draft and spec.draft.path))
        for file in networks(Path(folder))
    ]
    devices = [(device.id, device.name, device.driver) for device in inventory.devices]
    facts = [
        vars(spec) | {"family": spec.family.engine},
        files,
        devices,
        inventory.openvino,
        __version__,
    ]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


class Verdicts:
    """One role's verdicts, on disk."""

    def __init__(self, path: Path) -> None:
        self._store = Store(path)

    def recall(self, key: str, ladder: Ladder) -> Verdict | None:
        """Return the stored verdict, if there is one that makes sense."""
        try:
            entry = self._store.load()[key]
            rung = Rung(entry["target"], tuple(entry["remedies"]))
            ladder.plan(rung)
            reason = entry["reason"] and Fault(**entry["reason"])
        except (LookupError, TypeError, AttributeError, OSError):
            return None
        return Verdict(rung, reason) if rung.target in ladder.targets else None

    def remember(self, key: str, verdict: Verdict | None) -> None:
        """Store or forget a verdict. A full disk costs a self-test, and no more."""
        try:
            entries = self._store.load()
            entries.pop(key, None)
            if verdict:
                fault = verdict.reason
                reason = fault and {"kind": fault.kind, "detail": fault.detail, "time": fault.time}
                entries[key] = {**asdict(verdict.rung), "reason": reason}
            self._store.save(dict(list(entries.items())[-KEPT:]))
        except (OSError, SidecarError) as error:
            _LOGGER.warning("The result of a self-test could not be stored: %s", error)
