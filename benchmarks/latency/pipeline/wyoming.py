"""The servers inside Home Assistant's Whisper and Piper apps, set for speed."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from benchmarks.speech import peers
from devkit.sidecar import free_port

RECOGNISERS = (peers.PARAKEET, peers.WHISPER)

_OFFLINE = {"HF_HUB_OFFLINE": "1", "ORT_DISABLE_TELEMETRY": "1"}


def piper(folder: Path) -> AbstractContextManager[int]:
    """Run wyoming-piper on loopback, and yield its port."""
    voice = peers.install()
    # Under its own name, Piper would look the voice up in its catalogue.
    for suffix in (".onnx", ".onnx.json"):
        Path(folder, f"voice{suffix}").symlink_to(voice.with_suffix(suffix))
    return _serving("wyoming_piper", ["--voice=voice"], folder)


def recogniser(
    folder: Path, model: str, prompt: str, wait: float | None
) -> AbstractContextManager[int]:
    """Run wyoming-faster-whisper, which ends an utterance itself if it is given a wait."""
    peers.install()
    options = ["--language=en", *([f"--vad-endpointing={wait}"] if wait else [])]
    if model == peers.PARAKEET:
        options += ["--stt-library=onnx-asr", f"--model={_as_downloaded(folder)}"]
    else:
        options += ["--stt-library=faster-whisper", f"--model={peers.WEIGHTS}", "--beam-size=1"]
        options += ["--compute-type=int8", f"--cpu-threads={len(os.sched_getaffinity(0))}"]
        options += [f"--initial-prompt={prompt}"]
    return _serving("wyoming_faster_whisper", options, folder)


def _as_downloaded(folder: Path) -> str:
    """Lay Parakeet's 8-bit files out as a repository's, since the server takes no folder."""
    cached, revision = folder / "models--peer--parakeet", "0" * 40
    if not cached.exists():
        (files := cached / "snapshots" / revision).mkdir(parents=True)
        (cached / "refs").mkdir()
        (cached / "refs/main").write_text(revision)
        for file in peers.install_parakeet().iterdir():
            (files / file.name.replace(".int8", "")).symlink_to(file)
    return "peer/parakeet"


@contextmanager
def _serving(module: str, options: Sequence[str], folder: Path) -> Iterator[int]:
    log = folder / f"{(port := free_port())}.log"
    command = [str(peers.PYTHON), "-P", "-m", module, f"--uri=tcp://127.0.0.1:{port}"]
    command += [f"--data-dir={folder}", "--local-files-only", *options]
    env = os.environ | _OFFLINE | {"HF_HUB_CACHE": str(folder)}
    with (
        log.open("wb") as output,
        subprocess.Popen(command, env=env, stderr=output) as process,
    ):
        try:
            while not _is_listening(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{module} did not start:\n{log.read_text()}")
                time.sleep(0.2)
            yield port
        finally:
            process.kill()


def _is_listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
