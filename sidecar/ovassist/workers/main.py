"""The program of a worker process: it hosts one engine and is only ever ended by a kill."""

import contextlib
import ctypes
import importlib
import os
import queue
import resource
import signal
import socket
import sys
import threading
import traceback
from pathlib import Path
from typing import Any

from ..common.errors import BadRequest
from ..common.roles import Role
from .engine import Engine
from .plan import LoadPlan
from .protocol import HEADER, Message, decode, encode, payload_size

ENGINES = {
    Role.LLM: ("ovassist.families.causal_lm.engine", "LlmEngine"),
    Role.STT: ("ovassist.families.whisper.engine", "WhisperEngine"),
    Role.TTS: ("ovassist.families.piper.engine", "PiperEngine"),
}
PR_SET_PDEATHSIG = 1


class Call:
    """One request from the sidecar, and the engine's line back to it."""

    def __init__(self, channel: socket.socket, message: Message, data: bytes) -> None:
        self.op: str = message["op"]
        self.args: dict[str, Any] = message["args"]
        self.data = data
        self.cancelled = False
        self._channel = channel
        self._sending = threading.Lock()

    def emit(self, event: dict[str, Any], data: bytes = b"") -> None:
        """Send part of the result."""
        self.send({"type": "event", "event": event}, data)

    def progress(self) -> None:
        """Reset the deadline for a hang."""
        self.send({"type": "progress"})

    def send(self, message: Message, data: bytes = b"") -> None:
        """Send a frame; engines call back from threads of their own."""
        with self._sending:
            self._channel.sendall(encode(message, data))


class Host:
    """Runs the worker's own operations, and hands all others to the engine."""

    _engine: Engine
    _failure: Exception

    def run(self, call: Call) -> dict[str, Any]:
        """Return the result of a call."""
        match call.op:
            case "worker.probe":
                from .probe import probe

                return probe()
            case "worker.load":
                plan = LoadPlan(**{**call.args, "role": Role(call.args["role"])})
                module, name = ENGINES[plan.role]
                engine: Engine = getattr(importlib.import_module(module), name)(plan)
                self._engine = engine
                return engine.describe()
            case "worker.self_test":
                self._engine.self_test(call)
                return self._engine.describe()
        return self._engine.handle(call.op, call.args, call.data, call)

    def answer(self, call: Call) -> None:
        """Run a call and report how it ended."""
        try:
            call.send({"type": "result", "result": self.run(call)})
        except BadRequest as error:
            fields = {"message": error.message, "code": error.code, "param": error.param}
            call.send({"type": "refusal", **fields})
        except Exception as error:
            # Its traceback holds a half-made engine, whose destructor aborts on a dead device.
            self._failure = error
            frame = traceback.extract_tb(error.__traceback__)[-1]
            origin = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            call.send({"type": "error", "origin": origin, "text": str(error)})


def listen(channel: socket.socket, calls: queue.SimpleQueue[Call]) -> None:
    """Queue calls and pass on cancels, and end the process when the sidecar is gone."""
    stream = channel.makefile("rb")
    try:
        while header := stream.read(HEADER.size):
            message, data = decode(header, stream.read(payload_size(header)))
            if message["type"] == "call":
                call = Call(channel, message, data)
                calls.put(call)
            else:
                call.cancelled = True
    finally:
        os._exit(0)


def make_expendable(parent: int) -> None:
    """Die with the sidecar even when frozen, before it when memory is short, and leave no core."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(0)
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("500")
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def main() -> None:
    """Answer calls on the inherited socket for ever."""
    descriptor, parent = map(int, sys.argv[1:])
    make_expendable(parent)
    channel = socket.socket(fileno=descriptor)
    channel.set_inheritable(False)
    calls: queue.SimpleQueue[Call] = queue.SimpleQueue()
    threading.Thread(target=listen, args=(channel, calls), daemon=True).start()
    host = Host()
    try:
        while True:
            host.answer(calls.get())
    finally:
        os._exit(1)


if __name__ == "__main__":
    main()
