"""Says a result without losing a digit, or else says that it is rounded."""

import math
from fractions import Fraction

from ...wording import Wording

LARGEST = 10**15
_MOST_PLACES = 6


def equation(question: str, result: Fraction, say: Wording, unit: str = "") -> str:
    """Return a question with its result."""
    is_exact = (result * 10**_MOST_PLACES).denominator == 1 and not unit
    places = _MOST_PLACES if is_exact else max(2, 2 - math.floor(math.log10(abs(result) or 1)))
    noise = 1e-9 if unit else 1e-15  # The converters work in floating point.
    is_rounded = not math.isclose(round(float(result), places), result, rel_tol=noise)
    figure = say.measure(float(result), unit, places)
    return say("about" if is_rounded else "equals", question=question, result=figure)
