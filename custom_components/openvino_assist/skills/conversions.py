"""Conversions between units."""

from fractions import Fraction
from typing import override

from homeassistant.util import unit_conversion as units

from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .figures import LARGEST, say_result, take_figures

_CONVERTERS = (
    units.AreaConverter,
    units.DistanceConverter,
    units.DurationConverter,
    units.EnergyConverter,
    units.MassConverter,
    units.PowerConverter,
    units.PressureConverter,
    units.SpeedConverter,
    units.TemperatureConverter,
    units.VolumeConverter,
)
# Kitchen measures, which Home Assistant lacks, in one of its units.
_MEASURES = {"tsp": (5, "mL"), "tbsp": (15, "mL"), "cup": (8, "fl. oz."), "pt": (16, "fl. oz.")}
_IMPERIAL = {"pt": (568.26125, "mL"), "gal": (4.54609, "L"), "fl. oz.": (28.4130625, "mL")}
_IMPERIAL_COUNTRIES = ("GB", "IE")


class Conversions(BaseSkill):
    """Converts an amount with Home Assistant's own converters."""

    key = "conversions"
    description = "Converts between units of length, weight, volume, temperature, speed and time"
    is_read_only = True
    refines = ("chat", "check")

    @override
    def understand(self, said: Reading) -> Errand | None:
        spans = list(said.words["units"].spans(said.free))
        if len(spans) != 2:
            return None
        said.take(said.words["units"])
        if len(figures := take_figures(said)) > 1:
            return None
        # The amount stands before its unit. "How many feet are in a mile" has none.
        spot, amount = next(iter(figures.items()), (spans[1][0], Fraction(1)))
        (_, _, source), (_, _, wanted) = spans if spot < spans[0][0] else spans[::-1]
        if not figures and (shares := said.take(said.language.fractions)):
            amount = Fraction(shares[0]).limit_denominator(10)
        elif not figures and not said.has(said.language.words["count"]):
            return None
        if abs(amount) >= LARGEST:
            return said.refuse("too_large")
        names = [said.say.word("units", unit) for unit in (source, wanted)]
        if (result := self._convert(float(amount), source, wanted)) is None:
            return said.refuse("unlike", source=names[0], wanted=names[1])
        own = said.written(range(*next(span for span in spans if span[2] == source)[:2]))
        question = f"{said.say.number(float(amount), 10)} {own}"
        return Errand(say_result(said, question, Fraction(result), names[1]))

    def _convert(self, amount: float, source: str, wanted: str) -> float | None:
        measures = _MEASURES | (
            _IMPERIAL if self.hass.config.country in _IMPERIAL_COUNTRIES else {}
        )
        (factor, source), (divisor, wanted) = (measures.get(u, (1, u)) for u in (source, wanted))
        for converter in _CONVERTERS:
            if {source, wanted} <= converter.VALID_UNITS:
                return converter.convert(amount * factor, source, wanted) / divisor
        return None
