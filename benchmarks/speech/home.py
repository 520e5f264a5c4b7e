"""The hints that the integration sends for a home that has the recordings' devices."""

import re
from collections.abc import Iterable
from pathlib import Path

from homeassistant.util import slugify

from custom_components.openvino_assist.utterance.vocabulary import async_recognition_prompt
from devkit.core import running_core
from devkit.home import async_add_home, load_inventory
from devkit.home.inventory import Inventory, is_satellite

# A transcript's names are its capitalised words, other than a lone first one.
_NAME = re.compile(r"(?<= )[A-Z]\w+(?: [A-Z]\w*)*|^[A-Z]\w+(?: [A-Z]\w*)+")


async def prompt_for(transcripts: Iterable[str], folder: Path | None, language: str) -> str:
    """Return the prompt for the folder's `_fixtures.yaml`, or else for the usual home."""
    if folder and (fixtures := folder / "_fixtures.yaml").exists():
        inventory = load_inventory(fixtures)
    else:
        inventory = _with_names(load_inventory(), transcripts)
    async with running_core() as hass:
        await async_add_home(hass, inventory)
        return await async_recognition_prompt(hass, language)


def _with_names(home: Inventory, transcripts: Iterable[str]) -> Inventory:
    """Swap devices that nobody names for those that the home lacks, spread through its list."""
    named = {name for transcript in transcripts for name in _NAME.findall(transcript)}
    missing = sorted(named - {item["name"] for section in home.values() for item in section})
    entities = list(home["entities"])
    spare = [n for n, e in enumerate(entities) if e["name"] not in named and not is_satellite(e)]
    for number, name in enumerate(missing):
        entity = {"name": name, "id": f"switch.{slugify(name)}", "state": "off"}
        if len(missing) <= len(spare):
            entities[spare[number * len(spare) // len(missing)]] = entity
        else:
            entities.append(entity)
    return home | {"entities": entities}
