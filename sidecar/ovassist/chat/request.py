"""A chat request and its answer, apart from any wire format."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ..workers.messages.llm import Decoding
from .pictures import PictureFile

Schema = Mapping[str, Any]


@dataclass(frozen=True)
class Tool:
    """A function that the model may call."""

    name: str
    description: str
    parameters: Schema

    @property
    def properties(self) -> Mapping[str, Any]:
        """The schema of each parameter."""
        return self.parameters.get("properties") or {}

    @property
    def required(self) -> list[str]:
        """The parameters that a call must give."""
        return list(dict.fromkeys(self.parameters.get("required") or ()))

    @property
    def positions(self) -> list[str]:
        """The parameters in the order that a compact call gives them."""
        return list(dict.fromkeys([*self.required, *self.properties]))

    @property
    def starts_with_text(self) -> bool:
        """Whether a compact call's first argument is a text that must be given."""
        first = self.properties.get(self.required[0]) if self.required else None
        return isinstance(first, dict) and first.get("type") == "string"


@dataclass(frozen=True)
class Call:
    """One use of a tool."""

    name: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True)
class Message:
    """One message of a conversation."""

    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    calls: tuple[Call, ...] = ()
    pictures: tuple[PictureFile, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ChatRequest:
    """A conversation, and how to continue it."""

    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    call_format: Literal["auto", "compact", "native"] = "native"
    prefix_messages: int = 0
    session: str | None = None
    priority: Literal["voice", "task"] = "task"
    max_wait: float | None = None
    # The tools that the reply must choose from; empty leaves the model free.
    must_call: tuple[Tool, ...] = ()
    may_call: bool = True
    parallel_calls: bool = True
    reply_schema: Schema | None = None
    stop: tuple[str, ...] = ()
    max_tokens: int = 1024
    logprobs: bool = False
    # How the client expects the reply to read.
    prediction: str = ""
    sampling: Decoding = field(default_factory=Decoding)

    @property
    def pictures(self) -> list[PictureFile]:
        """The pictures of all messages."""
        return [picture for message in self.messages for picture in message.pictures]


@dataclass(frozen=True)
class Scored:
    """One token of a reply, and the log of the probability that the model gave it."""

    token: str
    logprob: float


# Gets new words, and the tokens that spell them if those were asked for and are known.
OnWords = Callable[[str, Sequence[Scored] | None], None]


@dataclass(frozen=True, kw_only=True)
class Completion:
    """The model's reply and what it cost."""

    words: str
    calls: tuple[Call, ...]
    finish_reason: Literal["stop", "length", "tool_calls"]
    prompt_tokens: int
    cached_tokens: int
    completion_tokens: int
    passes: int
    scored: Sequence[Scored] | None
