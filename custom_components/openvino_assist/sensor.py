"""Sensors for the models and the processors."""

import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import (
    MAX_LENGTH_STATE_STATE,
    PERCENTAGE,
    STATE_UNAVAILABLE,
    EntityCategory,
    UnitOfFrequency,
    UnitOfInformation,
    UnitOfPower,
    UnitOfTemperature,
    UnitOfTime,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.typing import StateType

from .client.status import Change, Model, ModelState, Role, Status
from .const import LOGGER
from .coordinator import OpenVinoConfigEntry
from .entity import ModelEntity, ProcessorEntity, async_add_readings

PARALLEL_UPDATES = 0
# Every state written is a row in the recorder's database.
READING_SECONDS = 15


@dataclass(frozen=True, kw_only=True)
class ModelSensorDescription(SensorEntityDescription):
    """Says how to read a sensor; without `value_fn`, it shows the metric named by `key`."""

    roles: tuple[Role, ...] = tuple(Role)
    value_fn: Callable[[Model, Status], StateType | datetime] | None = None
    attributes_fn: Callable[[Model], Mapping[str, Any] | None] = lambda _: None


def _seconds(key: str, role: Role) -> ModelSensorDescription:
    return ModelSensorDescription(
        key=key,
        roles=(role,),
        device_class=SensorDeviceClass.DURATION,
        native_unit_of_measurement=UnitOfTime.SECONDS,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=2,
    )


def _fitted(text: str) -> str:
    return textwrap.shorten(text, MAX_LENGTH_STATE_STATE, placeholder="…")


def _device_attributes(model: Model) -> dict[str, Any]:
    attributes: dict[str, Any] = {"id": model.device, "requested": model.requested_device}
    if model.timings:
        attributes["seconds_per_command"] = {t.device_name: t.seconds for t in model.timings}
    return attributes


def _fault_attributes(model: Model) -> dict[str, str | None] | None:
    if (fault := model.last_fault) is None:
        return None
    return {"kind": fault.kind, "message": fault.message, "remedy": fault.remedy}


MODEL_SENSORS = (
    ModelSensorDescription(
        key="state",
        device_class=SensorDeviceClass.ENUM,
        options=[state.value for state in ModelState],
        value_fn=lambda model, _: model.state.value,
        attributes_fn=lambda model: {"model": model.name, "detail": model.detail},
    ),
    ModelSensorDescription(
        key="device",
        value_fn=lambda model, _: model.device_name or model.device,
        attributes_fn=_device_attributes,
    ),
    ModelSensorDescription(
        key="restarts",
        entity_category=EntityCategory.DIAGNOSTIC,
        state_class=SensorStateClass.TOTAL_INCREASING,
        value_fn=lambda model, _: model.restarts,
    ),
    ModelSensorDescription(
        key="last_fault",
        entity_category=EntityCategory.DIAGNOSTIC,
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda model, _: model.last_fault.time if model.last_fault else None,
        attributes_fn=_fault_attributes,
    ),
    ModelSensorDescription(
        key="fault_reason",
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=lambda model, _: _fitted(model.last_fault.message) if model.last_fault else None,
    ),
    _seconds("time_to_first_token", Role.LLM),
    ModelSensorDescription(
        key="tokens_per_second",
        roles=(Role.LLM,),
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=1,
    ),
    ModelSensorDescription(
        key="cache_reuse",
        roles=(Role.LLM,),
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
    ),
    ModelSensorDescription(
        key="sessions",
        roles=(Role.LLM,),
        state_class=SensorStateClass.MEASUREMENT,
        value_fn=lambda _, status: status.sessions,
    ),
    _seconds("recognition_time", Role.STT),
    _seconds("first_audio_time", Role.TTS),
    replace(
        _seconds("parse_time", Role.PARSER),
        suggested_unit_of_measurement=UnitOfTime.MILLISECONDS,
        suggested_display_precision=0,
    ),
)

DOWNLOAD = SensorEntityDescription(
    key="download",
    entity_category=EntityCategory.DIAGNOSTIC,
    native_unit_of_measurement=PERCENTAGE,
)

PROCESSOR_SENSORS = (
    SensorEntityDescription(
        key="load",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
    ),
    SensorEntityDescription(
        key="memory",
        device_class=SensorDeviceClass.DATA_SIZE,
        native_unit_of_measurement=UnitOfInformation.BYTES,
        suggested_unit_of_measurement=UnitOfInformation.GIBIBYTES,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=1,
    ),
    SensorEntityDescription(
        key="temperature",
        device_class=SensorDeviceClass.TEMPERATURE,
        entity_category=EntityCategory.DIAGNOSTIC,  # Else it would be exposed, as a room's is.
        native_unit_of_measurement=UnitOfTemperature.CELSIUS,
        state_class=SensorStateClass.MEASUREMENT,
    ),
    SensorEntityDescription(
        key="power",
        device_class=SensorDeviceClass.POWER,
        native_unit_of_measurement=UnitOfPower.WATT,
        state_class=SensorStateClass.MEASUREMENT,
    ),
    SensorEntityDescription(
        key="frequency",
        entity_category=EntityCategory.DIAGNOSTIC,
        entity_registry_enabled_default=False,
        device_class=SensorDeviceClass.FREQUENCY,
        native_unit_of_measurement=UnitOfFrequency.MEGAHERTZ,
        state_class=SensorStateClass.MEASUREMENT,
    ),
    SensorEntityDescription(key="pcie_link", entity_category=EntityCategory.DIAGNOSTIC),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: OpenVinoConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    coordinator = entry.runtime_data
    async_add_entities(
        ModelSensor(coordinator, role, description)
        for role in coordinator.roles
        for description in MODEL_SENSORS
        if role in description.roles
    )
    async_add_entities(DownloadSensor(coordinator, role, DOWNLOAD) for role in coordinator.roles)
    async_add_readings(coordinator, async_add_entities, ProcessorSensor, PROCESSOR_SENSORS)


class ModelSensor(ModelEntity, SensorEntity):
    """A value about a model."""

    entity_description: ModelSensorDescription
    _unrecorded_attributes = frozenset({"detail"})

    @property
    @override
    def native_value(self) -> StateType | datetime:
        if value_fn := self.entity_description.value_fn:
            return value_fn(self.model, self.coordinator.data)
        return self.model.metrics.get(self.entity_description.key)

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, Any] | None:
        return self.entity_description.attributes_fn(self.model)


class DownloadSensor(ModelEntity, SensorEntity):
    """How much of a model has arrived: the first one, or one that is to replace the present."""

    _unrecorded_attributes = frozenset({"detail"})

    @property
    def _fetch(self) -> Change | Model:
        change = (self.coordinator.data.changes or {}).get(self._part)
        return change if change and change.state == "running" else self.model

    @property
    @override
    def native_value(self) -> int | None:
        progress = self._fetch.progress
        return None if progress is None else int(progress * 100)

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, Any]:
        return {"detail": self._fetch.detail}


class ProcessorSensor(ProcessorEntity, SensorEntity):
    """A processor's reading. It differs at most polls, so it is written less often."""

    _writer: Debouncer[None]

    @override
    async def async_added_to_hass(self) -> None:
        self._writer = Debouncer(
            self.hass,
            LOGGER,
            cooldown=READING_SECONDS,
            immediate=True,
            function=self.async_write_ha_state,
        )
        self.async_on_remove(self._writer.async_shutdown)
        await super().async_added_to_hass()

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        if self.available and not self.hass.states.is_state(self.entity_id, STATE_UNAVAILABLE):
            self._writer.async_schedule_call()
        else:
            self.async_write_ha_state()

    @property
    @override
    def native_value(self) -> Any:
        return self.reading
