"""What moves nothing. Only small talk and knowledge are left to the language model."""

from ..meaning import Request
from ..plan import TALK, Step, Unmet, answer
from ..situation import Situation
from .table import Results, intent

_REPLIES = {"dont": "declined", "overheard": "okay", "remark": "declined", "thanks": "welcome"}


@intent("chat", "knowledge", topic="talk")
def talk(request: Request, situation: Situation) -> Results:
    """Let the model answer."""
    yield Step(TALK, request)


@intent(*_REPLIES, topic="talk")
def acknowledge(request: Request, situation: Situation) -> Results:
    """Say a word, and no more. Where devices were spoken of, "okay" would pass for a deed."""
    is_of_devices = (
        request.intent == "overheard" and request.target.terms & situation.home.kind_terms
    )
    yield answer(request, situation.say("declined" if is_of_devices else _REPLIES[request.intent]))


@intent("live", "medical", "outside", topic="talk")
def decline(request: Request, situation: Situation) -> Results:
    """Say what can't be known or done here."""
    raise Unmet(request.intent)


@intent("too_long")
def too_long(request: Request, situation: Situation) -> Results:
    """Say how long a sentence may be."""
    raise Unmet("too_long", count=request.length)


@intent("say_again", topic="talk")
def say_again(request: Request, situation: Situation) -> Results:
    """Repeat the last reply."""
    yield answer(request, situation.memory.reply or situation.say("nothing_said"))
