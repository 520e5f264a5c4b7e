"""What a folder of model files holds."""

import hashlib
import json
from pathlib import Path

from ..common.errors import BadRequest
from ..common.roles import Role
from .catalogue import INT4, INT8

KIND_NAMES = {
    Role.LLM: "a language model",
    Role.STT: "a Whisper model",
    Role.TTS: "a Piper voice",
}
# The first file tells the kind, so Whisper goes before the language model.
_FILES = {
    Role.STT: ("openvino_encoder_model.xml", "openvino_encoder_model.bin", "config.json"),
    Role.LLM: (
        "openvino_model.xml",
        "openvino_model.bin",
        "config.json",
        "tokenizer.json",
        "tokenizer_config.json",
    ),
    Role.TTS: ("*.onnx", "*.onnx.json"),
}


def is_original(folder: Path) -> bool:
    """Whether the folder holds weights that must be converted first."""
    return any(folder.glob("*.safetensors")) and not any(folder.glob("openvino_*.xml"))


def weights_size(folder: Path) -> int:
    """Return the bytes of a folder's original weights."""
    return sum(file.stat().st_size for file in folder.glob("*.safetensors"))


def network_sizes(folder: Path) -> dict[str, int]:
    """Return the bytes of each file that OpenVINO reads."""
    patterns = ("openvino_*.xml", "openvino_*.bin", "*.onnx")
    return {file.name: file.stat().st_size for each in patterns for file in folder.glob(each)}


def fingerprint(folder: Path) -> str:
    """Return a short mark that changes when a folder's original weights do."""
    files = sorted((str(file), file.stat().st_mtime) for file in folder.glob("*.safetensors"))
    return hashlib.sha256(repr(files).encode()).hexdigest()[:8]


def kind_of(folder: Path, name: str) -> Role:
    """Return the kind of a model that is ready to load, or say what the folder lacks."""
    for kind, (telling, *others) in _FILES.items():
        if any(folder.glob(telling)):
            if missing := [pattern for pattern in others if not any(folder.glob(pattern))]:
                raise BadRequest(f"{name} is {KIND_NAMES[kind]} without {', '.join(missing)}.")
            return kind
    raise BadRequest(
        f"{name} holds no model: expected openvino_model.xml, openvino_encoder_model.xml, "
        "safetensors weights, or a Piper voice's .onnx file."
    )


def export_options(folder: Path, name: str, weight_options: tuple[str, ...]) -> tuple[str, ...]:
    """Return optimum-intel's options for original weights, refusing any that could run code."""
    try:
        config = json.loads((folder / "config.json").read_bytes())
        model_type, architectures = config["model_type"], "".join(config["architectures"])
        shards = {
            shard
            for index in folder.glob("*.index.json")
            for shard in json.loads(index.read_bytes())["weight_map"].values()
            if index.name.startswith("model.safetensors")
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise BadRequest(f"{name} has no usable config.json or index of weights.") from None
    if not shards <= {file.name for file in folder.glob("*.safetensors")}:
        raise BadRequest(f"{name} lists weights that are not in its folder.")
    if (folder / "adapter_config.json").exists() or "transformers_weights" in config:
        raise BadRequest(f"{name} points to weights elsewhere. Use a complete model.")
    if model_type == "whisper":
        return ("--task", "automatic-speech-recognition-with-past", *(weight_options or INT8))
    if not architectures.endswith(("ForCausalLM", "LMHeadModel")):
        raise BadRequest(f"{name} is neither a text-only language model nor Whisper.")
    any_width = (*INT4, "--group-size-fallback", "adjust")
    return ("--task", "text-generation-with-past", *(weight_options or any_width))
