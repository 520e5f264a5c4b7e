"""Piper's voices, for text to speech."""

import json
from pathlib import Path

from ...models.catalogue import Source
from ..base import Voice, VoiceFamily
from . import voices


class Piper(VoiceFamily):
    """No GPU suits it: any CPU is faster than real time, and each sentence would recompile."""

    engine = f"{__name__}.engine:PiperEngine"
    files = ("*.onnx", "*.onnx.json")
    name = "Piper"
    index = Source(voices.REPOSITORY, files=("voices.json",))
    entry_for = staticmethod(voices.entry_for)
    offered = staticmethod(voices.offered)
    check = staticmethod(voices.check)

    def read_index(self, file: Path) -> dict[str, list[str]]:
        """Take the speakers from each voice's map of them."""
        index = json.loads(file.read_bytes())
        return {name: list(voice.get("speaker_id_map") or ()) for name, voice in index.items()}

    def read_voice(self, folder: Path) -> tuple[Voice, int]:
        """Read the configuration that lies beside the network."""
        file = min(folder.glob("*.onnx"))
        config = json.loads(Path(f"{file}.json").read_bytes())
        speakers = config.get("speaker_id_map") or {}
        voice = Voice(
            id=file.stem,
            language=config.get("language", {}).get("code") or config["espeak"]["voice"],
            name=config.get("dataset") or file.stem,
            quality=config["audio"].get("quality") or "custom",
            speakers=tuple(sorted(speakers, key=speakers.__getitem__)),
            installed=True,
        )
        return voice, config["audio"]["sample_rate"]


FAMILY = Piper()
