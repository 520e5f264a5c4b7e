"""The answer to `describe`: the recogniser's languages, and the voices."""

from typing import Any

from wyoming.info import (
    AsrModel,
    AsrProgram,
    Attribution,
    Info,
    TtsProgram,
    TtsVoice,
    TtsVoiceSpeaker,
)

from ... import __version__
from ...common.roles import Role
from ...families.base import Voice
from ...hosting.host import ModelHost
from ..sidecar import Sidecar

_NAME = "OpenVINO Assist"
_RUNTIME = Attribution("OpenVINO", "https://github.com/openvinotoolkit/openvino")


async def describe(sidecar: Sidecar) -> Info:
    """Return the services that work."""
    info = Info()
    if await _serves(stt := sidecar.hosts[Role.STT]):
        source = _RUNTIME
        if repository := stt.selection.origin.get("repository"):
            source = Attribution(repository, f"https://huggingface.co/{repository}")
        name, languages = stt.status()["name"], stt.runner.info["languages"]
        model = AsrModel(**_artifact(name, name, source), languages=languages)
        info.asr.append(AsrProgram(**_artifact(_NAME, "Speech to text", _RUNTIME), models=[model]))
    if await _serves(sidecar.hosts[Role.TTS]):
        family = sidecar.synthesizer.family
        source = Attribution(family.name, f"https://huggingface.co/{family.index.repository}")
        voices = [_voice(voice, source) for voice in await sidecar.synthesizer.voices()]
        program = _artifact(_NAME, "Text to speech", _RUNTIME)
        info.tts.append(TtsProgram(**program, voices=voices, supports_synthesize_streaming=True))
    return info


async def _serves(host: ModelHost) -> bool:
    """Tell whether a role works, or raise while that is open.

    Home Assistant keeps the services of the first answer, but asks again after an error.
    """
    if not host.configured or host.status()["state"] == "failed":
        return False
    await host.runner.wait_ready()
    return True


def _voice(voice: Voice, source: Attribution) -> TtsVoice:
    return TtsVoice(
        **_artifact(voice.id, f"{voice.name} ({voice.quality})", source),
        languages=[voice.language],
        speakers=[TtsVoiceSpeaker(name) for name in voice.speakers] or None,
    )


def _artifact(name: str, description: str, attribution: Attribution) -> dict[str, Any]:
    # Clients offer only what is installed, and a voice is fetched at its first use.
    facts = {"name": name, "description": description, "attribution": attribution}
    return facts | {"installed": True, "version": __version__}
