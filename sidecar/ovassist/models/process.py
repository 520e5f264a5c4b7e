"""Child processes for heavy work, so that it can be stopped and its memory comes back."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

# A killed sidecar cleans nothing up, but its pipes close. Unlike a parent-death signal, this
# also reaches what the child has started.
_KILL_AT_END_OF_INPUT = 'read _; kill -KILL "-$1"'
_NICENESS = 15


def give_way(process: asyncio.subprocess.Process) -> None:
    """Leave a child only the time that commands don't need, and let it die first for memory."""
    with suppress(OSError):
        os.setpriority(os.PRIO_PGRP, process.pid, _NICENESS)
    # Where the kernel shares time out by session, niceness counts only within the child's own.
    for setting, value in (("autogroup", _NICENESS), ("oom_score_adj", 1000)):
        with suppress(OSError):
            Path(f"/proc/{process.pid}/{setting}").write_text(str(value))


@asynccontextmanager
async def child(
    *command: str | Path,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    stderr: int | None = None,
) -> AsyncIterator[asyncio.subprocess.Process]:
    """Run a command with its output piped; leaving the block ends it and all that it started."""
    process = await asyncio.create_subprocess_exec(
        *command,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=stderr,
        env=env,
        cwd=cwd,
        start_new_session=True,
    )
    watcher = None
    try:
        watcher = await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", _KILL_AT_END_OF_INPUT, "sh", str(process.pid)),
            stdin=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            start_new_session=True,
        )
        yield process
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        if watcher:
            with suppress(ProcessLookupError):
                watcher.kill()
            await watcher.communicate()
        if process.returncode is None:
            await process.communicate()
