"""Compares what a case left behind with what it expects."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.core import HomeAssistant

from benchmarks.home import SimulatedHome

from .cases import Case

type Snapshot = dict[str, dict[str, Any]]

_OPEN = ("open", "opening", "unlocked", "unlocking")


class BadCase(ValueError):
    """A case doesn't fit its home. It counts as failed, and the run goes on."""


def snapshot(hass: HomeAssistant, home: SimulatedHome) -> Snapshot:
    """Return the state and attributes of every entity. When a scene last ran is neither."""
    return {
        state.entity_id: {"state": state.state, **state.attributes}
        for state in hass.states.async_all()
        if state.entity_id in home.entities and state.domain != "scene"
    }


def prepare(home: SimulatedHome, *changes: Mapping[str, Mapping[str, Any]]) -> None:
    """Put the home into its fixture's state, with changes on top."""
    home.reset()
    for change in changes:
        for entity_id, values in change.items():
            if entity_id not in home.entities:
                raise BadCase(f"the case names {entity_id}, which its home lacks")
            home.entities[entity_id].load(values or {})


def expected(hass: HomeAssistant, home: SimulatedHome, case: Case) -> Snapshot:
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
    prepare(home, case.setup, settable)
    result = snapshot(hass, home)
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
