"""The form for one model, and how its values map to the sidecar's choice."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import section
from homeassistant.helpers.selector import (
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TextSelector,
    TextSelectorConfig,
)

from ..client.connection import SidecarClient
from ..client.errors import SidecarError
from ..client.speech import by_nearness, list_voices
from ..client.status import Role, Status

ADVANCED = "advanced"
BASIC = ("model", "device")
_PROPERTY = r"""["']?(\w+)["']?[ \t]*[:=][ \t]*["']?([^\s,"'{}]++)["']?"""
_PROPERTIES = re.compile(rf"[\s{{]*+(?:{_PROPERTY}[\s,}}]*+)*+")


@dataclass(frozen=True)
class ModelForm:
    """What a sidecar can run in one role, and what it was last asked to."""

    role: Role
    status: Status
    models: list[str]
    choice: Mapping[str, Any]

    @classmethod
    async def async_fetch(cls, hass: HomeAssistant, client: SidecarClient, role: Role) -> Self:
        """Ask the sidecar."""
        status = await client.status()
        listing = await client.request("GET", "/api/models")
        models = [model["name"] for model in listing["catalogue"] if model["kind"] == role]
        if role is Role.TTS:
            voices = {*models, *(voice.id for voice in await list_voices(client))}
            models = by_nearness(voices, hass.config.language, hass.config.country)
        return cls(role, status, models, listing["choices"].get(role, {}))

    def schema(self, *, expanded: bool) -> probatio.Schema:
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
                probatio.Optional("pool_tokens"): _number(512, 2**20),
            }
        # The frontend's YAML field drops what it cannot parse, and submits without a word.
        advanced[probatio.Optional("properties")] = TextSelector(TextSelectorConfig(multiline=True))
        return probatio.Schema(
            {
                probatio.Required("model"): _select({n: n for n in ("auto", *self.models, "none")}),
                probatio.Required("device"): devices,
                probatio.Required(ADVANCED): section(
                    probatio.Schema(advanced), {"collapsed": not expanded}
                ),
            }
        )


def to_form(choice: Mapping[str, Any]) -> dict[str, Any]:
    """Return the form's values for a choice."""
    given = {key: value for key, value in choice.items() if value and key != "language"}
    if properties := given.get("properties"):
        given["properties"] = "\n".join(f"{key}: {value}" for key, value in properties.items())
    return {key: given.pop(key, "auto") for key in BASIC} | {ADVANCED: given}


def to_choice(role: Role, values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the choice for the form's values; an empty field clears all but a number."""
    cleared: dict[str, Any] = {}
    if role is Role.LLM:
        cleared |= {"draft_model": None, "draft_device": None}
    advanced = {key: value for key, value in values[ADVANCED].items() if value}
    advanced["properties"] = _properties(advanced.get("properties", ""))
    return {key: values[key] for key in BASIC} | cleared | advanced


def _properties(text: str) -> dict[str, str | int | float | bool]:
    """Read `KEY: VALUE` or, as in the sidecar's own options, `KEY=VALUE`."""
    if not _PROPERTIES.fullmatch(text):
        raise SidecarError("invalid_properties")
    return {key.upper(): _typed(value) for key, value in re.findall(_PROPERTY, text)}


def _typed(text: str) -> str | int | float | bool:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    with suppress(ValueError):
        return float(text) if "." in text else int(text)
    return text


def _select(labels: Mapping[str, str]) -> SelectSelector:
    options = [SelectOptionDict(value=value, label=label) for value, label in labels.items()]
    return SelectSelector(
        SelectSelectorConfig(options=options, custom_value=True, mode=SelectSelectorMode.DROPDOWN)
    )


def _number(low: int, high: int) -> NumberSelector:
    return NumberSelector(NumberSelectorConfig(min=low, max=high, mode=NumberSelectorMode.BOX))
