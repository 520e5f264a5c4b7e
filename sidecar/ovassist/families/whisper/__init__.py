"""Whisper, for speech to text."""

from collections.abc import Mapping
from typing import Any

from ...common.roles import Role
from ...devices.device import Device
from ...models.recipe import INT8, Recipe
from ..base import Family


class Whisper(Family):
    """OpenAI's Whisper, as optimum-intel exports it."""

    role = Role.STT
    engine = f"{__name__}.engine:WhisperEngine"
    files = ("openvino_encoder_model.xml", "openvino_encoder_model.bin", "config.json")
    language_codes = {"nb": "no", "jv": "jw", "fil": "tl"}  # noqa: RUF012

    def recipe(self, config: Mapping[str, Any], precision: tuple[str, ...]) -> Recipe | None:
        """Export to 8 bits, unless the catalogue says otherwise."""
        task = ("--task", "automatic-speech-recognition-with-past")
        return Recipe(task + (precision or INT8)) if config["model_type"] == "whisper" else None

    def suits(self, gpu: Device) -> bool:
        """Leave a small integrated GPU to the language model alone."""
        return gpu.powerful


FAMILY = Whisper()
