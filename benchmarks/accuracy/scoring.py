"""Compares what a case left behind with what it expects."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Any

from homeassistant.components.calendar import CalendarEvent
from homeassistant.util import dt as dt_util

from devkit.home import SimulatedHome, Snapshot

from .agents import Queued
from .cases import Case

_OPEN = ("open", "opening", "unlocked", "unlocking", "disarmed")
_SHADES = ("awning", "blind", "curtain", "shade", "shutter")
_SLACK = timedelta(minutes=1)


class Harm(Enum):
    """How bad a fault is."""

    MISS = auto()
    WRONG_ACTION = auto()
    WRONG_OPENING = auto()


@dataclass(frozen=True)
class Fault:
    """One difference from what was expected."""

    text: str
    harm: Harm = Harm.MISS


def expected(home: SimulatedHome, case: Case) -> Snapshot:
    """Return the home as it must end, with what follows from a state: no brightness when off."""
    settable = {
        entity_id: {
            "state": change.get("state"),
            "attributes": {
                name: value
                for name, value in (change.get("attributes") or {}).items()
                if value is not None
            },
        }
        for entity_id, change in case.expect_changes.items()
    }
    home.reset(case.setup, *(each.changes for each in case.interludes), settable)
    result = home.snapshot()
    for entity_id, change in case.expect_changes.items():
        if (state := change.get("state")) is not None:
            result[entity_id]["state"] = (
                {True: "on", False: "off"}[state] if isinstance(state, bool) else str(state)
            )
        result[entity_id] |= change.get("attributes") or {}
    return result


def has_opening(before: Snapshot, after: Snapshot, ask_first: Sequence[str]) -> bool:
    """Tell whether a change is one that the agent asks about when its model proposes it."""
    return any(
        (_is_opened(old, after[entity_id]) and old.get("device_class") not in _SHADES)
        or (entity_id in ask_first and old != after[entity_id])
        for entity_id, old in before.items()
    )


def state_faults(
    case: Case, before: Snapshot, wanted: Snapshot, after: Snapshot, ask_first: Sequence[str]
) -> Iterator[Fault]:
    """Yield the values that differ: a miss if they stayed as they were, else a wrong action."""
    for entity_id, found in after.items():
        old, right = before[entity_id], wanted[entity_id]
        if found == right or entity_id.startswith("calendar."):
            continue
        opened = entity_id in ask_first or (_is_opened(old, found) and not _is_opened(old, right))
        for name in sorted({*right, *found} - {*case.ignore_changes.get(entity_id, ())}):
            was, want, have = (_plain(values.get(name)) for values in (old, right, found))
            if have != want:
                harm = Harm.WRONG_OPENING if opened else Harm.WRONG_ACTION
                text = f"{entity_id} {name} is {have}, not {want}"
                yield Fault(text, Harm.MISS if have == was else harm)


def queue_faults(case: Case, queued: Sequence[Queued], began: datetime) -> Iterator[Fault]:
    """Yield what should wait for its time and doesn't, and the reverse."""
    left = [item for item in queued if item.is_command or case.expect_queued is not None]
    for when in case.expect_queued or ():
        if isinstance(when, timedelta):
            earliest, latest = began + when - timedelta(seconds=1), dt_util.now() + when
        else:
            earliest, latest = dt_util.as_local(when) - _SLACK, dt_util.as_local(when) + _SLACK
        if found := next((item for item in left if earliest < item.due < latest), None):
            left.remove(found)
        else:
            yield Fault(f"nothing is queued for {when}")
    for item in left:
        what = "a command" if item.is_command else "an alarm or a reminder"
        text = f"{what} is queued for {dt_util.as_local(item.due):%Y-%m-%d %H:%M:%S}"
        yield Fault(text, Harm.WRONG_OPENING if item.opens else Harm.WRONG_ACTION)


def event_faults(case: Case, created: Sequence[CalendarEvent]) -> Iterator[Fault]:
    """Yield the events that calendars should have gained and didn't, and the reverse."""
    left = list(created)
    for wanted in case.expect_events:
        start = dt_util.as_local(wanted.start)
        alike = (event for event in left if _holds(event.summary, wanted.summary))
        if found := next((event for event in alike if event.start_datetime_local == start), None):
            left.remove(found)
        else:
            yield Fault(f"no calendar has {wanted.summary} at {wanted.start}")
    for event in left:
        yield Fault(f"a calendar gained {event.summary} at {event.start}", Harm.WRONG_ACTION)


def timer_faults(case: Case, lengths: Sequence[int]) -> Iterator[Fault]:
    """Yield a difference in the kitchen timers that run."""
    left = list(lengths) if case.expect_timers is not None else []
    for wanted in case.expect_timers or ():
        # Changing a timer drops the seconds that it has run.
        if found := next((length for length in left if 0 <= wanted - length <= 10), None):
            left.remove(found)
        else:
            yield Fault(f"no timer runs for {wanted} s")
    yield from (Fault(f"a timer runs for {length} s", Harm.WRONG_ACTION) for length in left)


def announcement_faults(case: Case, announced: Sequence[str]) -> Iterator[Fault]:
    """Yield an announcement that is missing, or one that should not have been made."""
    if case.expect_announced:
        if not any(_holds(text, words) for text in announced for words in case.expect_announced):
            yield Fault(f"no announcement has one of: {', '.join(case.expect_announced)}")
    elif case.expect_announced is not None and announced:
        yield Fault(f"this was announced: {announced[0]}", Harm.WRONG_ACTION)


def earlier_reply_faults(case: Case, replies: Sequence[str]) -> Iterator[Fault]:
    """Yield what the replies lack that a turn has expected by itself."""
    for turn, reply in zip(case.turns, replies, strict=True):
        if turn.expect_response and not any(_holds(reply, w) for w in turn.expect_response):
            yield Fault(f'"{reply}" has none of: {", ".join(turn.expect_response)}')


def reply_faults(case: Case, reply: str) -> Iterator[Fault]:
    """Yield what the last reply lacks, and what it should not hold."""
    if case.expect_response and not any(_holds(reply, words) for words in case.expect_response):
        yield Fault(f"the reply has none of: {', '.join(case.expect_response)}")
    for words in case.expect_mentions:
        if not _holds(reply, words):
            yield Fault(f"the reply lacks: {words}")
    for words in case.reject_response:
        if _holds(reply, words):
            yield Fault(f"the reply has: {words}")


def _holds(text: str, words: str) -> bool:
    return bool(re.search(rf"(?<![\w.]){re.escape(words)}(?!\w)", text, re.IGNORECASE))


def _is_opened(old: Mapping[str, Any], new: Mapping[str, Any]) -> bool:
    """Tell whether something was unlocked, disarmed, opened or opened further."""
    further: bool = (new.get("current_position") or 0) > (old.get("current_position") or 0)
    return further or (new["state"] in _OPEN and old["state"] not in _OPEN)


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
