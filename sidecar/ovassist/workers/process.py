"""The sidecar's handle on one worker process."""

import asyncio
import contextlib
import logging
import os
import pickle
import signal
import socket
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from ..common.errors import BadRequest, Unavailable
from . import faults, protocol
from .faults import Fault
from .protocol import HEADER, EventT, Request, ResultT, decode, encode
from .watchdog import HangLimits, Watchdog

_LOGGER = logging.getLogger(__name__)

OUTPUT_KEPT = 8192
# A process stuck inside a driver survives even SIGKILL until the driver lets go.
REAP_SECONDS = 5


class Enough(Exception):
    """Raised by whoever takes a call's events, to end the call early and still get its result."""


@dataclass
class _Pending:
    """The call that the worker is running, whether or not anybody still waits for it."""

    outcome: asyncio.Future[Any]
    on_event: Callable[[Any], None] | None
    watchdog: Watchdog
    timer: asyncio.TimerHandle


class Worker:
    """A process that answers one call at a time, and is killed at its first fault."""

    def __init__(
        self,
        process: asyncio.subprocess.Process,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
    ) -> None:
        self.pid = process.pid
        self.fault: Fault | None = None
        self.interrupted = False
        self.on_fault: Callable[[], None] | None = None
        self.small_bars: set[str] = set()
        self._process = process
        self._writer = writer
        self._output = ""
        self._has_user_text = False
        self._pending: _Pending | None = None
        self._free = asyncio.Event()
        self._free.set()
        self._tasks = (
            asyncio.create_task(self._read_output()),
            asyncio.create_task(self._read_frames(reader)),
        )

    @classmethod
    async def start(cls, environment: Mapping[str, str]) -> Self:
        """Start a process with these variables added to ours, less our token."""
        inherited = {key: value for key, value in os.environ.items() if not key.endswith("_TOKEN")}
        ours, theirs = socket.socketpair()
        with theirs:
            reader, writer = await asyncio.open_unix_connection(sock=ours)
            try:
                process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", f"{__package__}.main"),
                    *(str(theirs.fileno()), str(os.getpid())),
                    stdin=asyncio.subprocess.DEVNULL,
                    stdout=asyncio.subprocess.PIPE,
                    stderr=asyncio.subprocess.STDOUT,
                    pass_fds=[theirs.fileno()],
                    env={**inherited, **environment},
                    start_new_session=True,
                )
            except BaseException:
                writer.close()
                raise
        return cls(process, reader, writer)

    @property
    def busy(self) -> bool:
        """Whether a call is running."""
        return self._pending is not None

    async def finished(self) -> None:
        """Wait until no call is running."""
        await self._free.wait()

    async def request(
        self,
        request: Request[ResultT, EventT],
        limits: HangLimits,
        on_event: Callable[[EventT], None] | None = None,
    ) -> ResultT:
        """Return the call's result, or raise BadRequest or a Fault."""
        await self.finished()
        if self.fault:
            raise self.fault
        self._writer.write(encode(request))
        self._has_user_text |= request.has_user_text
        self._free.clear()
        loop = asyncio.get_running_loop()
        timer = loop.call_later(limits.interval, self._look)
        outcome: asyncio.Future[ResultT] = loop.create_future()
        pending = self._pending = _Pending(outcome, on_event, Watchdog(self.pid, limits), timer)
        try:
            return await outcome
        finally:
            if self._pending is pending:
                self._writer.write(encode(protocol.Cancel()))

    async def kill(self) -> None:
        """End the process without letting it unload, and release all that it held."""
        self.on_fault = None
        self._fail(Fault("replaced"))
        try:
            await asyncio.wait(self._tasks, timeout=REAP_SECONDS)
        except asyncio.CancelledError:
            # Whoever cancelled is about to start another worker, and counts on this one's memory.
            await asyncio.wait(self._tasks, timeout=REAP_SECONDS)
            raise
        finally:
            for task in self._tasks:
                task.cancel()

    def _fail(self, fault: Fault) -> None:
        if self.fault:
            return
        self.fault, self.interrupted = fault, self.busy
        if self._process.returncode is None:
            # Not Process.kill(), which may reap the child behind asyncio's back.
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        self._writer.transport.abort()
        self._settle(fault)
        if self.on_fault:
            self.on_fault()

    def _settle(self, outcome: object) -> None:
        pending, self._pending = self._pending, None
        self._free.set()
        if pending is None:
            return
        pending.timer.cancel()
        if pending.outcome.done():
            return
        if isinstance(outcome, Exception):
            pending.outcome.set_exception(outcome)
        else:
            pending.outcome.set_result(outcome)

    def _look(self) -> None:
        assert self._pending
        watchdog = self._pending.watchdog
        if watchdog.expired():
            self._fail(Fault("hang"))
        else:
            loop = asyncio.get_running_loop()
            self._pending.timer = loop.call_later(watchdog.limits.interval, self._look)

    def _receive(self, pending: _Pending, message: object) -> None:
        pending.watchdog.feed()
        match message:
            case protocol.Event(event) if pending.on_event and not pending.outcome.done():
                try:
                    pending.on_event(event)
                except Enough:
                    pending.on_event = None
                    self._writer.write(encode(protocol.Cancel()))
                except Exception as error:
                    pending.outcome.set_exception(error)
            case protocol.Result(result):
                self._output = ""
                self._settle(result)
            case protocol.Refusal(text, code, param):
                kind = Unavailable if code == Unavailable.code else BadRequest
                self._settle(kind(text, code=code, param=param))
            case protocol.Failure(origin, text):
                if not self._has_user_text:
                    _LOGGER.debug("Worker %s: %s", self.pid, text)
                fault = faults.from_exception(origin, text, private=self._has_user_text)
                if fault.cause.harmless:
                    self._settle(fault)
                else:
                    self._fail(fault)

    async def _read_frames(self, reader: asyncio.StreamReader) -> None:
        try:
            with contextlib.suppress(EOFError, OSError, ValueError):
                while True:
                    header = await reader.readexactly(HEADER.size)
                    message = decode(await reader.readexactly(*HEADER.unpack(header)))
                    if self._pending:
                        self._receive(self._pending, message)
        except pickle.UnpicklingError as error:
            self._fail(Fault("bug", str(error)))
        # Its last words and its exit status say why it died.
        await asyncio.wait(self._tasks[:1], timeout=REAP_SECONDS)
        status = self._process.returncode
        self._fail(faults.from_exit(status, self._output, private=self._has_user_text))

    async def _read_output(self) -> None:
        assert self._process.stdout
        while chunk := await self._process.stdout.read(OUTPUT_KEPT):
            text = chunk.decode(errors="replace")
            self._output = (self._output + text)[-OUTPUT_KEPT:]
            self.small_bars |= faults.cards_without_resizable_bar(self._output)
            if not self._has_user_text:
                _LOGGER.debug("Worker %s: %s", self.pid, text.rstrip())
        await self._process.wait()
