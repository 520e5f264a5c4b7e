"""One reply, made in steps between which more urgent work may run."""

import time
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate

from ..common.errors import DeviceFault
from ..workers.messages.llm import Generate, NewTokens
from ..workers.process import Enough
from .formats import Compact
from .grammar import schema_grammar
from .model import ChatModel
from .queue import Ticket
from .reply import Reply, ReplyReader
from .request import ChatRequest, OnWords, Scored
from .shortcuts import Shortcuts

MAX_FAULTS = 3


@dataclass
class Cost:
    """What a reply took; `gaps` are the seconds between tokens decoded in a row."""

    started: float = field(default_factory=time.monotonic)
    cached: int | None = None
    passes: int = 0
    first_token: float | None = None
    gaps: list[float] = field(default_factory=list)


class Generation:
    """Decodes freely, and by a grammar only where one is asked for or a call came out broken.

    Greedy decoding gives the same call either way, and the free one can pause and stream.
    """

    def __init__(
        self,
        model: ChatModel,
        request: ChatRequest,
        prompt: list[int],
        on_words: OnWords,
    ) -> None:
        self.output: list[int] = []
        self.cost = Cost()
        self._model = model
        self._request = request
        self._prompt = prompt
        self._on_words = on_words
        self._format = model.builder(request.call_format).format
        self._limit = min(request.max_tokens, model.context - len(prompt))
        self._grammar = self._asked_grammar()
        self._said = ""
        self._logprobs: list[float] = []
        self._scores_said = 0
        self._enough: str | None = None
        tools = request.tools if request.may_call else ()
        compact = isinstance(self._format, Compact)
        reader = partial(ReplyReader, {tool.name: tool for tool in request.tools}, compact=compact)
        self._reader = reader(request.stop)
        # A stop sequence must not cut a call that a grammar has completed.
        self._call_reader = reader(())
        self._shortcuts = Shortcuts(model.tokenizer, tools) if tools and compact else None

    @property
    def text(self) -> str:
        """The output so far, less anything surplus."""
        return self._enough or self._model.tokenizer.decode(self.output)

    @property
    def stopped(self) -> bool:
        """Whether a stop sequence ended the output."""
        return not self._grammar and self._reader.is_stopped(self.text)

    @property
    def trimmed(self) -> bool:
        """Whether the output goes on past the reply."""
        return self.stopped or self._enough is not None

    @property
    def cut_off(self) -> bool:
        """Whether the output ran into its limit before it was whole."""
        return len(self.output) >= self._limit and not self._is_whole()

    def scored(self) -> list[Scored] | None:
        """Return the output's tokens with their scores, if those were asked for and are known."""
        if not self._request.logprobs or len(self._logprobs) < len(self.output):
            return None
        tokenizer = self._model.tokenizer
        written = [token for token in self.output if token not in tokenizer.end_tokens]
        return list(map(Scored, tokenizer.pieces(written), self._logprobs))

    async def run(self, ticket: Ticket) -> Reply:
        """Return the reply, having passed on all of its words."""
        reply = await self._decode(ticket)
        if not self._said and (repair := self._repair_grammar(reply)):
            self._grammar = repair
            self._start_again()
            reply = await self._decode(ticket)
        if self.cut_off or not self._request.may_call:
            # Of a command that was cut off, no part may run.
            reply = Reply(reply.words)
        self._say(reply.words)
        return reply

    def _asked_grammar(self) -> str | None:
        request = self._request
        if request.must_call:
            return self._format.grammar(request.must_call, several=request.parallel_calls)
        if request.reply_schema is None:
            return None
        if request.tools and request.may_call:
            return self._format.grammar(
                request.tools, several=request.parallel_calls, otherwise=request.reply_schema
            )
        return schema_grammar(request.reply_schema)

    def _repair_grammar(self, reply: Reply) -> str | None:
        request = self._request
        if self._grammar or not request.tools or not (reply.calls or reply.broken):
            return None
        if not request.may_call:
            return r"root ::= [^a-z_<{`\[ \n] [^<{(]*"
        if reply.broken and not self.cut_off and not self.stopped:
            return self._format.grammar(request.tools, several=request.parallel_calls)
        return None

    async def _decode(self, ticket: Ticket) -> Reply:
        faults = 0
        while len(self.output) < self._limit and not self._is_whole():
            await ticket.first.wait()
            if self._grammar:
                # A grammar cannot pick up where it left off.
                self._start_again()
            try:
                await self._step(ticket)
            except DeviceFault:
                faults += 1
                if self._said or faults > MAX_FAULTS:
                    raise
                self._start_again()
                self.cost.cached = None
        return self._read()

    def _start_again(self) -> None:
        self.output, self._logprobs, self._enough = [], [], None

    def _force(self, tokens: list[int]) -> None:
        """Add tokens that the model was not asked about."""
        self.output += tokens
        self._logprobs += [0.0] * len(tokens)

    def _read(self) -> Reply:
        request = self._request
        openings = ("<tool_call>", *(f"{tool.name}(" for tool in request.tools))
        if self._grammar and self.text.startswith(openings):
            return self._call_reader.read(self.text)
        if request.reply_schema is not None and not request.must_call:
            return Reply(self.text)
        return self._reader.read(self.text)

    def _is_whole(self) -> bool:
        if not self.output:
            return False
        if self.output[-1] in self._model.tokenizer.end_tokens or self.trimmed:
            return True
        # Another call would have shown in the same token, as in `");`.
        return (
            not self._grammar
            and self._shortcuts is not None
            and self.output[-1] in self._model.tokenizer.closing_tokens
            and self._reader.is_finished_call(self.text)
        )

    async def _step(self, ticket: Ticket) -> None:
        """Compute a chunk of the prompt, or decode until there is a reason to pause."""
        stop_tokens = self._model.tokenizer.end_tokens
        if self._shortcuts and not self._grammar and self._model.reuse == "blocks":
            forced = self._shortcuts.forced(self.output)
            if len(self.output) + len(forced) < self._limit:
                self._force(forced)
            stop_tokens |= self._shortcuts.pauses(self.output)
        known = len(self.output)
        decoding = replace(
            self._request.sampling,
            seed=self._request.sampling.seed + known,
            max_tokens=self._limit - known,
            stop_tokens=sorted(stop_tokens),
            grammar=self._grammar,
            scored=self._request.logprobs,
        )
        last_token: float | None = None
        paused = False
        first_step = self.cost.cached is None

        def on_event(event: NewTokens) -> None:
            nonlocal last_token, paused
            if not (tokens := event.tokens):
                return
            now = time.monotonic()
            if last_token is not None:
                self.cost.gaps += [(now - last_token) / len(tokens)] * len(tokens)
            last_token = now
            self._logprobs += event.logprobs
            self._take(tokens, event.cached, now)
            if paused := self.trimmed or not ticket.first.is_set():
                raise Enough

        request = Generate(self._model.path, [*self._prompt, *self.output], decoding)
        result = await self._model.call(request, on_event)
        self.cost.passes += result.passes
        if first_step:
            self.cost.cached = min(result.cached, len(self._prompt) - 1)
        # The runtime ends without a token when a grammar has nothing more to allow.
        if result.finished and not paused and (self._grammar or len(self.output) == known):
            self._end()

    def _take(self, tokens: list[int], cached: int, now: float) -> None:
        if self.cost.first_token is None:
            self.cost.first_token = now - self.cost.started
        if self.cost.cached is None:
            self.cost.cached = min(cached, len(self._prompt) - 1)
        self.output += tokens
        if self._shortcuts and {",", ";"} & set(self._model.tokenizer.decode(tokens)):
            # A small model that has begun a list may never end it.
            self._enough = self._call_reader.enough(self.text, several=self._request.parallel_calls)
        if not self._grammar:
            self._say(self._reader.words_so_far(self.text))

    def _end(self) -> None:
        if len(self.output) < self._limit and not self._is_whole():
            self._force([min(self._model.tokenizer.end_tokens)])

    def _say(self, words: str) -> None:
        if len(words) > len(self._said):
            self._on_words(words[len(self._said) :], self._newly_said(words))
            self._said = words

    def _newly_said(self, words: str) -> list[Scored] | None:
        """Return the tokens that end within these words, and have not been passed on."""
        if (scored := self.scored()) is None:
            return None
        end = self.text.find(words) + len(words)
        count = sum(length <= end for length in accumulate(len(one.token) for one in scored))
        new = scored[self._scores_said : count]
        self._scores_said += len(new)
        return new
