"""What Home Assistant's Whisper and Piper apps run, with the sidecar's weights."""

import asyncio
import json
import os
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from devkit.models import MODEL_CACHE, OVASSIST, model_path, run_with_torch

WHISPER = "whisper-base"
PARAKEET = "parakeet-0.6b"
VOICE = "en_US-ljspeech-medium"

_HERE = Path(__file__).parent.resolve()
_FOLDER = MODEL_CACHE.parent / "speech-peers"
PYTHON = _FOLDER / "venv/bin/python"
WEIGHTS = _FOLDER / WHISPER
_PARAKEET_VENV = _FOLDER / "parakeet-venv"


class Peers:
    """Times are taken inside the peers' process, so they pay for no transport."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    async def recognize(
        self, file: Path, language: str = "en", **options: object
    ) -> tuple[str, float]:
        """Return the transcript of a file, and the seconds that it took."""
        reply = await self._ask(file=str(file), language=language, **options)
        return reply["text"], reply["seconds"]

    async def first_audio(self, text: str) -> float:
        """Return the seconds until piper-tts has its first audio for `text`."""
        return float((await self._ask(say=text))["seconds"])

    async def _ask(self, **request: object) -> Any:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        if not (line := await self._process.stdout.readline()):
            raise RuntimeError("The peers' process has ended; its error is above.")
        return json.loads(line)


@asynccontextmanager
async def running_peers(whisper: str = WHISPER) -> AsyncIterator[Peers]:
    """Start faster-whisper and piper-tts, installing them at first use."""
    voice = await asyncio.to_thread(install, whisper)
    async with _running(PYTHON, "peer_process.py", _FOLDER / whisper, voice) as peers:
        yield peers


@asynccontextmanager
async def running_parakeet_peer() -> AsyncIterator[Peers]:
    """Start onnx-asr. Its first use takes some minutes, 8 GB of memory and 6 GB of disk."""
    weights = await asyncio.to_thread(install_parakeet)
    async with _running(_PARAKEET_VENV / "bin/python", "peer_parakeet.py", weights) as peer:
        yield peer


def install_parakeet() -> Path:
    """Export Parakeet for onnx-asr, once, and return its folder."""
    source, weights = "nvidia/parakeet-tdt-0.6b-v3", _FOLDER / PARAKEET
    _make(_PARAKEET_VENV, "requirements-parakeet.txt", _PARAKEET_VENV / "installed")
    _convert("peer_parakeet_weights.py", _PARAKEET_VENV, source, weights)
    return weights


def install(whisper: str = WHISPER) -> Path:
    """Install the packages and convert the weights, once; return the voice's file."""
    _make(_FOLDER / "venv", "requirements.txt", _FOLDER / "installed")
    _convert("peer_weights.py", _FOLDER / "venv", f"openai/{whisper}", _FOLDER / whisper)
    return next(model_path(VOICE).glob("*.onnx"))


@asynccontextmanager
async def _running(python: Path, script: str, *arguments: Path) -> AsyncIterator[Peers]:
    threads = str(len(os.sched_getaffinity(0)))
    process = await asyncio.create_subprocess_exec(
        *(python, "-P", _HERE / script, *arguments, threads),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    try:
        yield Peers(process)
    finally:
        await process.communicate(b"")


def _make(venv: Path, requirements: str, done: Path) -> None:
    wanted = (_HERE / requirements).read_text()
    if not done.exists() or done.read_text() != wanted:
        python = OVASSIST.with_name("python")
        for arguments in (
            ("venv", "--clear", f"--python={python}", venv),
            ("pip", "install", f"--python={venv}/bin/python", "-r", _HERE / requirements),
        ):
            environment = os.environ | {"UV_SYSTEM_CERTS": "1"}
            subprocess.run([python, "-m", "uv", "--quiet", *arguments], check=True, env=environment)
        done.write_text(wanted)


def _convert(script: str, venv: Path, source: str, weights: Path) -> None:
    if not weights.exists():
        (packages,) = venv.glob("lib/*/site-packages")
        draft = weights.with_name(f"{weights.name}.part")
        run_with_torch("-P", _HERE / script, packages, source, draft)
        draft.rename(weights)
