"""An entity's past, as the recorder has it."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import pairwise
from typing import override

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import recorder
from homeassistant.util import dt as dt_util

from ..agent.home import Entity

_GAPS = (STATE_UNAVAILABLE, STATE_UNKNOWN)


@dataclass(frozen=True, eq=False)
class Then(Entity):
    """An entity as it was."""

    recorded: State | None = None

    @property
    @override
    def state(self) -> State:
        assert self.recorded
        return self.recorded

    @override
    def is_(self, asked: str) -> bool:
        if asked == "away":
            return self.state.state != "home"
        if asked == "on" and (action := self.attributes.get("hvac_action")):
            return action not in ("off", "idle")  # A thermostat is "on" all winter.
        return super().is_(asked)


@dataclass(frozen=True)
class Stretch:
    """A time for which an entity stayed as it was."""

    start: datetime
    end: datetime
    entity: Then

    @property
    def seconds(self) -> float:
        """Return its length, also across a change of the clocks."""
        return self.end.timestamp() - self.start.timestamp()


async def async_stretches(
    hass: HomeAssistant, entity: Entity, start: datetime, end: datetime
) -> list[Stretch]:
    """Return an entity's states in a period, without the times when it had none."""
    from homeassistant.components.recorder import history  # It needs the recorder's packages.

    def read() -> list[Stretch]:
        is_detailed = entity.domain in ("climate", "weather")
        found = history.get_significant_states(
            hass,
            dt_util.as_utc(start),
            dt_util.as_utc(end),
            [entity.entity_id],
            significant_changes_only=not is_detailed,
            no_attributes=not is_detailed,
        )
        states = [state for state in found.get(entity.entity_id, ()) if isinstance(state, State)]
        bounds = pairwise([*(max(state.last_updated, start) for state in states), end])
        then = partial(Then, hass, entity.entity_id, entity.names, entity.device_class)
        return [
            Stretch(*bound, then(recorded=state))
            for state, bound in zip(states, bounds, strict=True)
            if state.state not in _GAPS
        ]

    return await recorder.get_instance(hass).async_add_executor_job(read)


@dataclass
class Spell:
    """A time for which an entity was in the state that is asked about."""

    start: datetime
    seconds: float
    is_begun: bool  # Whether its beginning is in the records.
    is_over: bool = False


def spells_of(stretches: list[Stretch], state: str) -> list[Spell]:
    """Return each time that an entity was in a state."""
    spells: list[Spell] = []
    for stretch in stretches:
        if not stretch.entity.is_(state):
            for spell in spells[-1:]:
                spell.is_over = True
        elif spells and not spells[-1].is_over:
            spells[-1].seconds += stretch.seconds
        else:
            spells.append(Spell(stretch.start, stretch.seconds, stretch is not stretches[0]))
    return spells
