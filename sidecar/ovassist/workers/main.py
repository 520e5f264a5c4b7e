"""The program of a worker process: it hosts one engine and is only ever ended by a kill."""

import contextlib
import ctypes
import os
import pickle
import pkgutil
import queue
import resource
import signal
import socket
import sys
import threading
import timeit
import traceback
from pathlib import Path
from typing import Any

from ..common.errors import BadRequest, Unavailable
from .engine import Engine
from .messages.loading import Load, Probe, SelfTest, TimeCommand
from .protocol import HEADER, Alive, Cancel, Event, Failure, Message, Refusal, Result, encode

PR_SET_PDEATHSIG = 1


class RunningJob:
    """One request from the sidecar, and the engine's line back to it."""

    def __init__(self, channel: socket.socket, request: Message) -> None:
        self.request = request
        self.cancelled = False
        self._channel = channel
        self._sending = threading.Lock()

    def emit(self, event: object) -> None:
        """Send part of the result."""
        self.send(Event(event))

    def progress(self) -> None:
        """Reset the deadline for a hang."""
        self.send(Alive())

    def send(self, message: Message) -> None:
        """Send a frame; engines call back from threads of their own."""
        with self._sending:
            self._channel.sendall(encode(message))


class Dispatcher:
    """Answers the requests for loading, and hands all others to the engine."""

    _engine: Engine[Any, object]
    _failure: Exception

    def run(self, job: RunningJob) -> object:
        """Return the result of a request."""
        match job.request:
            case Probe():
                from .probe import probe

                return probe()
            case Load(engine, plan):
                self._engine = pkgutil.resolve_name(engine)(plan)
                return self._engine.describe()
            case SelfTest():
                self._engine.self_test(job)
                return None
            case TimeCommand():
                # The first run on a device still compiles.
                return min(timeit.repeat(lambda: self._engine.rehearse(job), number=1, repeat=3))
        return self._engine.handle(job.request, job)

    def answer(self, job: RunningJob) -> None:
        """Run a request and report how it ended."""
        try:
            job.send(Result(self.run(job)))
        except (BadRequest, Unavailable) as error:
            job.send(Refusal(error.message, error.code, error.param))
        except Exception as error:
            # Its traceback holds a half-made engine, whose destructor aborts on a dead device.
            self._failure = error
            frame = traceback.extract_tb(error.__traceback__)[-1]
            origin = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            job.send(Failure(origin, str(error)))


def listen(channel: socket.socket, jobs: queue.SimpleQueue[RunningJob]) -> None:
    """Queue requests and pass on cancels, and end the process when the sidecar is gone."""
    stream = channel.makefile("rb")
    try:
        while header := stream.read(HEADER.size):
            message = pickle.loads(stream.read(*HEADER.unpack(header)))
            if not isinstance(message, Cancel):
                jobs.put(job := RunningJob(channel, message))
            else:
                job.cancelled = True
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
    jobs: queue.SimpleQueue[RunningJob] = queue.SimpleQueue()
    threading.Thread(target=listen, args=(channel, jobs), daemon=True).start()
    dispatcher = Dispatcher()
    try:
        while True:
            dispatcher.answer(jobs.get())
    finally:
        os._exit(1)


if __name__ == "__main__":
    main()
