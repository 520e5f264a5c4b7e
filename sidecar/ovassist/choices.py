"""Which model runs: start options, changes made while running, and what `auto` took.

The later word wins, field by field. A change outlasts restarts for as long as the start option
that it replaced stays the same.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import voluptuous as vol

from .errors import BadRequest
from .runtime.plan import Kind
from .settings import Choice, choice_as_json, choice_fields
from .storage import Store

_LOGGER = logging.getLogger(__name__)

_STORED = vol.Schema(
    {
        vol.In(list(Kind)): {
            vol.Required("changed"): dict,
            vol.Required("replaced"): dict,
            vol.Required("model"): vol.Any(None, str),
            vol.Required("origin"): vol.Any(
                {}, {vol.Required("repository"): str, vol.Required("revision"): str}
            ),
        }
    }
)


@dataclass(frozen=True)
class Selection:
    """A choice, with the model that it came to when it last passed its checks."""

    choice: Choice
    model: str | None = None
    origin: Mapping[str, str] = field(default_factory=dict)

    def with_fields(self, fields: Mapping[str, Any]) -> "Selection":
        """Return the selection after a change; another model or device is resolved afresh."""
        choice = replace(self.choice, **fields)
        same = (choice.model, choice.device) == (self.choice.model, self.choice.device)
        return replace(self, choice=choice) if same else Selection(choice)


class Choices:
    """The selection for each kind of model, on the disk."""

    def __init__(self, data_dir: Path, options: Mapping[Kind, Choice]) -> None:
        self.options = options
        self._store = Store(data_dir / "choices.json")
        try:
            self._stored: dict[str, Any] = _STORED(self._store.load())
            for kind, entry in self._stored.items():
                for part in ("changed", "replaced"):
                    entry[part] = choice_fields(Kind(kind), entry[part])
        except (vol.Invalid, BadRequest):
            self._store.set_aside("is damaged")
            self._stored = {}

    def recall(self, kind: Kind) -> Selection:
        """Return the selection to start with."""
        options = self.options[kind]
        if (entry := self._stored.get(kind)) is None:
            return Selection(options)
        then = replace(Choice(), **entry["replaced"])
        last = Selection(replace(then, **entry["changed"]), entry["model"], entry["origin"])
        edited = _differences(kind, options, then)
        for name in entry["changed"].keys() - edited.keys():
            _LOGGER.info("%s: %s stays as it was changed from Home Assistant", kind, name)
        return last.with_fields(edited)

    def remember(self, kind: Kind, selection: Selection) -> None:
        """Store a selection that works; after an OSError the last one still stands."""
        entry = {
            "changed": _differences(kind, selection.choice, self.options[kind]),
            "replaced": _differences(kind, self.options[kind], Choice()),
            "model": selection.model,
            "origin": dict(selection.origin),
        }
        if entry != self._stored.get(kind):
            stored = self._stored | {kind.value: entry}
            self._store.save(stored)
            self._stored = stored


def _differences(kind: Kind, choice: Choice, base: Choice) -> dict[str, Any]:
    fields = choice_as_json(kind, choice)
    return {name: value for name, value in fields.items() if value != getattr(base, name)}
