"""The base of every simulated entity."""

import asyncio
import re
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from enum import IntFlag
from functools import reduce
from importlib import import_module
from typing import Any, ClassVar

from homeassistant.helpers.entity import Entity

from .inventory import local_time

_CONSTANT = re.compile(r"([a-z_]+)\.([A-Z]\w+)\.([A-Z][A-Z0-9_]*)")


class SimulatedEntity(Entity):
    """An entity whose attributes come from a fixture and which obeys after its `delay`.

    One that is `limited` has no feature but those that are listed, and shows no level that it
    can't be set to.
    """

    _attr_should_poll = False

    features: ClassVar[type[IntFlag] | None] = None
    defaults: ClassVar[Mapping[str, Any]] = {}
    # Fixtures may use the name of a state attribute where the entity's property has another.
    renamed: ClassVar[Mapping[str, str]] = {}

    def __init__(self, spec: Mapping[str, Any]) -> None:
        self.spec = spec
        self.entity_id = self._attr_unique_id = spec["id"]
        self._attr_name = spec.get("name")
        self.values: dict[str, Any] = {}
        self.reset()

    def reset(self) -> None:
        """Return to the fixture's state."""
        for name in self.values:
            with suppress(AttributeError):  # Home Assistant stores nothing for a default value.
                delattr(self, f"_attr_{self.property_of(name)}")
        self.values = {}
        self.assign(**self.defaults)
        self.load(self.spec)

    def backdate(self) -> None:
        """Make the state as old as the last entry of the fixture's `history`."""
        if (history := self.spec.get("history")) and (
            state := self.hass.states.get(self.entity_id)
        ):
            changed = max(map(local_time, history)).timestamp()
            if state.last_changed_timestamp != changed:
                self.hass.states.async_set(
                    self.entity_id, state.state, state.attributes, True, timestamp=changed
                )

    def load(self, change: Mapping[str, Any]) -> None:
        """Take on the `state` and `attributes` of a fixture or a test's set-up."""
        given = {
            self.renamed.get(name, name): _decode(value)
            for name, value in (change.get("attributes") or {}).items()
        }
        if self.features and "supported_features" in given:
            flags = given["supported_features"] or 0
            flags = reduce(int.__or__, flags, 0) if isinstance(flags, list) else flags
            given["supported_features"] = self.features(flags)
        state = change.get("state")
        if isinstance(state, bool):
            state = "on" if state else "off"
        self.assign(available=state != "unavailable", **given)
        self.settle(None if state in (None, "unavailable", "unknown") else str(state), given)
        self.write()

    def settle(self, state: str | None, given: Mapping[str, Any]) -> None:
        """Take on a state, and bring the attributes that were not given in line with it."""
        if state is not None:
            self.assign(state=state)

    def assign(self, **values: Any) -> None:
        """Set the entity's properties."""
        self.values |= values
        for name, value in values.items():
            setattr(self, f"_attr_{self.property_of(name)}", value)

    def property_of(self, name: str) -> str:
        """Return the entity's property for a value."""
        return name

    def change(self, **values: Any) -> None:
        """Set properties and publish the new state."""
        self.assign(**values)
        self.write()

    async def async_request_call[T](self, coro: Coroutine[Any, Any, T]) -> T:
        """Take as long over an action as the fixture says."""
        if delay := self.spec.get("delay"):
            await asyncio.sleep(delay)
        return await super().async_request_call(coro)

    def offer(self, feature: IntFlag, when: str) -> None:
        """Support a feature if the fixture lists the choices for it."""
        if self.values.get(when) and not self.spec.get("limited"):
            self.assign(supported_features=feature | (self.supported_features or 0))

    def write(self) -> None:
        """Publish the state, once the entity has been added."""
        if self.hass is not None:
            self.async_write_ha_state()


class Switchable(SimulatedEntity):
    """An entity that is on or off."""

    defaults: ClassVar[Mapping[str, Any]] = {"is_on": False}

    def settle(self, state: str | None, given: Mapping[str, Any]) -> None:
        """Take on a state."""
        if state is not None:
            self.assign(is_on=state.lower() in ("on", "true", "open", "detected"))

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn on."""
        self.change(is_on=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Turn off."""
        self.change(is_on=False)


def _decode(value: Any) -> Any:
    """Turn names such as `cover.CoverDeviceClass.GARAGE` into the constants they stand for."""
    if isinstance(value, list):
        return [_decode(item) for item in value]
    if isinstance(value, str) and (match := _CONSTANT.fullmatch(value)):
        domain, enum, member = match.groups()
        return getattr(import_module(f"homeassistant.components.{domain}"), enum)[member]
    return value
