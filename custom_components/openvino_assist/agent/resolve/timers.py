"""Works out the intent for a wish about a timer."""

from ..action import Action
from ..language.amounts import time_parts
from ..plan import Problem, Step
from ..proposal import Wish

TIMER_VERBS = {
    "timer": "HassStartTimer",
    "extend_timer": "HassIncreaseTimer",
    "shorten_timer": "HassDecreaseTimer",
    "cancel_timer": "HassCancelTimer",
    "cancel_timers": "HassCancelAllTimers",
    "pause_timer": "HassPauseTimer",
    "resume_timer": "HassUnpauseTimer",
    "check_timer": "HassTimerStatus",
}
_NEED_A_LENGTH = ("timer", "extend_timer", "shorten_timer")


def timer_step(wish: Wish) -> Step | Problem:
    """Return the step. A duration is the timer's length, or else says which timer is meant."""
    if wish.verb in _NEED_A_LENGTH and not wish.duration:
        return Problem("no_duration", wish)
    prefix = "" if wish.verb in _NEED_A_LENGTH else "start_"
    slots = {f"{prefix}{unit}": count for unit, count in time_parts(wish.duration).items()}
    data = slots | ({"name": wish.text} if wish.text else {}) | dict(wish.arguments)
    effect = {"timer": "timer", "check_timer": "check"}.get(wish.verb, "change_timer")
    reverse = Wish("cancel_timer", text=wish.text, duration=wish.duration)
    action = Action("intent", TIMER_VERBS[wish.verb], data)
    return Step(effect, action, wish, reverse=reverse if wish.verb == "timer" else None)
