"""Reading the kernel's small files, any of which may be absent, forbidden or empty."""

from pathlib import Path


def read_text(path: Path) -> str | None:
    """Return a file's stripped text, or None."""
    try:
        return path.read_text(errors="replace").strip() or None
    except OSError:
        return None


def read_int(*paths: Path) -> int | None:
    """Return the first of these files that holds an integer."""
    for path in paths:
        try:
            return int(read_text(path) or "")
        except ValueError:
            continue
    return None
