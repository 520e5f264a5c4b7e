"""Real models, fetched once by the product. Standard library only, for either environment."""

import subprocess
import sys
from functools import cache
from pathlib import Path

MODEL_CACHE = Path.home() / ".cache/openvino-assist/data"
PARSER = "parser-minilm"
RECORDINGS = Path(__file__).parent / "instance/recordings"

_BESIDE_PYTHON = Path(sys.executable).with_name("ovassist")
_IN_CHECKOUT = Path(__file__).parents[1] / ".venv/sidecar/bin/ovassist"
OVASSIST = _BESIDE_PYTHON if _BESIDE_PYTHON.exists() else _IN_CHECKOUT


@cache
def model_path(name: str) -> Path:
    """Return the folder of a catalogue model or a voice, fetching it if need be."""
    command = [str(OVASSIST), "models", "fetch", name, f"--data-dir={MODEL_CACHE}"]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return Path(printed.strip())


def run_with_torch(*arguments: str | Path) -> None:
    """Run Python in the product's conversion environment, which takes a minute to build."""
    python = OVASSIST.with_name("python")
    script = (
        "import asyncio, pathlib, sys; from ovassist.hosting.library import Library; "
        "asyncio.run(Library(pathlib.Path(sys.argv[1])).converter.run_python(*sys.argv[2:]))"
    )
    subprocess.run([python, "-c", script, MODEL_CACHE, *arguments], check=True)
