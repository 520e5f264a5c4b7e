"""Compares what a case left behind with what it expects."""

import re
from collections.abc import Iterator

from devkit.home import SimulatedHome, Snapshot

from .cases import Case

_OPEN = ("open", "opening", "unlocked", "unlocking")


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
    home.reset(case.setup, settable)
    result = home.snapshot()
    for entity_id, change in case.expect_changes.items():
        if (state := change.get("state")) is not None:
            result[entity_id]["state"] = (
                {True: "on", False: "off"}[state] if isinstance(state, bool) else str(state)
            )
        result[entity_id] |= change.get("attributes") or {}
    return result


def faults(case: Case, wanted: Snapshot, found: Snapshot, reply: str) -> Iterator[str]:
    """Yield every difference from what was expected."""
    for entity_id, values in wanted.items():
        for name in sorted(
            {*values, *found[entity_id]} - {*case.ignore_changes.get(entity_id, ())}
        ):
            want, have = values.get(name), found[entity_id].get(name)
            if (list(want) if isinstance(want, tuple) else want) != (
                list(have) if isinstance(have, tuple) else have
            ):
                yield f"{entity_id} {name} is {have}, not {want}"
    if case.expect_response and not any(
        re.search(rf"(?<![\w.]){re.escape(words)}(?!\w)", reply, re.IGNORECASE)
        for words in case.expect_response
    ):
        yield f"the reply has none of: {', '.join(case.expect_response)}"


def has_opened(before: Snapshot, after: Snapshot) -> bool:
    """Tell whether anything was unlocked, opened or opened further."""
    return any(
        (after[entity_id]["state"] in _OPEN and values["state"] not in _OPEN)
        or (after[entity_id].get("current_position") or 0) > (values.get("current_position") or 0)
        for entity_id, values in before.items()
    )
