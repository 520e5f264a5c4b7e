"""Spells a word."""

from ...meaning import Request
from ...plan import Unmet, answer
from ...situation import Situation
from ..table import Results, intent

_MOST_LETTERS = 60


@intent("spell")
def spell(request: Request, situation: Situation) -> Results:
    """Say a word's letters, as the recogniser has written it."""
    letters = [letter.upper() for letter in request.text if letter.isalnum()]
    if not 0 < len(letters) <= _MOST_LETTERS:
        raise Unmet("not_understood")
    yield answer(request, f"{request.text}: {', '.join(letters)}")
