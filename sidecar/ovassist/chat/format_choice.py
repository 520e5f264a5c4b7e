"""Which call format a model drives better, found by trying a few commands in each."""

import asyncio
from contextlib import suppress
from typing import Literal

from ..common.storage import Store
from .formats import speaks_hermes
from .generation import Generation
from .model import ChatModel
from .queue import Ticket
from .request import Call, ChatRequest, Message, Tool

_TARGET = {"target": {"type": "string"}}
_TOOLS = (
    Tool("turn_on", "Switch a device on", {"properties": _TARGET, "required": ["target"]}),
    Tool("turn_off", "Switch a device off", {"properties": _TARGET, "required": ["target"]}),
    Tool(
        "set_level",
        "Set a device to a percentage",
        {"properties": _TARGET | {"level": {"type": "integer"}}, "required": ["target", "level"]},
    ),
)
_PREFIX = (
    Message("system", "Control these devices by calling functions: Attic Fan, Reef Pump, Sconce."),
    Message("user", "Stop the reef pump"),
    Message("assistant", calls=(Call("turn_off", {"target": "Reef Pump"}),)),
    Message("user", "Sconce to ten percent"),
    Message("assistant", calls=(Call("set_level", {"target": "Sconce", "level": 10}),)),
)
_COMMANDS = {
    "Switch on the sconce": (Call("turn_on", {"target": "Sconce"}),),
    "Run the attic fan at 70 percent": (Call("set_level", {"target": "Attic Fan", "level": 70}),),
    "Reef pump on and attic fan off": (
        Call("turn_on", {"target": "Reef Pump"}),
        Call("turn_off", {"target": "Attic Fan"}),
    ),
    "Thank you!": (),
}


def known_format(model: ChatModel, store: Store) -> str | None:
    """Return a model's best format, if that takes no trial."""
    if not speaks_hermes(model.tokenizer):
        return "compact"
    stored = store.load().get(model.path)
    return str(stored) if stored in ("compact", "native") else None


async def choose_format(model: ChatModel, ticket: Ticket, store: Store) -> str:
    """Return `compact`, the quicker one, unless the model does better with its own format."""
    compact = await _score(model, ticket, "compact")
    better = compact < len(_COMMANDS) and await _score(model, ticket, "native") > compact
    best = "native" if better else "compact"
    # On a full disk, the next start finds the same answer again.
    with suppress(OSError):
        await asyncio.to_thread(lambda: store.save(store.load() | {model.path: best}))
    return best


async def _score(
    model: ChatModel, ticket: Ticket, call_format: Literal["compact", "native"]
) -> int:
    score = 0
    for sentence, calls in _COMMANDS.items():
        request = ChatRequest(
            messages=(*_PREFIX, Message("user", sentence)),
            tools=_TOOLS,
            call_format=call_format,
            max_tokens=64,
        )
        builder = model.builder(call_format)
        prompt = list(builder.build(request, None, model.context).tokens)
        reply = await Generation(model, request, builder.format, prompt, lambda *_: None).run(
            ticket
        )
        score += reply.calls == calls
    return score
