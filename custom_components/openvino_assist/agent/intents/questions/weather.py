"""The weather now, and its forecast, be that by the day, the half day or the hour."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any

from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.util import dt as dt_util

from ...act import async_ask
from ...home import Entity, prefer
from ...language.values import DAY, Period
from ...meaning import Request
from ...plan import ANSWER, Step, Unmet, answer
from ...situation import Situation
from ...wording import Wording
from ..table import Results, intent
from .periods import period_of, spoken, whole_day
from .states import NO_STATES, briefly, describe, figure, readable, sentences, state_word

type Entries = Sequence[Mapping[str, Any]]
type Days = Mapping[date, Entries]

_FORECASTS = {
    "daily": (WeatherEntityFeature.FORECAST_DAILY, DAY),
    "twice_daily": (WeatherEntityFeature.FORECAST_TWICE_DAILY, DAY / 2),
    "hourly": (WeatherEntityFeature.FORECAST_HOURLY, timedelta(hours=1)),
}
_WITHIN_A_DAY = (WeatherEntityFeature.FORECAST_TWICE_DAILY, WeatherEntityFeature.FORECAST_HOURLY)
_WET = ("rainy", "pouring", "lightning-rainy", "snowy-rainy", "hail")
_LIKELY = 50
_MOST_DAYS = 7


@intent("weather")
def weather(request: Request, situation: Situation) -> Results:
    """Tell the weather here. Without a weather entity, a thermometer outside tells its part."""
    home, say, period = situation.home, situation.say, period_of(request, ahead=True)
    if any(phrase.unknown and not phrase.terms for phrase in request.target.things):
        raise Unmet("live")
    if entity := _source(request, situation):
        run = partial(_report, entity, request.form, period, situation)
        return [Step(ANSWER, request, readable((entity,), situation), run=run)]
    outside = home.having(home.listed("outside"))
    sensors = tuple(entity for entity in outside if entity.device_class == "temperature")[:1]
    if period or request.form == "rain" or not readable(sensors, situation):
        raise Unmet("no_weather")
    return [answer(request, sentences(describe(sensors[0], say)), sensors)]


def _source(request: Request, situation: Situation) -> Entity | None:
    home, said = situation.home, request.target.terms
    found = prefer(home.of("weather"), lambda e: said and said <= home.described[e].own)
    found = prefer(found, lambda entity: entity.state.state not in NO_STATES)
    return next(iter(prefer(found, lambda e: e.attributes.get("supported_features"))), None)


async def _report(entity: Entity, form: str, period: Period | None, situation: Situation) -> str:
    say, now = situation.say, dt_util.now()
    if entity.state.state in NO_STATES:
        return sentences(briefly((entity,), say))
    start, end = period or whole_day(now.date())
    is_now = start <= now < end
    if end - start < DAY * 0.9 and not any(map(entity.supports, _WITHIN_A_DAY)):
        start, end = whole_day(start.date())
    days = await _days(entity, (start, end), situation) if end > now else {}
    if not days and not is_now:
        return say("no_forecast")
    if form == "rain":
        return _rain(entity, days, (start, end), say, is_now=is_now)
    current = _current(entity, say) if is_now else ""
    if form == "temperature" and not period:
        return sentences(current)
    is_a_part = end - start <= DAY and not start.time() == end.time() == time()
    told = (
        _outlook(entity, entries, spoken(start, end, say) if is_a_part else say.day(day), say)
        for day, entries in list(days.items())[:_MOST_DAYS]
    )
    return sentences(current, *told)


async def _days(entity: Entity, period: Period, situation: Situation) -> Days:
    """Return the entries for each day of a period, from the forecast that fits it best."""
    start, end = period
    is_whole = start.time() == end.time() == time()
    for name in _FORECASTS if is_whole or end - start > DAY else reversed(_FORECASTS):
        feature, span = _FORECASTS[name]
        if not entity.supports(feature):
            continue
        asked = ("weather.get_forecasts", entity.entity_id, {"type": name}, situation.context)
        days: dict[date, list[Mapping[str, Any]]] = {}
        for entry in (await async_ask(situation.hass, *asked))["forecast"]:
            begins = dt_util.as_local(datetime.fromisoformat(str(entry["datetime"])))
            if is_whole or span == DAY:
                is_within = start.date() <= begins.date() < max(end.date(), start.date() + DAY)
            else:
                is_within = start - span < begins < end
            if is_within:
                day = begins.date() if is_whole or end - start > DAY else start.date()
                days.setdefault(day, []).append(entry)
        if days:
            return days
    return {}


def _current(entity: Entity, say: Wording) -> str:
    attributes, state = entity.attributes, state_word(entity, entity.state.state, say)
    if (degrees := attributes.get("temperature")) is None:
        return say("is", names=say.name(entity), state=state, count=1)
    told, details = say("weather_now", state=state, temperature=figure(entity, degrees, say)), []
    if (level := attributes.get("humidity")) is not None:
        details.append(say("humidity", level=round(level)))
    if speed := attributes.get("wind_speed"):
        unit = attributes["wind_speed_unit"]
        details.append(say("wind", speed=figure(entity, round(speed), say, unit)))
    return say("weather_with", weather=told, details=say.joined(details)) if details else told


def _outlook(entity: Entity, entries: Entries, day: str, say: Wording) -> str:
    by_day = [
        e for e in entries if e.get("is_daytime", True) and e.get("condition") != "clear-night"
    ]
    counts = Counter(filter(None, (entry.get("condition") for entry in by_day or entries)))
    usual = [condition for condition, _ in counts.most_common()]
    conditions = [*usual[:1], *[condition for condition in usual if condition in _WET][:1]]
    state = say.joined(state_word(entity, each, say) for each in dict.fromkeys(conditions))
    degrees = [e[k] for e in entries for k in ("temperature", "templow") if e.get(k) is not None]
    ends = [figure(entity, each, say) for each in sorted(set(degrees))]
    spread = say("spread", low=ends[0], high=ends[-1]) if ends[1:] else "".join(ends)
    return say("forecast", day=day, outlook=", ".join(filter(None, (state, spread))))


def _rain(entity: Entity, days: Days, period: Period, say: Wording, *, is_now: bool) -> str:
    if is_now and entity.state.state in _WET:
        return sentences(say("yes", answer=_current(entity, say)))
    if not days:
        return sentences(_current(entity, say), say("no_forecast"))
    wet = [day for day, entries in days.items() if any(map(_is_wet, entries))]
    start, end = period
    if end - start > DAY * 1.5:  # Say only the days that the forecast covers.
        start, end = whole_day(min(days))[0], whole_day(max(days))[1]
    if not wet:
        return sentences(say("no", answer=say("dry", day=spoken(start, end, say))))
    day = say.joined(map(say.day, wet)) if end - start > DAY * 1.5 else spoken(start, end, say)
    chance = max(e.get("precipitation_probability") or 0 for each in wet for e in days[each])
    # "Is it raining?" reads like "will it rain?", so a yes could be false.
    told = say("not_wet_yet", day=day) if is_now else say("yes", answer=say("wet", day=day))
    return sentences(told, say("chance", level=round(chance)) * bool(chance))


def _is_wet(entry: Mapping[str, Any]) -> bool:
    is_likely = (entry.get("precipitation_probability") or 0) >= _LIKELY
    return entry.get("condition") in _WET or (is_likely and entry.get("condition") != "snowy")
