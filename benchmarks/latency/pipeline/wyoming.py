"""The servers inside Home Assistant's Whisper and Piper apps, set for speed."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speech import peers
from devkit.sidecar import free_port

_OFFLINE = {"HF_HUB_OFFLINE": "1", "ORT_DISABLE_TELEMETRY": "1"}


@contextmanager
def running_speech_peers(whisper_options: Sequence[str]) -> Iterator[list[int]]:
    """Run faster-whisper and Piper on loopback, and yield their ports."""
    voice = peers.install()
    whisper = [
        *("--stt-library=faster-whisper", f"--model={peers.WEIGHTS}", "--language=en"),
        *("--compute-type=int8", "--beam-size=1", f"--cpu-threads={len(os.sched_getaffinity(0))}"),
        *whisper_options,
    ]
    with TemporaryDirectory() as folder, ExitStack() as stack:
        # Under its own name, Piper would look the voice up in its catalogue.
        for suffix in (".onnx", ".onnx.json"):
            Path(folder, f"voice{suffix}").symlink_to(voice.with_suffix(suffix))
        yield [
            stack.enter_context(_serving("wyoming_faster_whisper", whisper, Path(folder))),
            stack.enter_context(_serving("wyoming_piper", ["--voice=voice"], Path(folder))),
        ]


@contextmanager
def _serving(module: str, options: Sequence[str], folder: Path) -> Iterator[int]:
    port, log = free_port(), folder / f"{module}.log"
    command = [str(peers.PYTHON), "-P", "-m", module, f"--uri=tcp://127.0.0.1:{port}"]
    command += [f"--data-dir={folder}", "--local-files-only", *options]
    with (
        log.open("wb") as output,
        subprocess.Popen(command, env=os.environ | _OFFLINE, stderr=output) as process,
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
