"""Example turns. They name no real device, so every home shares them in the cache."""

from .clauses import Call
from .model import Message, calls_message, result_message, user_message, words_message
from .verbs import VERBS


def _call(verb: str, *values: object) -> Call:
    names = (name.rstrip("?") for name in VERBS[verb].signature.split())
    return Call(verb, dict(zip(names, values, strict=False)))


def _acting(said: str, *calls: Call) -> list[Message]:
    return [user_message(said), calls_message(calls)]


def _asking(said: str, target: str, found: str, reply: str) -> list[Message]:
    call = _call("check", target)
    return [*_acting(said, call), result_message(call, f"{found}\n{said}"), words_message(reply)]


EXAMPLES: list[Message] = [
    *_acting("Switch on the den lamp", _call("turn_on", "den lamp")),
    *_acting(
        "kettle off and unlock the side door",
        _call("turn_off", "kettle"),
        _call("unlock", "side door"),
    ),
    *_acting("Dim all the loft lights to 30%", _call("set", "all the loft lights", 30)),
    *_acting("Is the side gate closed?", _call("check", "side gate")),
    *_acting("[Den] a bit louder", _call("turn_up", "volume")),
    user_message("Who wrote Hamlet?"),
    words_message("William Shakespeare."),
    *_acting(
        "Put rice and tea on my errands list",
        _call("add", "rice", "errands"),
        _call("add", "tea", "errands"),
    ),
    *_asking(
        "When do I see the vet?",
        "calendar",
        "Events this week in Diary:\n- Yoga: today at 18:00\n- Vet at Elm Street: Friday at 09:30",
        "You see the vet on Friday at 09:30, at Elm Street.",
    ),
    *_acting("egg timer, 4 minutes", _call("set_timer", "4 minutes", "egg")),
    *_acting(
        "Open the loft shutters in an hour", _call("wait", "1 hour"), _call("open", "loft shutters")
    ),
    user_message("That lamp was a good buy"),
    words_message("Glad to hear it!"),
    *_acting("[Loft] It's gloomy in here", _call("turn_on", "lights")),
]
