"""The form for one model, and how its values map to the sidecar's choice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import probatio
from homeassistant.data_entry_flow import section
from homeassistant.helpers.selector import (
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    ObjectSelector,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
)

from ..client import SidecarClient
from ..speech_client import list_voices
from ..status import Role, Status

ADVANCED = "advanced"
_BASIC = ("model", "device")


@dataclass(frozen=True)
class Offer:
    """What a sidecar can run in one role, and what it was last asked to."""

    role: Role
    status: Status
    models: list[str]
    choice: Mapping[str, Any]

    @classmethod
    async def async_fetch(cls, client: SidecarClient, role: Role) -> Self:
        """Ask the sidecar."""
        status = await client.status()
        listing = await client.request("GET", "/api/models")
        models = [model["name"] for model in listing["catalogue"] if model["kind"] == role]
        if role is Role.TTS:
            models = sorted({*models, *(voice.id for voice in await list_voices(client))})
        return cls(role, status, models, listing["choices"].get(role, {}))

    def schema(self) -> probatio.Schema:
        """Return the form. A repository or a HETERO list can be typed into its lists."""
        devices = _select(
            {"auto": "auto"} | {d.id: f"{d.name} ({d.id})" for d in self.status.processors}
        )
        advanced: dict[probatio.Marker, Any] = {}
        if self.role is Role.LLM:
            advanced = {
                probatio.Optional("draft_model"): _select({name: name for name in self.models}),
                probatio.Optional("draft_device"): devices,
                probatio.Optional("draft_tokens"): _number(1, 32),
                probatio.Optional("pool_tokens"): _number(256, 2**20),
            }
        advanced[probatio.Optional("properties")] = ObjectSelector()
        return probatio.Schema(
            {
                probatio.Required("model"): _select({n: n for n in ("auto", *self.models, "none")}),
                probatio.Required("device"): devices,
                probatio.Required(ADVANCED): section(
                    probatio.Schema(advanced), {"collapsed": True}
                ),
            }
        )


def to_form(choice: Mapping[str, Any]) -> dict[str, Any]:
    """Return the form's values for a choice."""
    given = {key: value for key, value in choice.items() if value}
    return {key: given.pop(key, "auto") for key in _BASIC} | {ADVANCED: given}


def to_choice(role: Role, values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the choice for the form's values; an empty field clears all but a number."""
    cleared: dict[str, Any] = {"properties": {}}
    if role is Role.LLM:
        cleared |= {"draft_model": None, "draft_device": None}
    advanced = {key: value for key, value in values[ADVANCED].items() if value}
    if isinstance(text := advanced.get("properties"), str) and "=" in text:
        # The field takes YAML, but the sidecar's own options are written KEY=VALUE.
        pairs = (pair.partition("=") for pair in text.replace(",", " ").split())
        advanced["properties"] = {key: value for key, _, value in pairs}
    return {key: values[key] for key in _BASIC} | cleared | advanced


def _select(labels: Mapping[str, str]) -> SelectSelector:
    options = [SelectOptionDict(value=value, label=label) for value, label in labels.items()]
    return SelectSelector(
        SelectSelectorConfig(options=options, custom_value=True, mode=SelectSelectorMode.DROPDOWN)
    )


def _number(low: int, high: int) -> NumberSelector:
    return NumberSelector(NumberSelectorConfig(min=low, max=high, mode=NumberSelectorMode.BOX))
