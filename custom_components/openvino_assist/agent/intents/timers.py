"""Kitchen timers, on Home Assistant's timer manager, which lets the satellites show and ring."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from itertools import dropwhile

from homeassistant.components.intent import async_device_supports_timers
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.components.intent.timers import TimerInfo, TimerManager, TimerNotFoundError

from ..act import Failure, Job
from ..act.job import COMMAND, END
from ..home import Terms
from ..meaning import Request
from ..plan import Step, Unmet, answer
from ..situation import Situation
from ..wording import Wording, plain, sentence
from .table import Results, intent
from .timing import LONGEST

# The argument in which a step's request tells the next turn which timer it was about.
_TIMER = "timer"
_OPPOSITE = {"timer_extend": "timer_shorten", "timer_pause": "timer_resume"}
_OPPOSITE |= {back: forth for forth, back in _OPPOSITE.items()}


@intent("timer_start", topic="timer")
def start(request: Request, situation: Situation) -> Results:
    """Start a timer on the device that is spoken to."""
    if not async_device_supports_timers(situation.hass, situation.caller.device_id or ""):
        raise Unmet("no_timer_support")
    # The name goes into phrases that have an article of their own.
    fillers = situation.home.language.words["fillers"]
    words = dropwhile(lambda word: word.lower() in fillers, _words(request, situation).split())
    name = plain(" ".join(words)).rstrip("-") if _terms(request, situation) else ""
    yield _starting(request, name, _length(request), situation.caller.device_id, situation)


@intent("timer_extend", "timer_shorten", topic="timer")
def adjust(request: Request, situation: Situation) -> Results:
    """Add time to a timer, or take some off."""
    timers = _chosen(replace(request, length=0), running_timers(situation), situation, request)
    seconds = _length(request)
    for timer in timers:
        if request.intent == "timer_shorten" and seconds >= timer.seconds_left:
            yield answer(request, sentence(_status(timer, situation.say)))
        else:
            yield _changing(request, timer, seconds, situation)


@intent("timer_pause", "timer_resume", topic="timer")
def hold(request: Request, situation: Situation) -> Results:
    """Pause a timer, or let one go on."""
    timers = running_timers(situation)
    fitting = [timer for timer in timers if timer.is_active == (request.intent == "timer_pause")]
    is_told = _terms(request, situation) or request.length
    for timer in _chosen(request, timers if is_told else fitting or timers, situation):
        yield _changing(request, timer, 0, situation)


def cancel_timers(request: Request, situation: Situation) -> Results:
    """Cancel timers. To a person, this room's "in an hour" and "for ten minutes" are timers too."""
    timers, jobs = running_timers(situation), []
    is_told = _terms(request, situation) or request.length or request.target.excepted
    is_told = is_told or "area_id" in request.arguments
    if not is_told and (_is_all(request, situation) or not _spoken_of(timers, situation)):
        jobs = [job for job in situation.schedule.jobs.values() if _is_a_timer(job, situation)]
    if jobs and not _is_all(request, situation):
        timers = [timer for timer in timers if timer.device_id == situation.caller.device_id]
    steps = []
    for timer in _chosen(request, timers, situation) if timers or not jobs else ():
        again = _starting(request, timer.name, timer.seconds_left, timer.device_id, situation)
        run = _on(partial(_manager(situation).cancel_timer, timer.id))
        details = {"item": _label(timer, situation.say)}
        steps.append(Step("timer_cancel", request, run=run, details=details, reverse=again))
    steps += [calling_off(job, request, situation) for job in jobs]
    is_more_than_said = bool(jobs and steps[1:]) and not _is_all(request, situation)
    return [replace(step, is_grave=is_more_than_said) for step in steps]


def calling_off(job: Job, request: Request, situation: Situation) -> Step:
    """Return the step that drops a timed command. What runs for a while is ended now."""
    if not situation.rights.may_control(job.moved(situation.hass)):
        raise Unmet("not_allowed")
    run = partial(_call_off, job, situation)
    return Step("timer_call_off", request, run=run, details={"item": plain(job.text)})


def running_timers(situation: Situation) -> list[TimerInfo]:
    """Return the home's timers, the oldest first."""
    timers = _manager(situation).timers.values() if TIMER_DATA in situation.hass.data else ()
    return [timer for timer in timers if not timer.conversation_command]


def timers_named(request: Request, situation: Situation) -> list[TimerInfo]:
    """Return the timers whose names fit a request's words best."""
    return _named(_terms(request, situation), running_timers(situation), situation)


def tell_of_timers(request: Request, situation: Situation) -> list[Step]:
    """Return how long is left on the timers that are meant, or else on all."""
    timers, say = running_timers(situation), situation.say
    found = _described(request, timers, situation)
    was_singled_out = any(_TIMER in before.arguments for before in situation.memory.requests)
    is_it = any("pronouns" in phrase.flags for phrase in request.target.things)
    if found == timers and (is_it or (was_singled_out and request.kind != "timer")):
        found = _spoken_of(timers, situation) or timers
    if not timers:
        return [answer(request, say("no_timers"))]
    # "The rice" may be on a timer that has no name.
    if not (found := found or [timer for timer in timers if not (timer.name or request.length)]):
        raise Unmet("no_such_timer")
    reply = " ".join(sentence(_status(timer, say)) for timer in found)
    return [answer(replace(request, arguments={} if found[1:] else {_TIMER: found[0].id}), reply)]


def _manager(situation: Situation) -> TimerManager:
    manager: TimerManager = situation.hass.data[TIMER_DATA]
    return manager


def _words(request: Request, situation: Situation) -> str:
    """Return the words for a timer. In a compound such as "Teetimer", only its first part."""
    endings = "|".join(situation.say("timer_words").split())
    return re.sub(rf"(?i)(?<=\w{{2}})-?({endings})\b", "", request.text or request.target.words)


def _terms(request: Request, situation: Situation) -> Terms:
    """Return the words that tell a timer from others."""
    home = situation.home
    vague = home.terms(situation.say("timer_words")) | home.listed("pronouns") | home.listed("all")
    return home.terms(_words(request, situation)) - vague


def _is_all(request: Request, situation: Situation) -> bool:
    said = situation.home.terms(_words(request, situation))
    is_said = said & situation.home.listed("all") and not _terms(request, situation)
    return request.form == "all" or request.target.is_all or bool(is_said)


def _length(request: Request) -> int:
    seconds = request.length or (request.when.seconds if request.when else 0)
    if seconds <= 0:
        raise Unmet("no_length", asks="length")
    if seconds > LONGEST.total_seconds():
        raise Unmet("too_lengthy", count=LONGEST.days)
    return seconds


def _set_for(timer: TimerInfo) -> int:
    hours, minutes = timer.start_hours or 0, timer.start_minutes or 0
    return (hours * 60 + minutes) * 60 + (timer.start_seconds or 0)


def _named(said: Terms, timers: list[TimerInfo], situation: Situation) -> list[TimerInfo]:
    names = [situation.home.terms(timer.name or "") for timer in timers]
    scores = [(len(said & name), name <= said) for name in names]
    return [t for t, score in zip(timers, scores, strict=True) if score == max(scores) and score[0]]


def _described(request: Request, timers: list[TimerInfo], situation: Situation) -> list[TimerInfo]:
    """Return the timers that have the name, the length and the place in the row that were said."""
    home, said, ordinal = situation.home, _terms(request, situation), request.ordinal
    if "length" in request.unreadable and request.intent not in _OPPOSITE:
        return []
    timers = [timer for timer in timers if request.length in (0, _set_for(timer))]
    timers = [t for t in timers if request.arguments.get("set_for", 0) in (0, _set_for(t))]
    timers = [t for t in timers if request.arguments.get("area_id") in (None, t.area_id)]
    for phrase in request.target.excepted:
        if not (spared := _named(home.terms(phrase.words), timers, situation)):
            return []
        timers = [timer for timer in timers if timer not in spared]
    # The answer to "which one?" has its length as words.
    by_length = [t for t in timers if home.terms(situation.say.length(_set_for(t))) <= said]
    if found := _named(said, timers, situation) or by_length:
        return found[ordinal - (ordinal > 0) :][:1] if ordinal and found[1:] else found
    if ordinal:
        return timers[ordinal - (ordinal > 0) :][:1]
    return [] if said else timers


def _spoken_of(timers: list[TimerInfo], situation: Situation) -> list[TimerInfo]:
    """Return the timer that the last turn was about."""
    last = situation.memory.requests[-1:]
    if last and last[0].intent == "timer_start" and not situation.memory.question:
        return [timer for timer in timers if timer.device_id == situation.caller.device_id][-1:]
    return [timer for timer in timers for r in last if r.arguments.get(_TIMER) == timer.id]


def _chosen(
    request: Request, timers: list[TimerInfo], situation: Situation, whole: Request | None = None
) -> list[TimerInfo]:
    """Return the timer that is meant, or all if that was said, or raise Unmet."""
    say = situation.say
    if not (found := _described(request, timers, situation)):
        raise Unmet("no_such_timer" if timers else "no_timers")
    if _is_all(request, situation) or request.target.excepted:
        return found
    own = [timer for timer in found if timer.device_id == situation.caller.device_id]
    if len(found := _spoken_of(found, situation) or own or found) == 1:
        return found
    labels = [_label(timer, say) for timer in found]
    if len(set(labels)) < len(labels):
        raise Unmet("which_timer", asks="text", request=whole, count=len(labels))
    raise Unmet("which", asks="text", request=whole, names=say.joined(labels, "or"))


def _label(timer: TimerInfo, say: Wording) -> str:
    return _called(timer.name, _set_for(timer), say)


def _called(name: str | None, seconds: int, say: Wording) -> str:
    return say("named_timer" if name else "timer", name=plain(name), length=say.length(seconds))


def _status(timer: TimerInfo, say: Wording) -> str:
    key = "time_left" if timer.is_active else "timer_is_paused"
    return say(key, names=_label(timer, say), length=say.length(timer.seconds_left))


def _starting(
    request: Request, name: str | None, seconds: int, device_id: str | None, situation: Situation
) -> Step:
    manager, say, started = _manager(situation), situation.say, list[str]()
    parts = (seconds // 3600 or None, seconds // 60 % 60 or None, seconds % 60 or None)
    language = situation.caller.language
    return Step(
        "timer_start_named" if name else "timer_start",
        request,
        run=_on(
            lambda: started.append(manager.start_timer(device_id, *parts, language, name or None))
        ),
        details={"name": plain(name), "length": say.length(seconds)},
        reverse=Step(
            "timer_cancel",
            request,
            run=_on(lambda: manager.cancel_timer(started[-1])),
            details={"item": _called(name, seconds, say)},
        ),
    )


def _changing(request: Request, timer: TimerInfo, seconds: int, situation: Situation) -> Step:
    manager, say = _manager(situation), situation.say
    calls = {
        "timer_extend": partial(manager.add_time, timer.id, seconds),
        "timer_shorten": partial(manager.remove_time, timer.id, seconds),
        "timer_pause": partial(manager.pause_timer, timer.id),
        "timer_resume": partial(manager.unpause_timer, timer.id),
    }
    effect, pinned = request.intent, replace(request, arguments={_TIMER: timer.id})
    details = {"item": _label(timer, say), "length": say.length(seconds)}
    back = Step(_OPPOSITE[effect], pinned, run=_on(calls[_OPPOSITE[effect]]), details=details)
    is_so = not seconds and timer.is_active == (effect == "timer_resume")
    run = _on(calls[effect])
    return Step(effect, pinned, run=run, details=details, reverse=back, is_so_already=is_so)


def _on(call: Callable[[], None]) -> Callable[[], Awaitable[str]]:
    """Return a call to the manager as a step's `run`. The timer may have ended meanwhile."""

    async def run() -> str:
        try:
            call()
        except TimerNotFoundError:
            raise Failure("no_such_timer") from None
        return ""

    return run


def _is_a_timer(job: Job, situation: Situation) -> bool:
    hass, rights = situation.hass, situation.rights
    is_timed = job.kind == END or (job.kind == COMMAND and not job.rule)
    is_theirs = rights.owns(job.caller.user_id) and rights.may_control(job.moved(hass))
    return is_timed and is_theirs and job.caller.room(hass) == situation.caller.room(hass)


async def _call_off(job: Job, situation: Situation) -> str:
    if not await situation.schedule.async_call_off(lambda other: other.id == job.id):
        raise Failure("too_late")
    return ""
