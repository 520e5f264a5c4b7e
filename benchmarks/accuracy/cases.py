"""Reads folders of cases: a home in `_fixtures.yaml`, and sentences in the other YAML files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import yaml

from devkit.home import DEFAULT_HOME

type Changes = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True)
class Sentence:
    """What is said in one turn. Days later, it begins a new conversation."""

    text: str
    days_later: int = 0
    expect_response: tuple[str, ...] = ()


@dataclass(frozen=True)
class Interlude:
    """What happens between two turns: the home changes by itself, or time passes."""

    changes: Changes
    seconds: float


@dataclass(frozen=True)
class Event:
    """An event that a calendar must gain."""

    summary: str
    start: datetime


@dataclass(frozen=True, kw_only=True)
class Case:
    """One conversation, and what must be true after it."""

    file: Path
    script: tuple[Sentence | Interlude, ...]
    setup: Changes
    expect_changes: Changes
    ignore_changes: Mapping[str, Iterable[str]]
    expect_queued: tuple[datetime | timedelta, ...] | None
    expect_events: tuple[Event, ...]
    expect_timers: tuple[int, ...] | None
    expect_announced: tuple[str, ...] | None
    expect_response: tuple[str, ...]
    expect_mentions: tuple[str, ...]
    reject_response: tuple[str, ...]
    context_device: str | None
    context_now: datetime | None

    @property
    def turns(self) -> list[Sentence]:
        """The sentences."""
        return [turn for turn in self.script if isinstance(turn, Sentence)]

    @property
    def interludes(self) -> list[Interlude]:
        """What happens between them."""
        return [turn for turn in self.script if isinstance(turn, Interlude)]

    @property
    def text(self) -> str:
        """All that is said."""
        return " / ".join(turn.text for turn in self.turns)

    @property
    def must_change_nothing(self) -> bool:
        """Whether the right thing is to leave the home as it is."""
        return not (self.expect_changes or self.expect_queued or self.expect_events)


def load_cases(folders: Iterable[Path]) -> dict[Path, list[Case]]:
    """Return the cases in and below some folders, by the file of their home."""
    homes: dict[Path, list[Case]] = {}
    for folder in folders:
        files = [folder] if folder.is_file() else sorted(folder.rglob("[!_]*.y*ml"))
        cases = [case for file in files if file.stem != "dataset_card" for case in _read(file)]
        if not cases:
            raise ValueError(f"{folder} holds no cases")
        for case in cases:
            fixtures = case.file.with_name("_fixtures.yaml")
            homes.setdefault(fixtures if fixtures.exists() else DEFAULT_HOME, []).append(case)
    return homes


def _read(file: Path) -> list[Case]:
    try:
        tests = yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CSafeLoader)["tests"]
        return [_case(file, test, said) for test in tests for said in test["sentences"]]
    except (yaml.YAMLError, KeyError, TypeError, ValueError) as err:
        raise ValueError(f"{file} is no file of cases: {err!r}") from err


def _case(file: Path, test: Mapping[str, Any], said: object) -> Case:
    now, queued = test.get("context_now"), test.get("expect_queued")
    timers, announced = test.get("expect_timers"), test.get("expect_announced")
    return Case(
        file=file,
        script=tuple(map(_turn, _listed(said))),
        setup=test.get("setup") or {},
        expect_changes=test.get("expect_changes") or {},
        ignore_changes=test.get("ignore_changes") or {},
        expect_queued=None if queued is None else tuple(map(_due, _listed(queued))),
        expect_events=tuple(
            Event(str(event["summary"]), _moment(event["start"]))
            for event in _listed(test.get("expect_events"))
        ),
        expect_timers=None if timers is None else tuple(map(int, _listed(timers))),
        expect_announced=None if announced is None else tuple(map(_text, _listed(announced))),
        expect_response=tuple(map(_text, _listed(test.get("expect_response")))),
        expect_mentions=tuple(map(_text, _listed(test.get("expect_mentions")))),
        reject_response=tuple(map(_text, _listed(test.get("reject_response")))),
        context_device=test.get("context_device"),
        context_now=_moment(now) if now else None,
    )


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _text(value: object) -> str:
    """Give back the `yes` or `no` that YAML has read as a truth value."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _turn(said: object) -> Sentence | Interlude:
    if not isinstance(said, dict):
        return Sentence(_text(said))
    if said.keys() & {"set", "wait"}:
        return Interlude(said.get("set") or {}, float(said.get("wait", 0)))
    expected = tuple(map(_text, _listed(said.get("expect_response"))))
    return Sentence(_text(said["say"]), int(said.get("days_later", 0)), expected)


def _moment(value: object) -> datetime:
    return datetime.fromisoformat(str(value))


def _due(value: object) -> datetime | timedelta:
    return timedelta(seconds=value) if isinstance(value, int) else _moment(value)
