"""Parakeet, for speech to text."""

from collections.abc import Mapping
from typing import Any

from ...common.roles import Role
from ...devices.device import Device
from ...models.catalogue import PARAKEET_ROOM
from ...models.recipe import Recipe
from ..base import Family

_NETWORKS = ("encoder", "decoder", "joint")


class Parakeet(Family):
    """NVIDIA's Parakeet TDT: a FastConformer that feeds a token-and-duration transducer."""

    role = Role.STT
    engine = f"{__name__}.engine:ParakeetEngine"
    files = (
        *(f"openvino_parakeet_{name}.{end}" for name in _NETWORKS for end in ("xml", "bin")),
        "config.json",
        "tokenizer.json",
    )

    def recipe(self, config: Mapping[str, Any], precision: tuple[str, ...]) -> Recipe | None:
        """Export to 8 bits with the sidecar's own packages."""
        if config["model_type"] != "parakeet_tdt":
            return None
        return Recipe(program=("-m", f"{__name__}.export"), tools=(), room=PARAKEET_ROOM)

    def suits(self, gpu: Device) -> bool:
        """Leave a small integrated GPU to the language model alone."""
        return gpu.powerful


FAMILY = Parakeet()
