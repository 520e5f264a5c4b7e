"""Facts about a card's slot."""

from pathlib import Path

from .files import read_int, read_text

GENERATIONS = {2.5: 1, 5.0: 2, 8.0: 3, 16.0: 4, 32.0: 5, 64.0: 6}
SMALL_BAR = 256 * 2**20
INTEL_ID = "0x8086"


def folder_of(address: str, root: Path) -> Path:
    """Return a PCI device's folder in sysfs."""
    return root / "sys/bus/pci/devices" / address


def link(folder: Path) -> str | None:
    """Return the link to the host, such as `PCIe 4.0 x16`.

    An Arc card has a switch on board, behind which every link claims to be 1.0 x1.
    """
    folder = folder.resolve()
    bridges = folder.parents[:2] if read_text(folder / "vendor") == INTEL_ID else ()
    links = [found for place in (folder, *bridges) if (found := _link_at(place))]
    real = next((found for found in links if found != (1, 1)), links[0] if links else None)
    return f"PCIe {real[0]}.0 x{real[1]}" if real else None


def has_resizable_bar(folder: Path) -> bool | None:
    """Return whether the processor can see all of an Intel card's memory."""
    try:
        start, end, _ = (read_text(folder / "resource") or "").splitlines()[2].split()
        size = int(end, 16) - int(start, 16) + 1
    except (IndexError, ValueError):
        return None
    return size > SMALL_BAR if size > 1 else None


def _link_at(folder: Path) -> tuple[int, int] | None:
    try:
        speed = float((read_text(folder / "current_link_speed") or "").split()[0])
    except (IndexError, ValueError):
        return None
    generation, width = GENERATIONS.get(speed), read_int(folder / "current_link_width")
    return (generation, width) if generation and width else None
