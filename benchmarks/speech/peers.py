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
VOICE = "en_US-ljspeech-medium"

_HERE = Path(__file__).parent.resolve()
_FOLDER = MODEL_CACHE.parent / "speech-peers"
PYTHON = _FOLDER / "venv/bin/python"
WEIGHTS = _FOLDER / WHISPER


class Peers:
    """Times are taken inside the peers' process, so they pay for no transport."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    async def recognize(
        self, file: Path, language: str = "en", **options: object
    ) -> tuple[str, float]:
        """Return faster-whisper's transcript of a file, and the seconds that it took."""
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
async def running_peers() -> AsyncIterator[Peers]:
    """Start the peers, installing them at first use. Their first answers are slow."""
    voice = await asyncio.to_thread(install)
    threads = str(len(os.sched_getaffinity(0)))
    process = await asyncio.create_subprocess_exec(
        *(PYTHON, "-P", _HERE / "peer_process.py", WEIGHTS, voice, threads),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    try:
        yield Peers(process)
    finally:
        await process.communicate(b"")


def install() -> Path:
    """Install the packages and convert the weights, once; return the voice's file."""
    done, wanted = _FOLDER / "installed", (_HERE / "requirements.txt").read_text()
    if not done.exists() or done.read_text() != wanted:
        python = OVASSIST.with_name("python")
        for arguments in (
            ("venv", "--clear", f"--python={python}", _FOLDER / "venv"),
            ("pip", "install", f"--python={PYTHON}", "-r", _HERE / "requirements.txt"),
        ):
            environment = os.environ | {"UV_SYSTEM_CERTS": "1"}
            subprocess.run([python, "-m", "uv", "--quiet", *arguments], check=True, env=environment)
        (packages,) = _FOLDER.glob("venv/lib/*/site-packages")
        run_with_torch(_HERE / "peer_weights.py", str(packages), str(WEIGHTS))
        done.write_text(wanted)
    return next(model_path(VOICE).glob("*.onnx"))
