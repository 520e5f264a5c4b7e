"""A simulated home for tests, benchmarks and the demo, built from a `_fixtures.yaml`.

In one process, call `async_add_home`. For a separate Home Assistant, link this folder as
`custom_components/simulated_home` and configure `simulated_home:`, with optional `fixtures`
(a path) and `size` (entities).
"""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Any

from homeassistant import loader
from homeassistant.components import websocket_api
from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import SOURCE_IMPORT, ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import recorder
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.helpers.typing import ConfigType
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from . import controls, devices, media, microphone, sources
from .const import DOMAIN
from .entity import SimulatedEntity
from .inventory import DEFAULT_HOME, Inventory, has_past, is_satellite, load_inventory, local_time

__all__ = [
    "DEFAULT_HOME",
    "Inventory",
    "NotInHome",
    "SimulatedHome",
    "Snapshot",
    "async_add_home",
    "has_past",
    "load_inventory",
]

_LOGGER = logging.getLogger(__name__)
_FOLDER = Path(__file__).parent
_MANIFEST = json.loads((_FOLDER / "manifest.json").read_text())
_CORE_SETTINGS = {"language", "country", "time_zone", "latitude", "longitude", "unit_system"}

ENTITY_TYPES: dict[str, type[SimulatedEntity]] = {
    "alarm_control_panel": controls.AlarmPanel,
    "assist_satellite": sources.Satellite,
    "binary_sensor": sources.BinarySensor,
    "calendar": sources.Calendar,
    "climate": devices.Climate,
    "cover": devices.Cover,
    "fan": devices.Fan,
    "humidifier": devices.Humidifier,
    "lawn_mower": devices.LawnMower,
    "light": devices.Light,
    "lock": devices.Lock,
    "media_player": media.MediaPlayer,
    "number": controls.Number,
    "scene": sources.Scene,
    "select": controls.Select,
    "sensor": sources.Sensor,
    "siren": devices.Siren,
    "sun": sources.Sun,
    "switch": devices.Switch,
    "todo": sources.TodoList,
    "vacuum": devices.Vacuum,
    "valve": devices.Valve,
    "water_heater": devices.WaterHeater,
    "weather": sources.Weather,
}


type Snapshot = dict[str, dict[str, Any]]


class NotInHome(ValueError):
    """Something was named that the home lacks."""


@dataclass
class SimulatedHome:
    """A running home: its entities by entity id, and registry ids by the fixture's ids."""

    hass: HomeAssistant
    inventory: Inventory
    entities: dict[str, SimulatedEntity] = field(default_factory=dict)
    area_ids: dict[str, str] = field(default_factory=dict)
    device_ids: dict[str, str] = field(default_factory=dict)

    def reset(self, *changes: Mapping[str, Mapping[str, Any]]) -> None:
        """Put every entity back into its fixture's state, with changes on top."""
        for entity in self.entities.values():
            entity.reset()
            entity.backdate()
        for change in changes:
            self.change(change)

    def change(self, change: Mapping[str, Mapping[str, Any]]) -> None:
        """Let some entities change by themselves."""
        for entity_id, values in change.items():
            if entity_id not in self.entities:
                raise NotInHome(f"the home has no {entity_id}")
            self.entities[entity_id].load(values or {})

    def announcements(self) -> list[str]:
        """Return what the satellites have announced since the last reset."""
        satellites = [e for e in self.entities.values() if isinstance(e, sources.Satellite)]
        return [message for satellite in satellites for message in satellite.announcements]

    def satellite_of(self, device: str) -> str | None:
        """Return the entity id of a device's satellite, if it has one."""
        specs = self.inventory["entities"]
        return next((s["id"] for s in specs if is_satellite(s) and s.get("device") == device), None)

    def created_events(self) -> list[CalendarEvent]:
        """Return what was written to the calendars since the last reset."""
        calendars = [e for e in self.entities.values() if isinstance(e, sources.Calendar)]
        return [event for calendar in calendars for event in calendar.created]

    def snapshot(self) -> Snapshot:
        """Return the state and attributes of every entity. When a scene last ran is neither."""
        return {
            state.entity_id: {"state": state.state, **state.attributes}
            for state in self.hass.states.async_all()
            if state.entity_id in self.entities and state.domain != "scene"
        }


async def async_add_home(hass: HomeAssistant, inventory: Inventory | None = None) -> SimulatedHome:
    """Set up a home, by default the 40-entity one, in a Home Assistant of this process.

    A home with a past needs a recorder, which can only be started before all else.
    """
    if inventory and has_past(inventory):
        recorder.get_instance(hass).set_enable(False)
    hass.data[loader.DATA_INTEGRATIONS][DOMAIN] = loader.Integration(
        hass, __name__, _FOLDER, _MANIFEST.copy(), {"config_flow.py"}
    )
    if not await async_setup_component(hass, DOMAIN, {DOMAIN: {"inventory": inventory}}):
        raise RuntimeError("The simulated home could not be set up")
    await hass.async_block_till_done()
    home: SimulatedHome = hass.data[DOMAIN]
    if missing := [s["id"] for s in home.inventory["entities"] if not hass.states.get(s["id"])]:
        raise RuntimeError(f"These entities could not be simulated: {', '.join(missing)}")
    if has_past(home.inventory):
        from .past import async_record_past  # The recorder takes seconds to import.

        now = local_time(home.inventory.get("now") or dt_util.now())
        await async_record_past(hass, list(home.entities.values()), now)
    return home


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Read the home and create its config entry."""
    options = config.get(DOMAIN) or {}
    inventory = options.get("inventory") or await hass.async_add_executor_job(
        load_inventory, Path(options.get("fixtures", DEFAULT_HOME)), options.get("size", 0)
    )
    if settings := {key: inventory[key] for key in _CORE_SETTINGS & inventory.keys()}:
        await hass.config.async_update(**settings)
    websocket_api.async_register_command(hass, microphone.websocket_listen)
    websocket_api.async_register_command(hass, microphone.websocket_source)
    websocket_api.async_register_command(hass, microphone.websocket_detection)
    hass.data[DOMAIN] = SimulatedHome(hass, inventory)
    for domain in {_domain(spec) for spec in inventory["entities"]} & ENTITY_TYPES.keys() - {"sun"}:
        await async_setup_component(hass, domain, config)
    if not hass.config_entries.async_entries(DOMAIN):
        hass.async_create_task(
            hass.config_entries.flow.async_init(DOMAIN, context={"source": SOURCE_IMPORT}, data={})
        )
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Create the floors, areas, devices and entities."""
    home: SimulatedHome = hass.data[DOMAIN]
    _add_areas(hass, home)
    _add_devices(hass, entry, home)
    for spec in home.inventory["entities"]:
        _register_entity(hass, entry, home, spec)
        entity_type = ENTITY_TYPES.get(_domain(spec), sources.Plain)
        home.entities[spec["id"]] = entity_type({"delay": home.inventory.get("delay"), **spec})
    for domain in sorted({_domain(spec) for spec in home.inventory["entities"]}):
        platform = EntityPlatform(
            hass=hass,
            logger=_LOGGER,
            domain=domain,
            platform_name=DOMAIN,
            platform=None,
            scan_interval=timedelta(days=1),
            entity_namespace=None,
        )
        platform.config_entry = entry
        entry.async_on_unload(platform.async_reset)
        entities = [entity for entity in home.entities.values() if _domain(entity.spec) == domain]
        for entity in entities:
            if device := entity.spec.get("device"):
                entity._attr_device_info = dr.DeviceInfo(identifiers={(DOMAIN, device)})
        await platform.async_add_entities(entities)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Unload the home; its platforms remove their entities."""
    return True


def _domain(spec: Any) -> str:
    return str(spec["id"]).partition(".")[0]


def _add_areas(hass: HomeAssistant, home: SimulatedHome) -> None:
    floors, areas = fr.async_get(hass), ar.async_get(hass)
    declared = {floor.get("id", floor["name"]): floor for floor in home.inventory["floors"]}
    for spec in home.inventory["areas"]:
        floor = None
        if key := spec.get("floor"):
            level = declared.get(key, {"name": key})
            floor = floors.async_get_floor_by_name(level["name"]) or floors.async_create(
                level["name"], aliases=set(level.get("aliases", ()))
            )
        area = areas.async_get_or_create(spec["name"])
        areas.async_update(
            area.id,
            aliases=set(spec.get("aliases", ())),
            floor_id=floor.floor_id if floor else None,
        )
        home.area_ids[spec["id"]] = area.id


def _add_devices(hass: HomeAssistant, entry: ConfigEntry, home: SimulatedHome) -> None:
    registry = dr.async_get(hass)
    for spec in home.inventory["devices"]:
        info = spec.get("info") or {}
        device = registry.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={(DOMAIN, spec["id"])},
            name=spec["name"],
            manufacturer=info.get("manufacturer"),
            model=info.get("model") and str(info["model"]),
        )
        registry.async_update_device(device.id, area_id=home.area_ids.get(spec.get("area", "")))
        home.device_ids[spec["id"]] = device.id


def _register_entity(
    hass: HomeAssistant, entry: ConfigEntry, home: SimulatedHome, spec: dict[str, Any]
) -> None:
    registry = er.async_get(hass)
    domain, _, object_id = spec["id"].partition(".")
    entity_id = registry.async_get_or_create(
        domain, DOMAIN, spec["id"], config_entry=entry, suggested_object_id=object_id
    ).entity_id
    rooms = {device["id"]: device.get("area") for device in home.inventory["devices"]}
    is_with_device = spec.get("area") == rooms.get(spec.get("device"))
    registry.async_update_entity(
        entity_id,
        area_id=None if is_with_device else home.area_ids.get(spec.get("area", "")),
        aliases=[er.COMPUTED_NAME, *spec.get("aliases", ())],
    )
    exposed = spec.get("exposed", not is_satellite(spec))
    async_expose_entity(hass, "conversation", entity_id, exposed)
