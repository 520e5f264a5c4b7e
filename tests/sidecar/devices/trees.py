"""The kernel's files for the i915, xe and NPU drivers."""

from .machines import ARC, IGPU

PID = 4242
PORT = "sys/devices/pci0000:00/0000:00:01.0"
BRIDGE = f"{PORT}/0000:2f:00.0"
CARD = f"{BRIDGE}/0000:30:01.0/{ARC}"
ON_BOARD = f"sys/devices/pci0000:00/{IGPU}"


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{text}\n")


def gpu(root, folder, files):
    identity = {"vendor": "0x8086", "class": "0x030000"}
    write(root / folder, identity | files)
    link = root / "sys/bus/pci/devices" / (root / folder).name
    link.parent.mkdir(parents=True, exist_ok=True)
    if not link.exists():
        link.symlink_to(root / folder)


def card(root, files, bar=16 * 2**30):
    """An Arc card behind its own switch, in a PCIe 4.0 x8 slot."""
    unused = "0x0 0x0 0x0"
    resource = f"0x5e000000 0x5effffff 0x140204\n{unused}\n{2**38:#x} {2**38 + bar - 1:#x} 0x14220c"
    gpu(root, CARD, {"resource": resource, **files})
    for folder, speed, width in ((CARD, 2.5, 1), (f"{CARD}/..", 2.5, 1), (BRIDGE, 16.0, 8)):
        write(
            root / folder, {"current_link_speed": f"{speed} GT/s PCIe", "current_link_width": width}
        )


def fdinfo(root, descriptor, address, client, **counters):
    lines = {"pdev": address, "client_id": client, **counters}
    text = "\n".join(f"drm-{name.replace('_', '-')}:\t{value}" for name, value in lines.items())
    write(root, {f"proc/{PID}/fdinfo/{descriptor}": f"pos:\t0\nflags:\t02100002\n{text}"})
