"""An exposed entity, and the places that it can be in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from homeassistant.components import todo
from homeassistant.const import ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State

type Terms = frozenset[str]
type Entities = tuple[Entity, ...]

NO_TERMS: Terms = frozenset()

_CONTACTS = ("door", "garage_door", "window", "opening")
_SWITCHED = ("light", "switch", "fan", "media_player", "climate", "humidifier", "input_boolean")
_OPENED = ("cover", "valve", "binary_sensor")
_AT_REST = ("off", "standby", "closed", "docked", "unavailable", "unknown")
# What a question can ask for: the states that it is true of, and the domains it is said of.
_ASKED: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "on": ((), (*_SWITCHED, "valve", "vacuum", "lawn_mower")),
    "off": (_AT_REST[:4], (*_SWITCHED, "valve", "vacuum", "lawn_mower")),
    "open": (("open", "opening", "unlocked"), _OPENED),
    "closed": (("closed", "locked"), _OPENED),
    "locked": (("locked",), ("lock",)),
    "unlocked": (("unlocked", "open"), ("lock",)),
    "playing": (("playing",), ("media_player",)),
    "paused": (("paused",), ("media_player",)),
    "idle": (("idle", "off"), ("media_player", "vacuum")),
    "docked": (("docked",), ("vacuum", "lawn_mower")),
    "cleaning": (("cleaning",), ("vacuum",)),
    "home": (("home",), ("person",)),
}
# The attribute that shows what a dial is set to, and its factor to percent or degrees.
_LEVELS: Mapping[str, tuple[str, float]] = {
    "light": ("brightness", 100 / 255),
    "media_player": ("volume_level", 100),
    "fan": ("percentage", 1),
    "humidifier": ("humidity", 1),
    **dict.fromkeys(("cover", "valve"), ("current_position", 1)),
    **dict.fromkeys(("climate", "water_heater"), ("temperature", 1)),
}


@dataclass(frozen=True, eq=False)
class Place:
    """An area or a floor."""

    id: str
    names: tuple[str, ...]
    level: int | None = None
    floor: "Place | None" = None  # Of an area.


@dataclass(frozen=True, eq=False)
class Entity:
    """An exposed entity: what it is called, where it is, and a view of its state as it is now."""

    hass: HomeAssistant = field(repr=False)
    entity_id: str
    names: tuple[str, ...]
    device_class: str = ""
    area: Place | None = None
    device_id: str | None = None

    @property
    def floor(self) -> Place | None:
        """Return the floor of its area."""
        return self.area.floor if self.area else None

    @cached_property
    def domain(self) -> str:
        """Return the entity's domain."""
        return self.entity_id.partition(".")[0]

    @property
    def name(self) -> str:
        """Return the name to say."""
        return self.names[0]

    @property
    def state(self) -> State:
        """Return the current state."""
        return self.hass.states.get(self.entity_id) or State(self.entity_id, STATE_UNAVAILABLE)

    @property
    def attributes(self) -> Mapping[str, Any]:
        """Return the current attributes."""
        return self.state.attributes

    @property
    def reading(self) -> float | None:
        """Return the number that it measures."""
        attributes = self.attributes
        found = attributes.get("current_temperature", attributes.get("temperature"))
        try:
            return float(self.state.state if found is None else found)
        except ValueError:
            return None

    @property
    def level(self) -> float | None:
        """Return what its dial is set to, in percent or in degrees."""
        if self.domain in ("number", "input_number"):
            return self.reading
        attribute, factor = _LEVELS.get(self.domain, ("", 1))
        found = self.attributes.get(attribute)
        return None if found is None else float(found) * factor

    @property
    def moved(self) -> list[str]:
        """Return its id and, of a group or a scene, those of its members at any depth."""
        found = [self.entity_id]
        for state in filter(None, map(self.hass.states.get, found)):
            for key in (ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES):
                if isinstance(members := state.attributes.get(key), list | tuple):
                    found += [member for member in members if member not in found]
        return found

    @property
    def items(self) -> list[todo.TodoItem]:
        """Return what is on a list."""
        entity = self.hass.data[todo.DATA_COMPONENT].get_entity(self.entity_id)
        return list(entity.todo_items or ()) if entity else []

    def supports(self, features: int) -> bool:
        """Tell whether it has all of some features."""
        return bool(self.attributes.get("supported_features", 0) & features == features)

    def can_be(self, asked: str) -> bool:
        """Tell whether a state is one that is said of such a thing."""
        if self.domain == "binary_sensor":
            return asked in (("open", "closed") if self.device_class in _CONTACTS else ())
        return asked in _ASKED and self.domain in _ASKED[asked][1]

    def is_(self, asked: str) -> bool:
        """Tell whether it is in a state, as people use the word."""
        state = self.state.state
        if self.domain == "binary_sensor" and asked in ("open", "closed"):
            return state == ("on" if asked == "open" else "off")
        if asked == "on":
            return state not in _AT_REST
        return state == asked or (asked in _ASKED and state in _ASKED[asked][0])
