"""An entity's past, as the recorder has it. All of this blocks, and is for its executor."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple, override

from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ...home import Entity
from ...home.kinds import DONE, RUNNING
from .appliances import phase_of
from .states import NO_STATES, is_in

_DETAILED = ("climate", "water_heater", "weather")


class Stretch(NamedTuple):
    """A time for which an entity stayed as it was. Its start is a timestamp."""

    start: float
    seconds: float
    state: str
    reading: float | None


@dataclass(slots=True)
class Spell:
    """A time for which an entity was in the state that is asked about."""

    start: datetime
    seconds: float
    is_begun: bool  # Whether its beginning is in the records.
    is_over: bool = False


@dataclass(frozen=True, eq=False)
class _Then(Entity):
    """An entity in a state that it once had."""

    recorded: str = ""

    @property
    @override
    def state(self) -> State:
        return State(self.entity_id, self.recorded)


def stretches_of(entity: Entity, start: datetime, end: datetime) -> list[Stretch]:
    """Return an entity's states in a period, without the times when it had none."""
    from homeassistant.components.recorder import history  # It needs the recorder's packages.

    is_bare = entity.domain not in _DETAILED
    found: Any = history.get_significant_states(
        entity.hass,
        dt_util.as_utc(start),
        dt_util.as_utc(end),
        [entity.entity_id],
        significant_changes_only=is_bare,
        minimal_response=is_bare,
        no_attributes=is_bare,
        compressed_state_format=True,
    )
    rows, first = found.get(entity.entity_id, ()), start.timestamp()
    bounds = pairwise([*(max(row["lu"], first) for row in rows), end.timestamp()])
    return [
        Stretch(begins, ends - begins, *_as_it_was(row["s"], row.get("a") or {}))
        for row, (begins, ends) in zip(rows, bounds, strict=True)
        if row["s"] not in NO_STATES
    ]


def spells_of(stretches: Iterable[Stretch], holds: Callable[[str], bool]) -> list[Spell]:
    """Return each time that an entity was in a state."""
    spells: list[Spell] = []
    for count, stretch in enumerate(stretches):
        if not holds(stretch.state):
            for spell in spells[-1:]:
                spell.is_over = True
        elif spells and not spells[-1].is_over:
            spells[-1].seconds += stretch.seconds
        else:
            spells.append(Spell(moment_of(stretch), stretch.seconds, count > 0))
    return spells


def moment_of(stretch: Stretch) -> datetime:
    """Return when a stretch began, on the home's clock."""
    return dt_util.as_local(dt_util.utc_from_timestamp(stretch.start))


def matcher(entity: Entity, asked: str) -> Callable[[str], bool]:
    """Return what tells of a recorded state whether it is the one that is asked about."""

    @cache
    def holds(state: str) -> bool:
        then = _Then(entity.hass, entity.entity_id, (), entity.device_class, recorded=state)
        if entity.domain == "sensor" and asked in ("on", "off", DONE):
            phase = phase_of(then)
            return phase == DONE if asked == DONE else (phase == RUNNING) == (asked == "on")
        found = is_in(then, asked)
        return state == asked if found is None else found

    return holds


def _as_it_was(state: str, attributes: dict[str, Any]) -> tuple[str, float | None]:
    reading = attributes.get("current_temperature", attributes.get("temperature", state))
    if attributes.get("hvac_action") in ("off", "idle"):  # A thermostat is "on" all winter.
        state = "off"
    try:
        return state, float(reading)
    except (TypeError, ValueError):
        return state, None
