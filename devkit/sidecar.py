"""A real sidecar process on loopback. Standard library only, for use from either environment."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .models import OVASSIST, PARSER, model_path

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass(frozen=True)
class RunningSidecar:
    """Where a sidecar is, and a plain client for it."""

    url: str
    token: str
    process: "subprocess.Popen[bytes]"
    data_dir: Path
    log: Path

    def request(self, method: str, path: str, body: object = None) -> Any:
        """Return the JSON answer; a refusal raises HTTPError."""
        return json.loads(self.send(method, path, body) or "null")

    def send(self, method: str, path: str, body: object = None) -> bytes:
        """Return the answer's bytes."""
        request = urllib.request.Request(
            self.url + path,
            None if body is None else json.dumps(body).encode(),
            {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"},
            method=method,
        )
        with _DIRECT.open(request, timeout=600) as response:
            return bytes(response.read())

    def wait(self, *, ready: bool = True, timeout: float = 900) -> None:
        """Wait until it listens and, with `ready`, until its models are loaded."""
        deadline = time.monotonic() + timeout
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                status = self.request("GET", "/api/status" if ready else "/health")
            except OSError:
                status = None
            if status and (status["ready"] or not ready):
                return
            if status and any(model["state"] == "failed" for model in status["models"].values()):
                break
            time.sleep(0.2)
        raise RuntimeError(f"The sidecar did not get ready:\n{self.log.read_text()}")


def free_port() -> int:
    """Return a loopback port that nothing listens on."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def running_sidecar(
    llm: str | Path = "none",
    stt: str | Path = "none",
    tts: str | Path = "none",
    *,
    parser: str | Path | None = None,
    data_dir: Path | None = None,
    env: Mapping[str, str] | None = None,
    port: int | None = None,
    options: Sequence[str] = (),
    ready: bool = True,
    program: Path = OVASSIST,
) -> Iterator[RunningSidecar]:
    """Run `ovassist serve`; its log goes to standard error if the block fails."""
    port = port or free_port()
    inherited = {key: value for key, value in os.environ.items() if "OVASSIST_" not in key}
    # The parser is a variable, since the released sidecar would refuse the option.
    own = {
        "OVASSIST_TOKEN": secrets.token_hex(16),
        "OVASSIST_PARSER": str(parser or model_path(PARSER)),
    }
    variables = {**inherited, **own, **(env or {})}
    with tempfile.TemporaryDirectory(prefix="ovassist-") as scratch:
        data_dir = data_dir or Path(scratch, "data")
        log = Path(scratch, "log")
        command = [str(program), "serve", f"--port={port}", f"--data-dir={data_dir}"]
        command += [f"--llm={llm}", f"--stt={stt}", f"--tts={tts}", *options]
        with log.open("wb") as output:
            process = subprocess.Popen(command, env=variables, stdout=output, stderr=output)
        url = f"http://127.0.0.1:{port}"
        sidecar = RunningSidecar(url, variables["OVASSIST_TOKEN"], process, data_dir, log)
        try:
            sidecar.wait(ready=ready)
            yield sidecar
        except BaseException:
            print(log.read_text(), file=sys.stderr)
            raise
        finally:
            process.terminate()
            try:
                process.wait(60)
            finally:
                process.kill()
