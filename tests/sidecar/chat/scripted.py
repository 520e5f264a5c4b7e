"""A stand-in for the worker, which writes given replies a token at a time."""

import asyncio
from contextlib import suppress

from ovassist.chat.tokenizer import ChatTokenizer
from ovassist.workers.messages import llm
from ovassist.workers.process import Enough

from ..specs import spec


class ScriptedRunner:
    """Each reply is a text, or a list of texts and exceptions to raise on the way."""

    def __init__(self, folder, context=2048):
        self.spec = spec(folder, name="scripted")
        self.info = {"context_tokens": context, "pool_tokens": context, "reuse": "sequence"}
        self.info |= {"takes_drafts": False, "takes_pictures": False, "block_tokens": 32}
        self.tokenizer = ChatTokenizer(folder)
        self.pid = 1
        self.passes = 0
        self.replies = []
        self.prompts = []
        self.grammars = []
        self.may_answer = asyncio.Event()
        self.may_answer.set()

    @property
    def prompt(self):
        return self.tokenizer._tokenizer.decode(self.prompts[-1], skip_special_tokens=False)

    def subscribe(self, callback):
        pass

    def note_answer(self):
        pass

    def note_speed(self, context_tokens, tokens_per_second):
        pass

    async def wait_ready(self):
        pass

    async def call(self, request, on_event, retry):
        await self.may_answer.wait()
        before = self.passes
        if isinstance(request, llm.Estimate):
            return llm.Estimated({}, before, missing=len(request.tokens), seconds=60)
        # A warm-up only computes its prompt, and takes no events.
        if on_event:
            self.prompts.append(request.tokens)
            self.grammars.append(request.decoding.grammar)
            with suppress(Enough):
                await self._write(self.replies.pop(0), request.decoding.max_tokens, on_event)
        await asyncio.sleep(0.001)
        return llm.Generated({}, self.passes, 0, True, self.passes - before)

    async def _write(self, reply, limit, on_event):
        for part in [*([reply] if isinstance(reply, str) else reply), "<|im_end|>"]:
            if isinstance(part, Exception):
                raise part
            for token in self.tokenizer.encode(part)[:limit]:
                limit -= 1
                self.passes += 1
                on_event(llm.NewTokens([token], [-0.5], 0))
                await asyncio.sleep(0)
