"""How the sidecar and a worker talk: each frame is a length and one pickled Message.

The sidecar sends a Request, and perhaps a Cancel. The worker answers with any number of Event and
Alive, and then one Result, Refusal or Failure.
"""

import io
import pickle
import struct
import sys
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

HEADER = struct.Struct("!I")

ResultT = TypeVar("ResultT")
EventT = TypeVar("EventT")


class Message:
    """A frozen dataclass of built-in values and other messages; nothing else may cross."""


class Request(Message, Generic[ResultT, EventT]):
    """Something asked of a worker, with the types of its result and of its events."""

    has_user_text: ClassVar[bool] = True


class Cancel(Message):
    """The caller has hung up."""


class Alive(Message):
    """The work is moving."""


@dataclass(frozen=True)
class Event(Message):
    """A part of the result."""

    value: object


@dataclass(frozen=True)
class Result(Message):
    """The request has been carried out."""

    value: object


@dataclass(frozen=True)
class Refusal(Message):
    """The request is wrong or meant for another model, and the worker is sound."""

    message: str
    code: str
    param: str | None


@dataclass(frozen=True)
class Failure(Message):
    """The engine raised an exception."""

    origin: str
    text: str


def encode(message: Message) -> bytes:
    """Return one whole frame."""
    body = pickle.dumps(message)
    return HEADER.pack(len(body)) + body


def decode(body: bytes) -> object:
    """Return what a worker sent, which runs no code of the worker's choosing."""
    return _MessagesOnly(io.BytesIO(body)).load()


class _MessagesOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type[Message]:
        found = getattr(sys.modules.get(module), name, None)
        if isinstance(found, type) and issubclass(found, Message):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not a message")
