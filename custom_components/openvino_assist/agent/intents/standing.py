"""Standing wishes: what is to happen when, or whenever, something in the home changes."""

from ..meaning import Request
from ..plan import Unmet
from ..situation import Situation
from .table import Intent, Results


def standing(request: Request, row: Intent, situation: Situation) -> Results:
    """Return a request's steps, waiting for its triggers."""
    raise Unmet("cannot_do")
