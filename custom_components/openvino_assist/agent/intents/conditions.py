"""Tests the conditions of a request, as the home is now."""

from collections.abc import Sequence

from ..home import Entities
from ..meaning import Request
from ..plan import Unmet
from ..situation import Situation


def subjects_if_met(conditions: Sequence[Request], situation: Situation) -> Entities:
    """Return what some conditions are about, or raise Unmet unless they hold."""
    raise Unmet("cannot_tell")
