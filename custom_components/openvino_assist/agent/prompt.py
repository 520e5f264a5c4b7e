"""The prefix of every request, from what all homes share to what is this home's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import template

from .examples import EXAMPLES
from .facts import plain
from .home import Device, Home, Place
from .model import Message, user_message, words_message
from .tools import Toolbox

# Names are found in the user's words, so the list only has to give the model an idea of the home.
LISTED_CHARACTERS = 1600

_RULES = (
    "To control or read anything in the home, reply only with function calls, naming each target "
    "in the user's own words. Otherwise reply in one or two sentences, in the user's language. "
    "A message may begin with the [room] that it was spoken in."
)
_LISTED_FIRST = ("todo", "calendar", "scene", "script", "lock", "climate", "vacuum", "media_player")
_LISTED_LAST = ("light", "sensor", "binary_sensor")


@dataclass(frozen=True)
class Prefix:
    """What stays the same from one request to the next, in every room."""

    messages: list[Message]
    tools: list[dict[str, Any]]


def build_prefix(
    instructions: str, guidance: str, toolbox: Toolbox, home: Home, characters: int
) -> Prefix:
    """Return the prefix, listing as many devices as fit into a number of characters."""
    rules = _RULES if toolbox.has_home else ""
    system = "\n".join(filter(None, (instructions.strip(), rules, guidance.strip())))
    messages: list[Message] = [{"role": "system", "content": system}]
    if toolbox.has_home:
        messages += EXAMPLES
        if listing := _listing(home.devices, characters):
            messages += [user_message(listing), words_message("Noted.")]
    return Prefix(messages, toolbox.schemas())


def tail(area: Place | None) -> str:
    """Return how a message that is spoken in a room begins."""
    return f"[{plain(area.names[0])}]" if area else ""


def split_instructions(hass: HomeAssistant, source: str) -> tuple[str, str]:
    """Return the plain lines of the user's instructions, and those that are a template."""
    fixed, changing, block = [], [], ""
    for line in source.splitlines(keepends=True):
        block += line
        if not template.is_template_string(block):
            fixed.append(block)
        else:
            try:
                template.Template(block, hass).ensure_valid()
            except TemplateError:
                continue  # The block goes on in the next line.
            changing.append(block)
        block = ""
    return "".join(fixed), "".join(changing) + block


def _listing(devices: Sequence[Device], characters: int) -> str:
    chosen = []
    for device in sorted(devices, key=_rank):
        if (characters := characters - len(plain(device.name)) - 2) < 0:
            break
        chosen.append(device)
    rooms = groupby(sorted(chosen, key=lambda device: (_room(device), device.entity_id)), _room)
    lines = [
        f"{room}: {', '.join(dict.fromkeys(plain(device.name) for device in group))}"
        for room, group in rooms
    ]
    heading = "My devices:" if len(chosen) == len(devices) else "Some of my devices:"
    return "\n".join([heading, *lines]) if lines else ""


def _room(device: Device) -> str:
    return plain(device.area.names[0]) if device.area else "Other"


def _rank(device: Device) -> tuple[int, str]:
    if device.domain in _LISTED_LAST:
        return 2 + _LISTED_LAST.index(device.domain), device.entity_id
    return device.domain not in _LISTED_FIRST, device.entity_id
