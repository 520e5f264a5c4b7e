"""Puts the `history` and the `energy` of a home's fixtures into the recorder."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from operator import itemgetter
from typing import Any

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder.models import StatisticData, StatisticMeanType
from homeassistant.components.recorder.statistics import (
    STATISTIC_UNIT_TO_UNIT_CONVERTER,
    async_import_statistics,
)
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import recorder
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from .entity import SimulatedEntity
from .inventory import local_time

HOUR = timedelta(hours=1)
# An entity has always been in its first state; this is how long the recorder has seen that.
KEPT = timedelta(days=60)

_UNPRICED = dict.fromkeys(("stat_cost", "entity_energy_price", "number_energy_price"))
_SOURCES: Mapping[str, Mapping[str, Any]] = {
    "grid": {
        **_UNPRICED,
        **dict.fromkeys(("stat_energy_to", "stat_compensation")),
        **dict.fromkeys(("entity_energy_price_export", "number_energy_price_export")),
        "cost_adjustment_day": 0,
    },
    "solar": {"config_entry_solar_forecast": None},
    "gas": _UNPRICED,
    "water": _UNPRICED,
}


async def async_record_past(
    hass: HomeAssistant, entities: list[SimulatedEntity], now: datetime
) -> None:
    """Play the past to a recorder that was paused while the home was built."""
    past = [moment for entity in entities for moment in _states(hass, entity, now)]
    instance = recorder.get_instance(hass)
    await hass.async_add_executor_job(instance.block_till_done)
    instance.set_enable(True)
    past.sort(key=itemgetter(0))
    # It takes the first state that it saw for its oldest, and looks for none before that.
    instance.states_manager._oldest_ts = past[0][0].timestamp()
    for moment, state in past:
        hass.states.async_set(
            state.entity_id, state.state, state.attributes, True, timestamp=moment.timestamp()
        )
    if meters := [entity for entity in entities if "energy" in entity.spec]:
        await _async_set_up_energy(hass, meters, now)
    for entity in entities:
        entity.reset()
    await hass.async_add_executor_job(instance.block_till_done)


def _states(
    hass: HomeAssistant, entity: SimulatedEntity, now: datetime
) -> Iterator[tuple[datetime, State]]:
    """Yield the states that an entity has had."""
    changes = {local_time(at): change for at, change in entity.spec.get("history", {}).items()}
    if "energy" in entity.spec:
        changes = {min(start + HOUR, now): reading for start, _, reading in _hours(entity, now)}
    for moment, change in sorted((changes or {now - KEPT: {}}).items()):
        entity.load(change if isinstance(change, dict) else {"state": change})
        state = hass.states.get(entity.entity_id)
        assert state
        yield moment, state


def _hours(meter: SimulatedEntity, now: datetime) -> Iterator[tuple[datetime, float, float]]:
    """Yield the start of each hour, with the sum and the meter's reading at its end."""
    days = {
        date.fromisoformat(str(day)): float(amount)
        for day, amount in meter.spec["energy"]["days"].items()
    }
    first_reading, total = float(meter.spec["state"]) - sum(days.values()), 0.0
    yield dt_util.as_utc(dt_util.start_of_local_day(min(days))) - HOUR, total, first_reading
    for day, amount in sorted(days.items()):
        start = dt_util.as_utc(dt_util.start_of_local_day(day))
        end = min(dt_util.start_of_local_day(day + timedelta(days=1)), now)
        hours = (end - start) // HOUR
        for hour in range(hours):
            total += amount / hours
            yield start + hour * HOUR, round(total, 6), round(first_reading + total, 6)


async def _async_set_up_energy(
    hass: HomeAssistant, meters: list[SimulatedEntity], now: datetime
) -> None:
    """Import the meters' statistics, and put them on the energy dashboard."""
    if not await async_setup_component(hass, "energy", {}):
        raise RuntimeError("Home Assistant could not set up energy")
    dashboard: Any = {"energy_sources": [], "device_consumption": []}
    for meter in meters:
        unit = meter.unit_of_measurement
        async_import_statistics(
            hass,
            {
                "statistic_id": meter.entity_id,
                "source": "recorder",
                "name": None,
                "has_sum": True,
                "mean_type": StatisticMeanType.NONE,
                "unit_class": STATISTIC_UNIT_TO_UNIT_CONVERTER[unit].UNIT_CLASS,
                "unit_of_measurement": unit,
            },
            [
                StatisticData(start=start, sum=total, state=reading)
                for start, total, reading in _hours(meter, now)
            ],
        )
        if (source := meter.spec["energy"]["source"]) == "device":
            dashboard["device_consumption"].append({"stat_consumption": meter.entity_id})
        else:
            dashboard["energy_sources"].append(
                {"type": source, "stat_energy_from": meter.entity_id, **_SOURCES[source]}
            )
    await (await async_get_manager(hass)).async_update(dashboard)
