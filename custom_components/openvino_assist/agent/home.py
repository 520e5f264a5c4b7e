"""A snapshot of what is exposed to the agent, with the words for each thing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent

from .kinds import IMPLIED, KIND_WORDS, KINDS, OPENINGS, SHOPPING, SYNONYMS, TASKS, UNLIKE
from .text import spelled, terms

type Terms = frozenset[str]

_NOTHING: Terms = frozenset()
_GUARDED_COVERS = ("door", "garage", "gate", "window")
_RELAYS = ("switch", "input_boolean", "button", "input_button", "script", "scene", "automation")
_LEVELS = {"basement": -1, "ground": 0, "main": 0, "lower": 0, "1": 1, "2": 2, "3": 3, "upper": 4}
_LEVELS |= {"downstair": 0, "upstair": 4, "top": 5}


@dataclass(frozen=True)
class Place:
    """An area or a floor."""

    id: str
    names: tuple[str, ...]
    related: Terms = _NOTHING

    @cached_property
    def words(self) -> Terms:
        """Return every word that can mean this place."""
        named = _terms_of(self.names)
        return named | self.related | _implied(named)


@dataclass(frozen=True, eq=False)
class Device:
    """An exposed entity."""

    state: State
    names: tuple[str, ...]
    area: Place | None = None
    floor: Place | None = None
    alias: str = ""  # The name that Home Assistant's tools know it by.

    @property
    def entity_id(self) -> str:
        """Return the entity's id."""
        return self.state.entity_id

    @property
    def domain(self) -> str:
        """Return the entity's domain."""
        return self.state.domain

    @property
    def name(self) -> str:
        """Return the name to say."""
        return self.names[0]

    @property
    def device_class(self) -> str:
        """Return the device class, or nothing."""
        return str(self.state.attributes.get("device_class") or "")

    @cached_property
    def own_words(self) -> Terms:
        """Return the words of its names and of what its kind is called."""
        named = _terms_of(self.names)
        if self.domain == "todo":
            named |= {"todo"} if "do" in named else _NOTHING
            named = named.union(*(sort for sort in (SHOPPING, TASKS) if sort & named))
        return named.union(*(called for called, _ in self._kinds), _implied(named) & {"light"})

    @cached_property
    def place_words(self) -> Terms:
        """Return the words of its area and floor."""
        return _NOTHING.union(*(place.words for place in (self.area, self.floor) if place))

    @cached_property
    def words(self) -> Terms:
        """Return every word that can describe it."""
        words = self.own_words | _implied(self.own_words)
        words = words.union(*(group for group in SYNONYMS if group & self.own_words))
        if self.domain == "todo" and not words & (SHOPPING | TASKS):
            words |= SHOPPING | TASKS
        words = words.union(self.place_words, *(related for _, related in self._kinds))
        return words if "outside" in words else words | {"inside"}

    @cached_property
    def guarded(self) -> bool:
        """Tell whether opening it lets people, water or gas through."""
        if self.domain in ("lock", "valve"):
            return True
        if self.domain == "cover" and self.device_class:
            return self.device_class in _GUARDED_COVERS
        if self.domain == "cover":
            return bool(self.own_words & OPENINGS)
        own = self.own_words
        return self.domain in _RELAYS and bool(own & OPENINGS - {"garage"}) and "light" not in own

    @property
    def _kinds(self) -> list[tuple[Terms, Terms]]:
        by_class = KINDS.get(f"{self.domain}.{self.device_class}")
        unlike = OPENINGS if self.domain == "cover" else UNLIKE.get(self.domain, _NOTHING)
        if not self.device_class and _terms_of(self.names) & unlike:
            by_class = (_NOTHING, _NOTHING)
        return [
            KINDS.get(self.domain, (terms(self.domain), _NOTHING)),
            by_class or (terms(self.device_class), _NOTHING),
        ]


@dataclass(frozen=True)
class Home:
    """The exposed devices, and every area and floor."""

    devices: tuple[Device, ...] = ()
    areas: tuple[Place, ...] = ()
    floors: tuple[Place, ...] = ()

    @cached_property
    def place_words(self) -> Terms:
        """Return every word for a place."""
        return terms("inside").union(*(place.words for place in (*self.areas, *self.floors)))

    @cached_property
    def name_words(self) -> Terms:
        """Return the words that the user has put into names."""
        return _terms_of(self._names)

    @cached_property
    def words(self) -> Terms:
        """Return every word that says something about a target."""
        return KIND_WORDS.union(self.place_words, *(device.words for device in self.devices))

    @cached_property
    def spellings(self) -> frozenset[tuple[str, ...]]:
        """Return every name as a row of words."""
        return frozenset(map(spelled, self._names))

    @property
    def _names(self) -> list[str]:
        things: tuple[Device | Place, ...] = (*self.devices, *self.areas, *self.floors)
        return [name for thing in things for name in thing.names]

    def of(self, *domains: str) -> tuple[Device, ...]:
        """Return the devices of some domains."""
        return tuple(device for device in self.devices if device.domain in domains)


@callback
def async_get_home(hass: HomeAssistant, assistant: str) -> Home:
    """Return the home as an assistant may see it now."""
    floors = _floors(fr.async_get(hass).async_list_floors())
    areas = {
        area.id: (Place(area.id, (area.name, *sorted(area.aliases))), floors.get(area.floor_id))
        for area in ar.async_get(hass).async_list_areas()
    }
    entities = er.async_get(hass)
    devices = []
    for state in sorted(hass.states.async_all(), key=lambda state: state.entity_id):
        if not async_should_expose(hass, assistant, state.entity_id):
            continue
        entry = entities.async_get(state.entity_id)
        aliases = intent.async_get_entity_aliases(hass, entry, state=state)
        names = tuple(dict.fromkeys(filter(None, (state.name, *aliases))))
        area_id = (entry.area_id or async_area_of(hass, entry.device_id)) if entry else None
        place, floor = areas.get(area_id or "", (None, None))
        devices.append(Device(state, names, place, floor, next(iter(aliases), "")))
    return Home(tuple(devices), tuple(area for area, _ in areas.values()), tuple(floors.values()))


@callback
def async_area_of(hass: HomeAssistant, device_id: str | None) -> str | None:
    """Return the id of a device's area."""
    device = dr.async_get(hass).async_get(device_id) if device_id else None
    return dr.async_get_effective_area_id(hass, device) if device else None


def _floors(entries: Iterable[fr.FloorEntry]) -> Mapping[str | None, Place]:
    """Return the floors; where their order is known, they are also upstairs or downstairs."""
    floors: dict[str | None, Place] = {}
    levels: dict[str, int] = {}
    for entry in entries:
        floors[entry.floor_id] = Place(entry.floor_id, (entry.name, *sorted(entry.aliases)))
        named = (_LEVELS[word] for word in sorted(terms(entry.name)) if word in _LEVELS)
        if (level := next(named, -1) if entry.level is None else entry.level) >= 0:
            levels[entry.floor_id] = level
    named_so = _terms_of(name for floor in floors.values() for name in floor.names)
    for floor_id, level in levels.items() if len(floors) > 1 else ():
        is_lowest = level == min(levels.values()) and (level == 0 or len(levels) > 1)
        words = "downstairs ground bottom floor" if is_lowest else "upstairs floor"
        words += " top upper" if level == max(levels.values()) and not is_lowest else ""
        # Where no floor is called the first, count from the ground, as in North America.
        words += "" if "1" in named_so else f" {sorted(levels.values()).index(level) + 1}"
        floors[floor_id] = replace(floors[floor_id], related=terms(words) - named_so)
    return floors


def _terms_of(names: Iterable[str]) -> Terms:
    return _NOTHING.union(*map(terms, names))


def _implied(words: Terms) -> Terms:
    return _NOTHING.union(*(IMPLIED[word] for word in words if word in IMPLIED))
