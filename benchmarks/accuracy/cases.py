"""Reads folders of cases: a home in `_fixtures.yaml`, and sentences in the other YAML files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from devkit.home import DEFAULT_HOME

type Changes = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True)
class Case:
    """One conversation, and what must be true after it."""

    file: Path
    turns: tuple[str, ...]
    setup: Changes
    expect_changes: Changes
    ignore_changes: Mapping[str, Iterable[str]]
    expect_response: tuple[str, ...]
    context_device: str | None
    context_now: datetime | None


def load_cases(folders: Iterable[Path]) -> dict[Path, list[Case]]:
    """Return the cases in and below some folders, by the file of their home."""
    homes: dict[Path, list[Case]] = {}
    for folder in folders:
        files = [folder] if folder.is_file() else sorted(folder.rglob("[!_]*.y*ml"))
        cases = [case for file in files for case in _read(file)]
        if not cases:
            raise ValueError(f"{folder} holds no cases")
        for case in cases:
            fixtures = case.file.with_name("_fixtures.yaml")
            homes.setdefault(fixtures if fixtures.exists() else DEFAULT_HOME, []).append(case)
    return homes


def _read(file: Path) -> list[Case]:
    try:
        tests = yaml.safe_load(file.read_text(encoding="utf-8-sig"))["tests"]
        return [_case(file, test, said) for test in tests for said in test["sentences"]]
    except (yaml.YAMLError, KeyError, TypeError, ValueError) as err:
        raise ValueError(f"{file} is no file of cases: {err!r}") from err


def _case(file: Path, test: Mapping[str, Any], said: str | list[str]) -> Case:
    responses = test.get("expect_response", [])
    now = test.get("context_now")
    return Case(
        file=file,
        turns=tuple(map(str, said if isinstance(said, list) else [said])),
        setup=test.get("setup") or {},
        expect_changes=test.get("expect_changes") or {},
        ignore_changes=test.get("ignore_changes") or {},
        expect_response=tuple(map(str, responses if isinstance(responses, list) else [responses])),
        context_device=test.get("context_device"),
        context_now=datetime.fromisoformat(str(now)) if now else None,
    )
