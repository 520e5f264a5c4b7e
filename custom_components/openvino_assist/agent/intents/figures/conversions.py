"""Conversions between units."""

from fractions import Fraction

from homeassistant.util import unit_conversion as units

from ...meaning import Request
from ...plan import Unmet, answer
from ...situation import Situation
from ...wording import Wording
from ..table import Results, intent
from .results import LARGEST, equation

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


@intent("convert", tool="Converts between units", slots="value unit into", is_read_only=True)
def convert(request: Request, situation: Situation) -> Results:
    """Convert an amount with Home Assistant's own converters."""
    say, amounts = situation.say, [value.figure for value in request.values] or [Fraction(1)]
    if not (request.unit and request.into) or amounts[1:] or (amount := amounts[0]) is None:
        raise Unmet("cannot_tell")
    if abs(amount) >= LARGEST:
        raise Unmet("too_large")
    is_imperial = situation.hass.config.country in _IMPERIAL_COUNTRIES
    measures = _MEASURES | (_IMPERIAL if is_imperial else {})
    factor, source = measures.get(request.unit, (1, request.unit))
    divisor, wanted = measures.get(request.into, (1, request.into))
    for converter in _CONVERTERS:
        if {source, wanted} <= converter.VALID_UNITS:
            result = converter.convert(float(amount) * factor, source, wanted) / divisor
            question = say.measure(float(amount), _unit(request.unit, amount, say), 10)
            unit = _unit(request.into, result, say)
            return [answer(request, equation(question, Fraction(result), say, unit))]
    raise Unmet("unlike")


def _unit(symbol: str, amount: Fraction | float, say: Wording) -> str:
    return say.filled(say.word("units", symbol), {"count": int(amount) if amount % 1 == 0 else 0})
