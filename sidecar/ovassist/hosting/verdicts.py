"""Remembers which rung passed its self-test, and its timings, until what matters changes."""

import hashlib
import json
import logging
from dataclasses import asdict, dataclass
from pathlib import Path

import voluptuous as vol

from .. import __version__
from ..common.errors import SidecarError
from ..common.roles import Role
from ..common.storage import Store
from ..models.folders import networks
from ..workers.faults import Fault
from .inventory import Inventory
from .ladder import Ladder, ModelSpec, Rung

_LOGGER = logging.getLogger(__name__)

KEPT = 16
_SECONDS = vol.Schema({str: float})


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
    """One role's verdicts and timings, on disk. A full disk costs a second test, and no more."""

    def __init__(self, state_dir: Path, role: Role, key: str) -> None:
        self._verdicts = Store(state_dir / f"verdicts-{role}.json")
        self._paces = Store(state_dir / f"paces-{role}.json")
        self._key = key

    def recall(self, ladder: Ladder) -> Verdict | None:
        """Return the stored verdict, if there is one that makes sense."""
        try:
            entry = self._verdicts.load()[self._key]
            rung = Rung(entry["target"], tuple(entry["remedies"]))
            ladder.plan(rung)
            reason = entry["reason"] and Fault(**entry["reason"])
        except (LookupError, TypeError, AttributeError, OSError):
            return None
        return Verdict(rung, reason) if rung.target in ladder.targets else None

    def remember(self, verdict: Verdict | None) -> None:
        """Store or forget a verdict."""
        fault = verdict and verdict.reason
        reason = fault and {"kind": fault.kind, "detail": fault.detail, "time": fault.time}
        self._put(self._verdicts, verdict and {**asdict(verdict.rung), "reason": reason})

    def recall_seconds(self) -> dict[str, float]:
        """Return what a typical command took on each device, if that is stored."""
        try:
            return dict(_SECONDS(self._paces.load().get(self._key, {})))
        except (vol.Invalid, OSError):
            return {}

    def remember_seconds(self, seconds: dict[str, float]) -> None:
        """Store or forget the timings."""
        self._put(self._paces, seconds)

    def _put(self, store: Store, entry: object) -> None:
        try:
            entries = [item for item in store.load().items() if item[0] != self._key]
            entries += [(self._key, entry)] if entry else []
            store.save(dict(entries[-KEPT:]))
        except (OSError, SidecarError) as error:
            _LOGGER.warning("The result of a test could not be stored: %s", error)
