"""What a folder of model files holds."""

import hashlib
import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..common.errors import BadRequest


def is_original(folder: Path) -> bool:
    """Whether the folder holds weights that must be converted first."""
    return any(folder.glob("*.safetensors")) and not any(folder.glob("openvino_*.xml"))


def weights_size(folder: Path) -> int:
    """Return the bytes of a folder's original weights."""
    return sum(file.stat().st_size for file in folder.glob("*.safetensors"))


def networks(folder: Path) -> list[Path]:
    """Return the files that OpenVINO reads."""
    patterns = ("openvino_*.xml", "openvino_*.bin", "*.onnx")
    return [file for each in patterns for file in sorted(folder.glob(each)) if file.exists()]


def network_sizes(folder: Path) -> dict[str, int]:
    """Return the bytes of each file that OpenVINO reads."""
    return {file.name: file.stat().st_size for file in networks(folder)}


def damaged_files(folder: Path) -> list[str]:
    """Return the names of the JSON files that cannot be parsed, as after a cut."""
    files = {file: file.stat() for file in sorted(folder.glob("[!.]*.json")) if file.is_file()}
    return [
        file.name
        for file, stat in files.items()
        if not _is_json(file, stat.st_size, stat.st_mtime_ns)
    ]


@lru_cache(maxsize=256)
def _is_json(file: Path, size: int, changed: int) -> bool:
    try:
        json.loads(file.read_bytes(), object_pairs_hook=len)
    except (ValueError, RecursionError):
        return False
    except PermissionError:
        pass
    return True


def fingerprint(folder: Path) -> str:
    """Return a short mark that changes when a folder's original weights do."""
    files = sorted((str(file), file.stat().st_mtime) for file in folder.glob("*.safetensors"))
    return hashlib.sha256(repr(files).encode()).hexdigest()[:8]


def original_config(folder: Path, name: str) -> dict[str, Any]:
    """Return the config.json of original weights, refusing any that could run code."""
    try:
        config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
        config["model_type"] = str(config["model_type"])
        config["architectures"] = [str(each) for each in config["architectures"]]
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
    return config
