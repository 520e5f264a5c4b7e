"""The table of intents, slots, traits and contexts, as `intents.yaml` gives it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

ROOT = Path(__file__).parent


@dataclass(frozen=True)
class Table:
    """All that the parser can say. Each trait's values, and the contexts, begin with ""."""

    version: int
    slots: tuple[str, ...]
    traits: dict[str, tuple[str, ...]]
    contexts: tuple[str, ...]
    intents: dict[str, tuple[str, ...]]


@cache
def table() -> Table:
    """Return the table, with `drop` among the slots of each intent."""
    data = yaml.safe_load((ROOT / "intents.yaml").read_text(encoding="utf-8"))
    return Table(
        version=data["version"],
        slots=tuple(data["slots"]),
        traits={name: ("", *values) for name, values in data["traits"].items()},
        contexts=(
            "",
            *(f"{how}:{what}" for how, all_ in data["contexts"].items() for what in all_),
        ),
        intents={name: (*row["slots"], "drop") for name, row in data["intents"].items()},
    )
