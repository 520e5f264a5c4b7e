"""Which model runs: start options, changes made while running, and what `auto` took.

The later word wins, field by field. A change outlasts restarts for as long as the start option
that it replaced stays the same.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from operator import attrgetter
from pathlib import Path
from typing import Any

import voluptuous as vol

from ..common.errors import BadRequest
from ..common.roles import Role
from ..common.storage import Store
from .settings import AUTO, Choice, choice_as_json, choice_fields

_LOGGER = logging.getLogger(__name__)

_STORED = vol.Schema(
    {
        vol.In(list(Role)): {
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
        """Return the selection after a change; `auto` picks afresh if its grounds differ."""
        choice = replace(self.choice, **fields)
        grounds = attrgetter("model", "device", *(["language"] if choice.model == AUTO else []))
        same = grounds(choice) == grounds(self.choice)
        return replace(self, choice=choice) if same else Selection(choice)


class Choices:
    """The selection for each role, on the disk."""

    def __init__(self, data_dir: Path, options: Mapping[Role, Choice]) -> None:
        self.options = options
        self._store = Store(data_dir / "choices.json")
        try:
            self._stored: dict[str, Any] = _STORED(self._store.load())
            for role, entry in self._stored.items():
                for part in ("changed", "replaced"):
                    entry[part] = choice_fields(Role(role), entry[part])
        except (vol.Invalid, BadRequest):
            self._store.set_aside("is damaged")
            self._stored = {}

    def recall(self, role: Role) -> Selection:
        """Return the selection to start with."""
        options = self.options[role]
        if (entry := self._stored.get(role)) is None:
            return Selection(options)
        then = replace(Choice(), **entry["replaced"])
        last = Selection(replace(then, **entry["changed"]), entry["model"], entry["origin"])
        edited = _differences(role, options, then)
        for name in entry["changed"].keys() - edited.keys():
            _LOGGER.info("%s: %s stays as it was changed from Home Assistant", role, name)
        return last.with_fields(edited)

    def remember(self, role: Role, selection: Selection) -> None:
        """Store a selection that works; after an OSError the last one still stands."""
        entry = {
            "changed": _differences(role, selection.choice, self.options[role]),
            "replaced": _differences(role, self.options[role], Choice()),
            "model": selection.model,
            "origin": dict(selection.origin),
        }
        if entry != self._stored.get(role):
            stored = self._stored | {role.value: entry}
            self._store.save(stored)
            self._stored = stored


def _differences(role: Role, choice: Choice, base: Choice) -> dict[str, Any]:
    fields = choice_as_json(role, choice)
    return {name: value for name, value in fields.items() if value != getattr(base, name)}
