"""How much electricity, gas or water an exposed meter has counted."""

from dataclasses import replace
from functools import partial
from typing import Any, override

from homeassistant.helpers import recorder
from homeassistant.util import dt as dt_util

from ..agent.home import Entities, Home
from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .words import take_time
from .words.when import DAY, Period, at

_CLASSES = {"grid": "energy", "export": "energy", "solar": "energy", "gas": "gas", "water": "water"}


class Energy(BaseSkill):
    """Reads the statistics of a meter that is named, or of those on the energy dashboard."""

    key = "energy"
    description = "Tells how much electricity, gas or water was used or made in a period"
    is_read_only = True
    refines = ("check", "chat")

    @override
    def is_usable(self) -> bool:
        return recorder.DATA_INSTANCE in self.hass.data

    @override
    def understand(self, said: Reading) -> Errand | None:
        words, now = said.words, dt_util.now()
        if not said.has(words["asked"]) or not (sources := words["sources"].find(said.free)):
            return None
        is_past = bool(said.take(words["past"]))
        said.take(words["asked"])
        try:
            period = take_time(said).period(now, ahead=False)
        except ValueError:
            return None
        if (not period and not is_past) or (period and period[0] > now):
            return None
        said.take(words["sources"])
        meters = tuple(e for e in said.home.of("sensor") if e.device_class in _CLASSES.values())
        found = said.target(meters, strictly=True)
        if found.words and not found.entities:
            return said.refuse("lack") if found.is_known else None
        if not self.is_usable():
            return said.refuse("no_recorder")
        source = next((s for s in ("export", "solar", "gas", "water") if s in sources), "grid")
        if found.words and (trouble := said.trouble(replace(found, is_group=False))):
            return trouble
        period = period or (at(now.date()), at(now.date() + DAY))
        return Errand(
            run=partial(self._report, said, found.entities if found.words else (), source, period)
        )

    async def _report(self, said: Reading, named: Entities, source: str, period: Period) -> str:
        from homeassistant.components.recorder import (
            statistics,  # It needs the recorder's packages.
        )

        say = said.say
        if not (meters := named or await self._meters(source, said.text, said.home)):
            return say("lack")
        start, end = map(dt_util.as_utc, period)
        totals: dict[str, float] = {}
        for meter in meters:
            found = await recorder.get_instance(self.hass).async_add_executor_job(
                statistics.statistic_during_period,
                self.hass,
                start,
                end,
                meter.entity_id,
                {"change"},
                None,
            )
            if found.get("change") is None:
                return say("no_records", name=meter.name)
            unit = meter.attributes.get("unit_of_measurement", "")
            totals[unit] = totals.get(unit, 0) + found["change"]
        amount = say.joined([f"{say.number(total)} {unit}" for unit, total in totals.items()])
        return say("counted", names=say.names(meters), amount=amount, period=say.period(*period))

    async def _meters(self, source: str, words: str, home: Home) -> Entities:
        """Return the dashboard's meters for a source if all are exposed, or the one that fits."""
        ids = []
        if "energy" in self.hass.config.components:
            from homeassistant.components.energy.data import async_get_manager

            dashboard: Any = (await async_get_manager(self.hass)).data or {}
            kind, field = ("grid", "to") if source == "export" else (source, "from")
            entries = (
                entry for entry in dashboard.get("energy_sources", ()) if entry["type"] == kind
            )
            ids = list(filter(None, (entry.get(f"stat_energy_{field}") for entry in entries)))
        if ids:
            return tuple(home.by_id[key] for key in ids) if home.by_id.keys() >= set(ids) else ()
        said = home.terms(words) - home.terms(*home.language.kinds["sensor.energy"].called)
        meters = [e for e in home.of("sensor") if e.device_class == _CLASSES[source]]
        fitting = tuple(e for e in meters if said & home.described[e].own)
        return fitting if len(fitting) == 1 else ()
