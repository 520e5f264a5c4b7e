"""A stand-in for the worker, which writes given replies a token at a time."""

import asyncio

from ovassist.chat.tokenizer import ChatTokenizer
from ovassist.common.roles import Role
from ovassist.workers.plan import ModelSpec


class ScriptedRunner:
    """Each reply is a text, or a list of texts and exceptions to raise on the way."""

    def __init__(self, folder, context=2048):
        self.spec = ModelSpec(role=Role.LLM, name="scripted", path=str(folder))
        self.info = {"context_tokens": context, "pool_tokens": context, "reuse": "sequence"}
        self.tokenizer = ChatTokenizer(folder)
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
        if op == "estimate":
            return {"kept": {}, "missing": len(args["tokens"]), "seconds": 60}
        if op == "generate":
            self.prompts.append(args["tokens"])
            self.grammars.append(args["decoding"]["grammar"])
            await self._write(self.replies.pop(0), args["decoding"]["max_tokens"], on_event)
        await asyncio.sleep(0.001)
        return {"kept": {}, "cached": 0, "finished": True}

    async def _write(self, reply, limit, on_event):
        for part in [*([reply] if isinstance(reply, str) else reply), "<|im_end|>"]:
            if isinstance(part, Exception):
                raise part
            for token in self.tokenizer.encode(part)[:limit]:
                limit -= 1
                on_event({"tokens": [token], "cached": 0}, b"")
                await asyncio.sleep(0)
