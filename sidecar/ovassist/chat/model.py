"""The loaded language model, as the rest of chat sees it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from ..hosting.runner import Runner
from ..workers.messages.llm import Decoding, Generate, LlmInfo, LlmRequest, LlmResult, Reuse
from ..workers.protocol import EventT
from .formats import Compact, Hermes
from .prompts import PromptBuilder
from .queue import Ticket
from .tokenizer import ChatTokenizer

ResultT = TypeVar("ResultT", bound=LlmResult)


class PassCount:
    """The forward passes of all workers so far, from the running total that each reports."""

    def __init__(self) -> None:
        self.total = 0
        self._worker: int | None = None
        self._earlier = 0

    def note(self, worker: int | None, passes: int) -> None:
        """Take in a worker's total."""
        if worker != self._worker:
            self._worker, self._earlier = worker, self.total
        self.total = self._earlier + passes


class ChatModel:
    """One model folder's prompt builders, and the way to its worker."""

    def __init__(self, runner: Runner[LlmInfo], path: str, passes: PassCount) -> None:
        self.runner = runner
        self.path = path
        self._passes = passes
        self.tokenizer = ChatTokenizer(Path(path))
        self.builders = {
            "compact": PromptBuilder(self.tokenizer, Compact(self.tokenizer)),
            "native": PromptBuilder(self.tokenizer, Hermes(self.tokenizer)),
        }
        # What "auto" means; None until the two formats have been tried.
        self.best_format: str | None = None
        # The cached tokens of each kept prefix, as of the worker's last answer.
        self.kept: Mapping[str, int] = {}

    @property
    def context(self) -> int:
        """How many tokens a prompt and its reply may have."""
        return self.runner.info["context_tokens"]

    @property
    def reuse(self) -> Reuse:
        """How the worker reuses its cache: by `blocks`, as one `sequence`, or `none`."""
        return self.runner.info["reuse"]

    @property
    def takes_drafts(self) -> bool:
        """Whether the worker can check guessed tokens."""
        return self.runner.info["takes_drafts"]

    @property
    def takes_pictures(self) -> bool:
        """Whether this is a vision model."""
        return self.runner.info["takes_pictures"]

    def builder(self, call_format: str) -> PromptBuilder:
        """Return the prompt builder for a call format."""
        if call_format == "auto":
            call_format = self.best_format or "compact"
        return self.builders[call_format]

    async def call(
        self, request: LlmRequest[ResultT, EventT], on_event: Callable[[EventT], None] | None = None
    ) -> ResultT:
        """Run one request. A fault is the caller's to retry, since it empties the cache."""
        result = await self.runner.call(request, on_event, retry=False)
        self.kept = result.kept
        self._passes.note(self.runner.pid, result.all_passes)
        return result

    async def advance(self, ticket: Ticket, tokens: Sequence[int], decode: int = 1) -> bool:
        """Bring one more chunk of `tokens` into the cache, and tell whether that was the last."""
        await ticket.first.wait()
        return (await self.call(Generate(self.path, tokens, Decoding(max_tokens=decode)))).finished
