"""What the recorder knows of an exposed entity."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import override

from homeassistant.helpers import recorder
from homeassistant.util import dt as dt_util

from ..agent.home import Entities, Entity
from ..agent.home.targets import prefer
from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .records import Spell, Stretch, async_stretches, spells_of
from .words import When, Wording, take_time
from .words.when import DAY, Period, at

# How far back "when was it last" looks, the short and quick search first.
_SEARCHES = (2 * DAY, 31 * DAY)
_FIGURES = ("low", "high", "mean")
_METERS = ("energy", "gas", "water")
_ACTIVE = ("unlocked", "open", "home", "on")


class History(BaseSkill):
    """Answers when, how long, how often, and how low or high."""

    key = "history"
    description = "Tells when something last changed, how long or often it was on, or its extremes"
    is_read_only = True
    refines = ("check", "chat")

    @override
    def is_usable(self) -> bool:
        return recorder.DATA_INSTANCE in self.hass.data

    @override
    def understand(self, said: Reading) -> Errand | None:
        words, now, is_question = said.words, dt_util.now(), said.is_question
        is_past = said.has(words["past"])
        facts = " ".join(said.take(words["measures"])).split()
        if not (is_question or facts) or said.has(words["future"]):
            return None
        states = said.take(words["changes"])
        when = take_time(said)
        try:
            period = _period(when, now)
        except ValueError:
            return None
        if not (is_past or (period and period[1] <= now)) or not (facts or period):
            return None
        said.take(words["past"])
        states += said.take(said.language.states)
        measure = next((fact for fact in facts if fact != "temperature"), "then")
        found = said.target(
            _candidates(said, measure, "temperature" in facts, states), strictly=True
        )
        entities = found.entities
        if "temperature" in facts and not found.words:
            outside = said.home.listed("outside")
            described = said.home.described
            entities = prefer(
                entities, lambda e: outside & (described[e].loose | described[e].place)
            )
            entities = prefer(entities, lambda entity: entity.domain == "sensor")
        elif not found.words or not entities:
            return None
        entities = prefer(entities, lambda e: any(e.can_be(state) for state in states))
        if not self.is_usable():
            return said.refuse("lack")
        if trouble := said.trouble(replace(found, entities=entities)):
            return trouble
        (entity,) = entities
        usual = next((state for state in _ACTIVE if entity.can_be(state)), "on")
        if measure == "since" and period:
            measure = "total"
        elif measure in ("times", *_FIGURES) and not period:
            period = at(now.date()), at(now.date() + DAY)
        run = partial(self._report, said.say, entity, measure, [*states, usual][0], period)
        return Errand(run=run, entities=entities)

    async def _report(
        self, say: Wording, entity: Entity, measure: str, state: str, period: Period | None
    ) -> str:
        now = dt_util.now()
        words = {"name": entity.name, "state": say.word("states", state)}
        if not period:
            for length in _SEARCHES:
                stretches = await async_stretches(self.hass, entity, now - length, now)
                if spells := [spell for spell in spells_of(stretches, state) if spell.is_begun]:
                    return _say_latest(say, measure, spells[-1], words, state)
            if not stretches:
                return say("no_records", **words)
            was = "always" if spells_of(stretches, state) else "never"
            return say(was, **words, length=say.duration(sum(s.seconds for s in stretches)))
        start, end = period
        stretches = (
            await async_stretches(self.hass, entity, start, min(end, now)) if start < now else []
        )
        if not stretches:
            return say("no_records", **words)
        # Say the time that the records cover, where that is less than was asked for.
        words["period"] = say.period(dt_util.as_local(stretches[0].start), end)
        if end - start <= timedelta(seconds=1):
            words["period"] = say.moment(start)
        if (entity.reading is not None and entity.domain != "climate") or measure in _FIGURES:
            return _say_figures(say, measure, stretches, words)
        return _say_spells(say, measure, spells_of(stretches, state), words, state)


def _candidates(said: Reading, measure: str, is_temperature: bool, states: list[str]) -> Entities:
    entities = said.home.entities
    if is_temperature:
        return tuple(
            entity
            for entity in said.home.of("sensor", "climate", "weather")
            if entity.domain != "sensor" or entity.device_class == "temperature"
        )
    if measure in _FIGURES:
        return said.home.of("sensor", "climate", "weather", "number")
    skipped = ("calendar", "todo", "weather", *(("sensor",) if measure != "then" or states else ()))
    return tuple(e for e in entities if e.domain not in skipped and e.device_class not in _METERS)


def _period(when: When, now: datetime) -> Period | None:
    """Return the period that is asked about. That of a clock time is a second long."""
    if not when.clock:
        return when.period(now, ahead=False)
    day = when.day(now.date(), ahead=False)
    days = [day] if day else [now.date() - DAY, now.date()]
    moments = [at(day, after) for day in days for after in when.times()]
    moment = max((moment for moment in moments if moment < now), default=None)
    if moment is None or not when.clock.is_readable:
        raise ValueError("that time has not been yet")
    return moment, moment + timedelta(seconds=1)


def _say_latest(say: Wording, measure: str, spell: Spell, words: dict[str, str], state: str) -> str:
    key = (
        "lasted"
        if measure != "last" and spell.is_over
        else "last"
        if measure == "last"
        else "since"
    )
    times = {"moment": say.moment(spell.start), "length": say.duration(spell.seconds)}
    return say(key, **words, **times, change=say.word("changes", state))


def _say_spells(
    say: Wording, measure: str, spells: list[Spell], words: dict[str, str], state: str
) -> str:
    begun, change = [spell for spell in spells if spell.is_begun], say.word("changes", state)
    if not spells:
        return say("not_then", **words)
    if measure == "times" or (measure == "last" and not begun):
        return say("times", **words, change=change, count=len(begun))
    if measure == "last":
        return say("last", **words, change=change, moment=say.moment(begun[-1].start))
    if (seconds := sum(spell.seconds for spell in spells)) <= 1:
        return say("was", **words)
    return say("total", **words, length=say.duration(seconds))


def _say_figures(
    say: Wording, measure: str, stretches: list[Stretch], words: dict[str, str]
) -> str:
    readings = [(r, stretch) for stretch in stretches if (r := stretch.entity.reading) is not None]
    if not readings:
        return say("no_records", **words)
    entity = readings[0][1].entity
    now = entity.hass.states.get(entity.entity_id)
    unit = (now and now.attributes.get("unit_of_measurement")) or "°" * (entity.domain != "sensor")
    seconds = sum(stretch.seconds for _, stretch in readings) or 1
    figures = {
        "low": min(reading for reading, _ in readings),
        "high": max(reading for reading, _ in readings),
        "mean": sum(reading * stretch.seconds for reading, stretch in readings) / seconds,
    }
    said = {key: f"{say.number(figure, 1)} {unit}".strip() for key, figure in figures.items()}
    if measure not in _FIGURES and said["low"] == said["high"]:
        return say("was", **words | {"state": said["low"]})
    return say(measure if measure in _FIGURES else "range", **words, **said)
