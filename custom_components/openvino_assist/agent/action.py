"""A call into Home Assistant."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Action:
    """A call, as data that can be stored."""

    kind: Literal["service", "intent", "tool", "sentence", "call_off", "read", "skill", "ring"]
    name: str
    data: Mapping[str, Any] = field(default_factory=dict)
    entity_id: str | None = None
