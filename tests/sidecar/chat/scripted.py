"""A stand-in for the worker, which writes given replies a token at a time."""

import asyncio
from contextlib import suppress

from ovassist.chat.tokenizer import ChatTokenizer
from ovassist.common.roles import Role
from ovassist.workers.plan import ModelSpec
from ovassist.workers.process import Enough


class ScriptedRunner:
    """Each reply is a text, or a list of texts and exceptions to raise on the way."""

    def __init__(self, folder, context=2048):
        self.spec = ModelSpec(role=Role.LLM, name="scripted", path=str(folder))
        self.info = {"context_tokens": context, "pool_tokens": context, "reuse": "sequence"}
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

    async def call(self, op, args, on_event, retry):
        await self.may_answer.wait()
        before = self.passes
        result = {"cached": 0, "finished": True}
        if op == "estimate":
            result = {"missing": len(args["tokens"]), "seconds": 60}
        if op == "generate":
            self.prompts.append(args["tokens"])
            self.grammars.append(args["decoding"]["grammar"])
            with suppress(Enough):
                await self._write(self.replies.pop(0), args["decoding"]["max_tokens"], on_event)
        await asyncio.sleep(0.001)
        return result | {"kept": {}, "passes": self.passes - before, "all_passes": self.passes}

    async def _write(self, reply, limit, on_event):
        for part in [*([reply] if isinstance(reply, str) else reply), "<|im_end|>"]:
            if isinstance(part, Exception):
                raise part
            for token in self.tokenizer.encode(part)[:limit]:
                limit -= 1
                self.passes += 1
                on_event({"tokens": [token], "logprobs": [-0.5], "cached": 0}, b"")
                await asyncio.sleep(0)
