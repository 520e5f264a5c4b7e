"""How much memory a load may take."""

import re
from collections.abc import Iterator
from pathlib import Path

from .files import read_int, read_text

# Per cgroup version: the line of /proc/self/cgroup, the mount, and its limit, usage and cache.
_CGROUPS = (
    (r"^0::/(.*)", "", "memory.max", "memory.current", ""),
    (r"^\d+:memory:/(.*)", "memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_"),
)


def available_memory(root: Path = Path("/")) -> int:
    """Return the free bytes. In a container /proc/meminfo shows the host, so cgroups count too."""
    host = 1024 * _field(read_text(root / "proc/meminfo"), "MemAvailable:")
    return max(0, min([host, *_room_in_cgroups(root)]))


def held_by(pid: int | None) -> int:
    """Return the bytes that the end of a process would free."""
    return 1024 * _field(read_text(Path(f"/proc/{pid}/status")), "RssAnon:")


def _room_in_cgroups(root: Path) -> Iterator[int]:
    membership = read_text(root / "proc/self/cgroup") or ""
    for line, mount, limit_file, usage_file, prefix in _CGROUPS:
        match = re.search(line, membership, re.MULTILINE)
        own = Path(match[1] if match else "")
        for group in (own, *own.parents):
            folder = root / "sys/fs/cgroup" / mount / group
            if (limit := read_int(folder / limit_file)) is not None:
                stat = read_text(folder / "memory.stat")
                # Cached files, such as a model just downloaded, are given up on demand.
                cache = sum(_field(stat, f"{prefix}{age}_file") for age in ("active", "inactive"))
                yield limit - max(0, (read_int(folder / usage_file) or 0) - cache)


def _field(text: str | None, name: str) -> int:
    match = re.search(rf"^{name}\s+(\d+)", text or "", re.MULTILINE)
    return int(match[1]) if match else 0
