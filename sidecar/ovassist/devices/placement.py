"""From what a user typed to the devices to try. A target is an id, or `HETERO:id,id`."""

from collections.abc import Callable, Mapping, Sequence

from ..common.errors import BadRequest
from .device import INTEL, Device

HETERO = "HETERO:"


def members(target: str) -> tuple[str, ...]:
    """Return the ids of a target's devices."""
    return tuple(target.removeprefix(HETERO).split(","))


def openvino_name(target: str, names: Mapping[str, str]) -> str:
    """Spell a target with the names that its devices have in one process."""
    prefix = HETERO if target.startswith(HETERO) else ""
    return prefix + ",".join(names[member] for member in members(target))


def is_auto(text: str | None) -> bool:
    """Return whether the choice is left to us."""
    return text is None or text.strip().lower() == "auto"


def resolve(text: str, devices: Sequence[Device]) -> str | None:
    """Return the target that a user means, or None if this machine has no such device."""
    text = text.strip()
    if not text.upper().startswith(HETERO):
        return _find(text, devices)
    found = [_find(part, devices) for part in text[len(HETERO) :].split(",")]
    return HETERO + ",".join(dict.fromkeys(filter(None, found))) if all(found) else None


def check_device(text: str, devices: Sequence[Device], field: str = "device") -> None:
    """Raise BadRequest, listing the choices, unless `text` is `auto` or names a device."""
    if not is_auto(text) and resolve(text, devices) is None:
        choices = ", ".join(f"{device.id} ({device.name})" for device in devices)
        raise BadRequest(
            f"{field}: no device is called {text!r}. Choose auto or one of {choices}.", param=field
        )


def targets_for(
    suits: Callable[[Device], bool], text: str, devices: Sequence[Device]
) -> tuple[str, ...]:
    """Return the targets to try: the user's, then its parts, Intel GPUs that suit, and the CPU."""
    wanted = resolve(text, devices)
    if wanted and members(wanted) == ("CPU",):
        return tuple(dict.fromkeys((wanted, "CPU")))
    first = [wanted, *(part for part in members(wanted) if part != "CPU")] if wanted else []
    others = [gpu.id for gpu in _gpus(devices) if gpu.vendor == INTEL and suits(gpu)]
    return tuple(dict.fromkeys((*first, *others, "CPU")))


def _gpus(devices: Sequence[Device]) -> list[Device]:
    """Return the GPUs, best first."""
    return sorted(
        (device for device in devices if device.kind == "gpu"),
        key=lambda gpu: (gpu.vendor != INTEL, not gpu.discrete, -(gpu.memory or 0)),
    )


def _find(text: str, devices: Sequence[Device]) -> str | None:
    wanted = " ".join(text.lower().replace("(r)", "").replace("(tm)", "").split())
    gpus = _gpus(devices)
    if wanted == "gpu" or (wanted == "gpu.0" and len(gpus) == 1):
        return gpus[0].id if gpus else None
    for device in devices:
        spellings = (device.id, device.id.removeprefix("0000:"), device.openvino_name, device.name)
        if wanted in map(str.lower, spellings):
            return device.id
    words = set(wanted.split()) - {"(igpu)", "(dgpu)"}
    return next((gpu.id for gpu in gpus if words and words <= set(gpu.name.lower().split())), None)
