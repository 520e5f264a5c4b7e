"""The table of intents, slots, traits and contexts, as `intents.yaml` gives it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

ROOT = Path(__file__).parent

# What the agent says of words that spell a name of the home.
MARKS = (
    *("", "place", "person", "light", "switch", "fan", "cover", "valve", "lock", "climate"),
    *("humidifier", "media_player", "vacuum", "lawn_mower", "scene", "todo", "calendar", "sensor"),
    *("alarm_control_panel", "other"),
)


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
