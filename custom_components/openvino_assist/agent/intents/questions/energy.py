"""How much electricity, gas or water an exposed meter has counted."""

from functools import partial
from typing import Any

from homeassistant.helpers import recorder
from homeassistant.util import dt as dt_util

from ...act import Failure
from ...home import Entities
from ...home.kinds import APPLIANCES
from ...language.values import Period
from ...meaning import Request
from ...plan import ANSWER, Step, Unmet
from ...situation import Situation
from ..table import Results, intent
from .periods import INSTANT, period_of, whole_day
from .titles import is_named

_CLASSES = {"grid": "energy", "export": "energy", "solar": "energy", "gas": "gas", "water": "water"}
_PHRASES = {"export": "exported", "solar": "generated"}


@intent(
    "energy",
    tool="Tells how much electricity, gas or water was used or made in a period",
    slots="time target form=grid|export|solar|gas|water",
    is_read_only=True,
)
def energy(request: Request, situation: Situation) -> Results:
    """Read the statistics of a meter that is named, or of those on the energy dashboard."""
    home = situation.home
    named: Entities = ()
    if recorder.DATA_INSTANCE not in situation.hass.data:
        raise Unmet("no_recorder")
    start, end = period_of(request, ahead=False) or whole_day(dt_util.now().date())
    period = whole_day(start.date()) if end - start <= INSTANT else (start, end)
    if is_named(request.target, "sensor.energy", home) or request.kind in APPLIANCES:
        meters = [e for e in home.of("sensor") if e.device_class in _CLASSES.values()]
        try:
            named = situation.find(request, pool=meters)
        except Unmet:
            raise Unmet("no_meter") from None
    if named[1:]:
        raise Unmet("which", named, asks="target")
    source = request.form if request.form in _CLASSES else "grid"
    yield Step(ANSWER, request, named, run=partial(_report, named, source, period, situation))


async def _report(named: Entities, source: str, period: Period, situation: Situation) -> str:
    from homeassistant.components.recorder import statistics  # It needs the recorder's packages.

    hass, say = situation.hass, situation.say
    if not (meters := named or await _meters(source, situation)):
        raise Failure("no_meter")
    if not situation.rights.may_read(meter.entity_id for meter in meters):
        raise Failure("not_allowed")
    start, end = map(dt_util.as_utc, period)
    totals: dict[str, float] = {}
    for meter in meters:
        found = await recorder.get_instance(hass).async_add_executor_job(
            statistics.statistic_during_period, hass, start, end, meter.entity_id, {"change"}, None
        )
        if found.get("change") is None:
            return say("no_records", names=say.name(meter))
        unit = meter.attributes.get("unit_of_measurement", "")
        totals[unit] = totals.get(unit, 0) + found["change"]
    amount = say.joined(say.measure(total, unit) for unit, total in totals.items())
    key = "counted" if named else _PHRASES.get(source, "used")
    return say(key, names=say.names(meters), amount=amount, period=say.period(*period))


async def _meters(source: str, situation: Situation) -> Entities:
    """Return the dashboard's meters for a source if all are exposed, or the one that fits."""
    hass, home, ids = situation.hass, situation.home, []
    if "energy" in hass.config.components:
        from homeassistant.components.energy.data import async_get_manager

        dashboard: Any = (await async_get_manager(hass)).data or {}
        kind, field = ("grid", "to") if source == "export" else (source, "from")
        entries = (entry for entry in dashboard.get("energy_sources", ()) if entry["type"] == kind)
        ids = list(filter(None, (entry.get(f"stat_energy_{field}") for entry in entries)))
    if ids:
        return tuple(home.by_id[key] for key in ids) if home.by_id.keys() >= set(ids) else ()
    called = home.terms(situation.say.word("meters", source))
    meters = (e for e in home.of("sensor") if e.device_class == _CLASSES[source])
    fitting = tuple(e for e in meters if any(called & name for name in home.described[e].names))
    return fitting if len(fitting) == 1 else ()
