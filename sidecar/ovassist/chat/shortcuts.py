"""Tokens of a compact call that need no decoding, because nothing else could come."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from ..common.tokens import shared_length
from .request import Tool
from .tokenizer import ChatTokenizer


class Shortcuts:
    """The punctuation that follows each way a reply can begin a call.

    A forced token rides along with the next step, at a fraction of a step's cost. Letters are
    never forced: they could turn a verb that the model made up into one that exists.
    """

    def __init__(self, tokenizer: ChatTokenizer, tools: Iterable[Tool]) -> None:
        openings = [tokenizer.encode(_opening(tool)) for tool in tools]
        self._forced: dict[tuple[int, ...], list[int]] = {}
        for head in {tuple(tokens[:n]) for tokens in openings for n in range(1, len(tokens))}:
            rests = [t[len(head) :] for t in openings if tuple(t[: len(head)]) == head]
            shared = rests[0][: shared_length(*rests)]
            forced = list(takewhile(lambda t: not tokenizer.decode([t]).strip('_("'), shared))
            # A capital may begin a sentence as well as a call.
            if forced and tokenizer.decode(head)[:1].islower():
                self._forced[head] = forced
        self._longest = max(map(len, self._forced), default=0)
        self._closing = tokenizer.closing_tokens
        self._separators = {tokenizer.encode(call)[-1] for call in ('f("a",', 'f("a");')}

    def pauses(self, output: Sequence[int], *, drafting: bool) -> frozenset[int]:
        """Return the tokens after which decoding may have become needless."""
        if drafting:
            return self._closing
        if len(output) >= self._longest:
            return self._closing | self._separators
        return self._closing | self._separators | {head[-1] for head in self._forced}

    def forced(self, output: Sequence[int]) -> list[int]:
        """Return the tokens that must follow this output."""
        return self._forced.get(tuple(output), [])


def _opening(tool: Tool) -> str:
    if tool.starts_with_text:
        return f'{tool.name}("'
    # The bracket may share a token with what follows, as in "()".
    return f"{tool.name}\0"
