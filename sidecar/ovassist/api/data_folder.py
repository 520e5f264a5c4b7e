"""What is settled about the data folder before a sidecar writes to it."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..common.errors import SidecarError
from ..common.storage import Store

_STORED = (
    "identity.json",
    "choices.json",
    "state/*.json",
    "models/.voices.json",
    "models/*/ovassist.json",
)


@contextmanager
def claimed(data_dir: Path) -> Iterator[None]:
    """Hold the folder for one sidecar, unless another does or a later release has written it."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (data_dir / ".lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SidecarError(
                f"Another sidecar is running on {data_dir}. Stop it, or choose another --data-dir."
            ) from None
        for pattern in _STORED:
            for path in data_dir.glob(pattern):
                with suppress(OSError):
                    Store(path).peek()
        yield
