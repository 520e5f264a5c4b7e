"""Whether a model fits, judged before anything is loaded."""

import json
from collections.abc import Sequence
from pathlib import Path

from ..common.roles import Role
from ..devices.device import Device
from ..devices.placement import members
from ..workers.faults import Fault
from ..workers.plan import LoadPlan

RUNTIME_BYTES = 250 * 10**6


def check_memory(plan: LoadPlan, devices: Sequence[Device], available: int) -> None:
    """Raise a Fault if the plan needs more than the host has free, or than its cards have."""
    host = RUNTIME_BYTES
    on_cards: dict[tuple[Device, ...], int] = {}
    for path, target in ((plan.path, plan.device), (plan.draft_path, plan.draft_device)):
        if path is None or target is None:
            continue
        used = tuple(device for device in devices if device.id in members(target))
        weights = _weights(Path(path))
        pool = plan.pool_tokens * _values_per_token(Path(path)) if plan.role is Role.LLM else 0
        # The cache holds a byte a value on the CPU, and two elsewhere.
        resident = weights + pool * (1 if target == "CPU" else 2)
        if all(device.discrete for device in used):
            on_cards[used] = on_cards.get(used, 0) + resident
            host += weights
        else:
            # Compiling holds the weights twice, before the cache exists.
            host += max(2 * weights, resident)
    _require(host, available, "the system has {} free")
    for cards, needed in on_cards.items():
        if total := sum(card.memory or 0 for card in cards):
            _require(needed, total, "the GPU has {}")


def _require(needed: int, available: int, where: str) -> None:
    if needed > available:
        has = where.format(f"{available / 1e9:.1f} GB")
        raise Fault("low_memory", f"it needs {needed / 1e9:.1f} GB and {has}")


def _weights(folder: Path) -> int:
    files = [*folder.glob("openvino*.bin"), *folder.glob("*.onnx")]
    return sum(file.stat().st_size for file in files if file.exists())


def _values_per_token(folder: Path) -> int:
    try:
        config = json.loads((folder / "config.json").read_bytes())
        config = config.get("text_config", config)
        heads = config["num_attention_heads"]
        width = config.get("head_dim") or config["hidden_size"] // heads
        return int(
            2 * config["num_hidden_layers"] * (config.get("num_key_value_heads") or heads) * width
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return 0
