"""How original weights become a model that OpenVINO can load."""

from dataclasses import dataclass
from typing import NamedTuple

INT8 = ("--weight-format", "int8")
INT4 = ("--weight-format", "int4", "--group-size", "128", "--ratio", "1.0")
# The NPU takes a language model only in symmetric 4 bits, with one scale for each channel.
NPU_INT4 = ("--weight-format", "int4", "--sym", "--group-size", "-1", "--ratio", "1.0")


class Room(NamedTuple):
    """What a conversion needs: so many times the weights, and disk space for its tools."""

    # optimum-intel holds the weights and writes them once more before it compresses them.
    memory: float = 1.5
    disk: float = 1.5
    tools: int = 2 * 10**9


@dataclass(frozen=True)
class Recipe:
    """Run as `python PROGRAM --model=ORIGINAL OPTIONS TARGET`."""

    options: tuple[str, ...] = ()
    program: tuple[str, ...] = ("-m", "optimum.commands.optimum_cli", "export", "openvino")
    tools: tuple[str, ...] = ("optimum-intel==2.2.0", "nncf==3.4.0", "transformers==5.5.4")
    """Installed beside torch and OpenVINO. With none, the sidecar's own Python runs the program."""

    room: Room = Room()  # noqa: RUF009
    light: bool = False
    """Whether it needs no tools, and so little memory that it may run beside another."""
