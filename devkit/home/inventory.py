"""What a home holds: read from a `_fixtures.yaml`, and grown to any size."""

from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

import yaml
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify

Inventory = dict[str, Any]

DEFAULT_HOME = Path(__file__).with_name("_fixtures.yaml")
LIMITED_HOME = DEFAULT_HOME.with_name("limited.yaml")
SECTIONS = ("floors", "areas", "devices", "entities")

_WINGS = ("Annex", "Lodge", "Cottage", "Chalet", "Barn", "Pavilion", "Cabin", "Tower")
_ROOMS = ("Library", "Gym", "Sauna", "Pantry", "Gallery", "Cinema", "Parlour", "Snug", "Atrium")
_DIMMABLE = {"supported_color_modes": ["brightness"], "brightness": 255}
_FURNISHINGS: tuple[tuple[str, str, str, dict[str, Any]], ...] = (
    ("light", "Light", "off", _DIMMABLE),
    ("light", "Lamp", "off", _DIMMABLE),
    ("light", "Spots", "off", _DIMMABLE),
    ("switch", "Socket", "off", {"device_class": "outlet"}),
    ("cover", "Blind", "closed", {"device_class": "blind", "supported_features": 15}),
    ("fan", "Fan", "off", {"supported_features": 1}),
    ("media_player", "Speaker", "off", {"device_class": "speaker", "supported_features": 21949}),
    ("sensor", "Temperature", "19", {"device_class": "temperature", "unit_of_measurement": "°C"}),
    ("sensor", "Humidity", "48", {"device_class": "humidity", "unit_of_measurement": "%"}),
    ("binary_sensor", "Motion", "off", {"device_class": "motion"}),
)


def load_inventory(path: Path = DEFAULT_HOME, size: int = 0) -> Inventory:
    """Read a home, and add rooms until it has `size` entities."""
    try:
        data = yaml.safe_load(path.read_text(encoding="utf-8-sig"))
    except yaml.YAMLError as err:
        raise ValueError(f"{path} is no home: {err}") from err
    if not isinstance(data, dict) or not data.get("entities"):
        raise ValueError(f"{path} lists no entities")
    return grow(data | {section: data.get(section) or [] for section in SECTIONS}, size)


def grow(inventory: Inventory, size: int) -> Inventory:
    """Return the home with furnished rooms added until it has `size` entities."""
    areas, entities = list(inventory["areas"]), list(inventory["entities"])
    rooms = _room_names()
    while (missing := size - sum(not is_satellite(entity) for entity in entities)) > 0:
        room = next(rooms)
        areas.append({"name": room, "id": slugify(room)})
        entities += [
            {
                "name": f"{room} {thing}",
                "id": f"{domain}.{slugify(f'{room} {thing}')}",
                "area": slugify(room),
                "state": state,
                "attributes": attributes,
            }
            for domain, thing, state, attributes in _FURNISHINGS[:missing]
        ]
    return inventory | {"areas": areas, "entities": entities}


def is_satellite(entity: dict[str, Any]) -> bool:
    """Tell whether an entity is a voice satellite, which is never exposed or counted."""
    return bool(entity["id"].startswith("assist_satellite."))


def has_past(inventory: Inventory) -> bool:
    """Tell whether a home needs a recorder."""
    return any("history" in entity or "energy" in entity for entity in inventory["entities"])


def local_time(value: object) -> datetime:
    """Read a date and time, which is in the home's time zone unless it has an offset."""
    return dt_util.as_local(datetime.fromisoformat(str(value)))


def _room_names() -> Iterator[str]:
    for lap in count(1):
        for wing in _WINGS:
            for room in _ROOMS:
                yield f"{wing} {room}" if lap == 1 else f"{wing} {room} {lap}"
