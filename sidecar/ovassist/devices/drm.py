"""What the kernel's graphics drivers say about one process's use of each GPU."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .files import read_text

UNITS = {"KiB": 2**10, "MiB": 2**20, "GiB": 2**30}


@dataclass(frozen=True)
class Client:
    """One open handle on a GPU; counters are named as in fdinfo, less `drm-`."""

    gpu: str
    id: str
    counters: dict[str, int]

    def resident(self, *regions: str) -> int | None:
        """Return the bytes held in regions whose names start so, or None if none is reported."""
        prefixes = tuple(f"resident-{region}" for region in regions)
        sizes = [size for name, size in self.counters.items() if name.startswith(prefixes)]
        return sum(sizes) if sizes else None


def clients_of(pids: Iterable[int], root: Path) -> list[Client]:
    """Return each client once, however many descriptors share it."""
    clients = {}
    for pid in pids:
        with contextlib.suppress(OSError):
            for file in (root / f"proc/{pid}/fdinfo").iterdir():
                if client := _parse(read_text(file) or ""):
                    clients[client.gpu, client.id] = client
    return list(clients.values())


def _parse(text: str) -> Client | None:
    lines = (line.partition(":") for line in text.splitlines() if line.startswith("drm-"))
    fields = {name.removeprefix("drm-"): value.split() for name, _, value in lines if value.strip()}
    if "pdev" not in fields or "client-id" not in fields:
        return None
    counters = {
        name: int(words[0]) * UNITS.get(words[-1], 1)
        for name, words in fields.items()
        if words[0].isdecimal()
    }
    return Client(fields["pdev"][0], fields["client-id"][0], counters)
