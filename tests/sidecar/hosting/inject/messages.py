"""The one request that the stand-in engine takes."""

from dataclasses import dataclass, field

from ovassist.workers.protocol import Request


@dataclass(frozen=True)
class Op(Request):
    name: str
    args: dict = field(default_factory=dict)
    data: bytes = b""
