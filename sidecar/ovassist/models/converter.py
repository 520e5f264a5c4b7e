"""Conversion of original weights, in an environment that is thrown away."""

import asyncio
import fcntl
import logging
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from ..devices.memory import available_memory
from .folders import weights_size
from .process import child, give_way
from .progress import FetchFailed, NoRoom, Progress, Report, ignore, size_text
from .recipe import Recipe, Room

_LOGGER = logging.getLogger(__name__)

_TORCH = "torch==2.13.0"
_SHARED_WITH_THE_SIDECAR = ("openvino", "openvino-tokenizers", "openvino-telemetry")
# optimum-intel asks for torchvision, which it does not use here and which brings CUDA along.
_OVERRIDES = "torchvision; sys_platform == 'never'\n"
_INSTALLING = "Installing the conversion tools"
_UV = (sys.executable, "-m", "uv")
_PREFIX = ".converter-"
_STOPPING_SECONDS = 3


def check_room(folder: Path, weights: int, room: Room, *, downloaded: bool) -> None:
    """Refuse a conversion that would run out of memory or of disk space."""
    memory = weights * room.memory + 5 * 10**8
    disk = weights * (room.disk + (not downloaded)) + room.tools
    for error, what, needed, free in (
        (NoRoom, "memory", memory, available_memory()),
        (FetchFailed, "disk space", disk, shutil.disk_usage(folder).free),
    ):
        if needed > free:
            raise error(
                f"Converting it needs {size_text(needed)} of {what} and {size_text(free)} is free. "
                "Make room, choose a smaller model, or convert it elsewhere and copy its folder."
            )


class Converter:
    """Builds the environment when it is first needed, and deletes it after its last user."""

    def __init__(self, parent: Path) -> None:
        self._parent = parent
        self._root: Path | None = None
        self._tools: tuple[str, ...] = ()
        self._claim = -1
        self._users = 0
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def kept(self) -> AsyncIterator[None]:
        """Keep an environment that gets built during the block until the block ends."""
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            if not self._users:
                await self._discard()

    async def convert(
        self, name: str, original: Path, target: Path, recipe: Recipe, report: Report
    ) -> None:
        """Export the weights in `original` to `target`."""
        arguments = (*recipe.program, f"--model={original}", *recipe.options, str(target))
        task = f"Converting {name}"
        # Before any tools are fetched, and again once it is this conversion's turn.
        check_room(self._parent, weights_size(original), recipe.room, downloaded=True)
        if recipe.light:
            report(Progress("converting", f"{task}, once"))
            await _run(self._parent, task, sys.executable, "-P", *arguments, is_long=False)
            return
        if self._turn.locked():
            report(Progress("converting", f"Waiting to convert {name}"))
        async with self.kept(), self._turn:
            root = await self._environment(recipe.tools, report)
            check_room(self._parent, weights_size(original), recipe.room, downloaded=True)
            report(Progress("converting", f"{task}, once; this takes minutes"))
            python = _python(root) if recipe.tools else sys.executable
            await _run(root, task, python, *arguments, HF_HUB_OFFLINE="1")

    async def run_python(self, *arguments: str) -> None:
        """Run the environment's Python, which has torch, transformers and optimum-intel."""
        async with self.kept(), self._turn:
            root = await self._environment(Recipe.tools, ignore)
            await _run(root, "Python", _python(root), *arguments, is_long=False)

    async def _environment(self, tools: tuple[str, ...], report: Report) -> Path:
        """Return the environment, with these tools in place of another recipe's."""
        if self._root is None:
            self._parent.mkdir(parents=True, exist_ok=True)
            self._root, self._tools = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=self._parent)), ()
            self._claim = _claim(self._root)
        if tools and tools != self._tools:
            report(Progress("converting", _INSTALLING))
            try:
                if not self._tools:
                    await _install_torch(self._root)
                await _install_tools(self._root, tools)
            except BaseException:
                await self._discard()
                raise
            self._tools = tools
        return self._root

    async def _discard(self) -> None:
        """Delete this environment, and any that a stopped process has left."""
        if self._root is not None:
            self._root = None
            os.close(self._claim)
        stopping = (task := asyncio.current_task()) and task.cancelling()
        for root in filter(_is_unclaimed, self._parent.glob(f"{_PREFIX}*")):
            with suppress(TimeoutError):
                async with (
                    asyncio.timeout(_STOPPING_SECONDS if stopping else None),
                    child("rm", "-rf", root, stderr=asyncio.subprocess.DEVNULL) as process,
                ):
                    await process.wait()


def _claim(root: Path) -> int:
    """Return a descriptor whose lock says that the environment is in use."""
    descriptor = os.open(root, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


def _is_unclaimed(root: Path) -> bool:
    try:
        os.close(_claim(root))
    except OSError:
        return False
    return True


def _python(root: Path) -> Path:
    return root / "venv/bin/python"


async def _install_torch(root: Path) -> None:
    install = (*_UV, "pip", "install", "--python", _python(root))
    await _run(root, _INSTALLING, *_UV, "venv", "--python", sys.executable, root / "venv")
    try:
        await _run(root, _INSTALLING, *install, "--torch-backend=cpu", _TORCH, UV_HTTP_RETRIES="0")
    except FetchFailed:
        _LOGGER.info(
            "PyTorch's CPU index cannot be reached, so torch comes from where pip finds it. "
            "That may be the CUDA build, of several GB; it is deleted after the conversion"
        )
        # Unlike uv, pip follows this machine's pip.conf to mirrors and local wheels.
        await _run(root, _INSTALLING, *install, "pip")
        pip = (_python(root), "-m", "pip", "install", "--no-cache-dir", "--no-compile")
        await _run(root, _INSTALLING, *pip, _TORCH)


async def _install_tools(root: Path, tools: tuple[str, ...]) -> None:
    install = (*_UV, "pip", "install", "--python", _python(root), "--override=overrides.txt")
    (root / "overrides.txt").write_text(_OVERRIDES)
    shared = [f"{name}=={version(name)}" for name in _SHARED_WITH_THE_SIDECAR]
    await _run(root, _INSTALLING, *install, _TORCH, *tools, *shared)


async def _run(
    root: Path, task: str, *command: str | Path, is_long: bool = True, **variables: str
) -> None:
    """Run a command that keeps its caches and temporary files inside `root`."""
    private = ("OVASSIST_TOKEN", "SUPERVISOR_TOKEN", "PYTHONPATH")
    env = {name: value for name, value in os.environ.items() if name not in private}
    env |= {name: str(root / "cache") for name in ("UV_CACHE_DIR", "HF_HOME", "XDG_CACHE_HOME")}
    env |= {"TMPDIR": str(root), "UV_SYSTEM_CERTS": "1", "NO_COLOR": "1", **variables}
    async with child(*command, env=env, cwd=root, stderr=asyncio.subprocess.STDOUT) as process:
        if is_long:
            give_way(process)
        output = (await process.communicate())[0].decode(errors="replace").strip()
    _LOGGER.debug("%s: %s", task, output)
    if process.returncode == -signal.SIGKILL:
        raise FetchFailed(f"{task} was killed, most likely for lack of memory.")
    if process.returncode:
        ending = " ".join(" ".join(output.splitlines()[-4:]).split())
        raise FetchFailed(f"{task} failed: {ending[-600:]}")
