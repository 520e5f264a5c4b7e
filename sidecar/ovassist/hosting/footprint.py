"""Whether a model fits, judged before anything is loaded."""

from collections.abc import Sequence
from pathlib import Path

from ..devices.device import Device
from ..devices.placement import members
from ..families.base import Family
from ..models.folders import network_sizes
from ..workers.faults import Fault
from ..workers.messages.loading import LoadPlan

RUNTIME_BYTES = 250 * 10**6
# Compiling holds the weights twice in the host's memory, for any device, before a cache exists.
LOADING_PEAK = 2


def check_memory(family: Family, plan: LoadPlan, devices: Sequence[Device], available: int) -> None:
    """Raise a Fault if the plan needs more than the host has free, or than its cards have."""
    host = RUNTIME_BYTES
    on_cards: dict[tuple[Device, ...], int] = {}
    for path, target in plan.models():
        used = tuple(device for device in devices if device.id in members(target))
        weights = sum(network_sizes(Path(path)).values())
        resident = weights + family.cache_bytes(plan, Path(path), target)
        if all(device.discrete for device in used):
            on_cards[used] = on_cards.get(used, 0) + resident
            host += LOADING_PEAK * weights
        else:
            host += max(LOADING_PEAK * weights, resident)
    _require(host, available, "the system has {} free")
    for cards, needed in on_cards.items():
        if total := sum(card.memory or 0 for card in cards):
            _require(needed, total, "the GPU has {}")


def _require(needed: int, available: int, where: str) -> None:
    if needed > available:
        has = where.format(f"{available / 1e9:.1f} GB")
        raise Fault("low_memory", f"it needs {needed / 1e9:.1f} GB and {has}")
