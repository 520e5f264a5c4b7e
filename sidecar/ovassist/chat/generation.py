"""One reply, made in steps between which more urgent work may run."""

import asyncio
import time
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import zip_longest

from ..common.ebnf import Matcher, must_end
from ..common.errors import DeviceFault
from ..workers.messages.llm import PICTURE_TOKENS, Decoding, Generate, NewTokens, Picture
from ..workers.process import Enough
from .drafts import Drafter
from .formats import CallFormat, Compact
from .grammar import schema_grammar
from .model import ChatModel
from .output import Output
from .queue import Ticket
from .reply import Reply
from .request import ChatRequest, OnWords
from .shortcuts import Shortcuts

MAX_FAULTS = 3
# A command is shorter than this; a reply that is longer takes turns of this length.
TURN_TOKENS = 16


@dataclass
class Cost:
    """What a reply took; `gaps` are the seconds between tokens decoded in a row."""

    started: float = field(default_factory=time.monotonic)
    cached: int | None = None
    passes: int = 0
    first_token: float | None = None
    last_token: float | None = None
    gaps: list[float] = field(default_factory=list)


class Generation:
    """Decodes freely, and by a grammar only where one is asked for or a call came out broken.

    Greedy decoding gives the same call either way, and the free one can stream.
    """

    def __init__(
        self,
        model: ChatModel,
        request: ChatRequest,
        call_format: CallFormat,
        prompt: list[int],
        on_words: OnWords,
    ) -> None:
        self._model = model
        self._request = request
        self._format = call_format
        self._prompt = prompt
        self._on_words = on_words
        self._said = ""
        self._next_turn = TURN_TOKENS
        compact = isinstance(call_format, Compact)
        tools = request.tools if request.may_call and compact else ()
        self._shortcuts = Shortcuts(model.tokenizer, tools) if tools else None
        greedy = replace(request.sampling, seed=0, top_p=1.0) == Decoding()
        self._drafter = Drafter(model.tokenizer, request, tools) if greedy else None
        self._pictures: dict[str, Picture] = {}
        room = model.context - len(prompt) - PICTURE_TOKENS * len(request.pictures)
        limit = min(request.max_tokens, room)
        self._new_output = partial(Output, model.tokenizer, request, compact=compact, limit=limit)
        self.output = self._new_output(grammar=self._asked_grammar())
        self.cost = Cost()

    async def run(self, ticket: Ticket) -> Reply:
        """Return the reply, having passed on all of its words."""
        for picture in self._request.pictures:
            self._pictures[picture.tag] = await asyncio.to_thread(picture.decode)
        reply = await self._decode(ticket)
        if not self._said and (repair := self._repair_grammar(reply)):
            self.output = self._new_output(grammar=repair)
            reply = await self._decode(ticket)
        if self.output.cut_off or not self._request.may_call:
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
        request, output = self._request, self.output
        if output.grammar or not request.tools or not (reply.calls or reply.broken):
            return None
        if not request.may_call:
            return r"root ::= [^a-z_<{`\[ \n] [^<{(]*"
        if reply.broken and not output.cut_off and not output.stopped:
            return self._format.grammar(request.tools, several=request.parallel_calls)
        return None

    async def _decode(self, ticket: Ticket) -> Reply:
        faults = 0
        while not self.output.ended:
            await ticket.first.wait()
            grammar = self.output.grammar and await self._rest_of_grammar(self.output.grammar)
            if self.output.ended:
                break
            try:
                await self._step(ticket, self._next_decoding(grammar))
            except DeviceFault:
                faults += 1
                if self._said or faults > MAX_FAULTS:
                    raise
                self.output = self._new_output(grammar=self.output.grammar)
                self.cost.cached = None
        return self.output.read()

    def _next_decoding(self, grammar: str | None) -> Decoding:
        """Return how to go on from the output so far."""
        output, request = self.output, self._request
        stop_tokens = self._model.tokenizer.end_tokens
        draft = None
        if self._drafter and self._model.takes_drafts:
            draft = self._drafter.guess(output.tokens)
        if self._shortcuts and self._forces:
            stop_tokens |= self._shortcuts.pauses(output.tokens, drafting=draft is not None)
        return replace(
            request.sampling,
            seed=request.sampling.seed + len(output.tokens),
            max_tokens=output.limit - len(output.tokens),
            stop_tokens=sorted(stop_tokens),
            grammar=grammar,
            draft=draft,
            scored=request.logprobs,
        )

    async def _rest_of_grammar(self, grammar: str) -> str:
        """Return what a grammar allows after the output, so that an interruption loses nothing."""
        output = self.output
        while output.text.endswith("\ufffd"):
            # A grammar cannot start within a character. A draft would end there again.
            output.keep(len(output.tokens) - 1)
            self._drafter = None
        if not output.tokens:
            return grammar
        matcher = Matcher(grammar)
        if state := await asyncio.to_thread(matcher.after, matcher.start, output.text):
            if must_end(state):
                output.end()
            return matcher.grammar_from(state)
        output.keep(0)
        self._drafter = None
        return grammar

    @property
    def _forces(self) -> bool:
        """Whether punctuation is filled in, which pays only if a pause costs nothing."""
        model = self._model
        return not self.output.grammar and model.reuse == "blocks" and not model.takes_pictures

    async def _step(self, ticket: Ticket, decoding: Decoding) -> None:
        """Compute a chunk of the prompt, or decode until there is a reason to pause."""
        output, cost = self.output, self.cost
        known, first_step = len(output.tokens), cost.cached is None
        last_event: float | None = None
        paused = False

        def on_event(event: NewTokens) -> None:
            nonlocal last_event, paused
            if not (count := len(event.tokens)):
                return
            cost.last_token = time.monotonic()
            cost.first_token = cost.first_token or cost.last_token
            if last_event is not None:
                cost.gaps += [(cost.last_token - last_event) / count] * count
            last_event = cost.last_token
            in_step = self._take(event)
            if len(output.tokens) >= self._next_turn:
                self._next_turn = len(output.tokens) + TURN_TOKENS
                ticket.give_way(again=self._model.reuse == "blocks")
            if paused := not in_step or output.ended or not ticket.first.is_set():
                raise Enough

        tokens = [*self._prompt, *output.tokens]
        request = Generate(self._model.path, tokens, decoding, self._pictures)
        result = await self._model.call(request, on_event)
        cost.passes += result.passes
        if first_step:
            cost.cached = min(result.cached, len(self._prompt) - 1)
        # A grammar that allows nothing more ends a run without an end token.
        ran_out = decoding.grammar is not None and decoding.draft is None
        if result.finished and not paused and (ran_out or len(output.tokens) == known):
            output.end()

    def _take(self, event: NewTokens) -> bool:
        """Add the model's tokens and what they force, and tell whether the worker has the same."""
        output, start = self.output, len(self.output.tokens)
        for index, (token, logprob) in enumerate(zip_longest(event.tokens, event.logprobs), start):
            if index < len(output.tokens):
                if output.tokens[index] != token:
                    break
            elif not output.ended:
                output.add(token, logprob)
                forced = self._shortcuts.forced(output.tokens) if self._shortcuts else []
                if self._forces and index + 1 + len(forced) < output.limit and not output.ended:
                    output.force(forced)
        self._say(output.words_so_far())
        return output.tokens[start:] == event.tokens

    def _say(self, words: str) -> None:
        if len(words) > len(self._said):
            self._on_words(words[len(self._said) :], self.output.take_scored(words))
            self._said = words
