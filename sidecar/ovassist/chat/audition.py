"""Tells whether a model that nobody has measured can do what the agent will ask of it."""

from ..common.errors import Unavailable
from .request import Call, ChatRequest, Message, Tool
from .service import ChatService

_RULES = (
    "Translate each message into function calls. Copy targets and values from the user's own "
    "words. Use check for questions about the home's devices, and chat for the rest."
)
_SLOTS = {"set": ("target", "value"), "chat": ()}
_SLOTS |= dict.fromkeys(("turn_on", "turn_off", "close", "check"), ("target",))
_EXAMPLES = {
    "Switch on the den lamp": ("turn_on", "den lamp"),
    "Why is the sky blue?": ("chat",),
    "kettle off": ("turn_off", "kettle"),
    "Is the side gate closed?": ("check", "side gate"),
    "Dim the loft lights to 30%": ("set", "loft lights", "30%"),
    "shut the loft blinds": ("close", "loft blinds"),
}
_CASES = {
    "Turn on the attic fan": ("turn_on", "attic fan"),
    "Could you switch the reef pump off?": ("turn_off", "reef pump"),
    "Set the porch light to 70%": ("set", "porch light", "70%"),
    "Close the study curtains": ("close", "study curtains"),
    "Is the cellar door locked?": ("check", "cellar door"),
    "Who wrote Hamlet?": ("chat",),
}
_MOST_FAILURES = 1
_MOST_TOKENS = 48


async def audition(chat: ChatService) -> None:
    """Raise unless the loaded model makes the right call for nearly all of a few sentences."""
    tools = tuple(
        Tool(name, "", {"properties": {s: {"type": "string"} for s in slots}, "required": [*slots]})
        for name, slots in _SLOTS.items()
    )
    prefix = [Message("system", _RULES)]
    for sentence, example in _EXAMPLES.items():
        prefix += [Message("user", sentence), Message("assistant", calls=(_call(*example),))]
    failed = []
    for sentence, right in _CASES.items():
        request = ChatRequest(
            messages=(*prefix, Message("user", sentence)),
            tools=tools,
            call_format="auto",
            max_tokens=_MOST_TOKENS,
        )
        calls = (await chat.complete(request, lambda *_: None)).calls
        if not (len(calls) == 1 and _holds(calls[0], _call(*right))):
            failed.append(repr(sentence))
        if len(failed) > _MOST_FAILURES:
            raise Unavailable(f"It made no right call for {' or '.join(failed)}.")


def _call(name: str, *values: str) -> Call:
    return Call(name, dict(zip(_SLOTS[name], values, strict=True)))


def _holds(made: Call, right: Call) -> bool:
    """Tell whether a call is right, but for capitals, an article or a percent sign."""
    return made.name == right.name and all(
        value.rstrip("%") in str(made.arguments.get(slot)).lower()
        for slot, value in right.arguments.items()
    )
