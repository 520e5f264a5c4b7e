"""Piper's voices, for text to speech."""

from ...common.roles import Role
from ..base import Family


class Piper(Family):
    """No GPU suits it: any CPU is faster than real time, and each sentence would recompile."""

    role = Role.TTS
    engine = f"{__name__}.engine:PiperEngine"
    files = ("*.onnx", "*.onnx.json")


FAMILY = Piper()
