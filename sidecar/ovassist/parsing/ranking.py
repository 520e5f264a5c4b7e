"""Scores texts by their nearness in meaning to another."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence

import numpy as np

from ..hosting.runner import Runner
from ..workers.messages.parser import Embed, ParserInfo

MAX_CANDIDATES = 2000
KEPT_VECTORS = 4 * MAX_CANDIDATES
# More than the encoder reads of any usual text, and a bound on what is kept.
_CHARACTERS = 1000
_OFFERED_AT_ONCE = 16


class Ranker:
    """Embeds texts in short steps, between which a parse gets its turn, and keeps their vectors."""

    def __init__(self, runner: Runner[ParserInfo]) -> None:
        self._runner = runner
        self._kept: OrderedDict[str, bytes] = OrderedDict()
        self._step = asyncio.Lock()
        """Lets one step at a time queue for the worker, however many rankings there are."""

        runner.subscribe(self._kept.clear)

    async def rank(self, text: str, candidates: Sequence[str]) -> list[float]:
        """Return the cosine of each candidate with the text."""
        texts = [each[:_CHARACTERS] for each in (text, *candidates)]
        await self._runner.wait_ready()
        found = await self._vectors(texts)
        rows = np.frombuffer(b"".join(map(found.__getitem__, texts)), np.float32)
        rows = rows.reshape(len(texts), -1)
        cosines = np.einsum("ij,j->i", rows[1:], rows[0]).clip(-1, 1)
        return [round(float(cosine), 4) for cosine in cosines]

    async def _vectors(self, texts: Sequence[str]) -> dict[str, bytes]:
        found = {text: self._kept[text] for text in texts if text in self._kept}
        self._keep(found)
        missing = [text for text in dict.fromkeys(texts) if text not in found]
        while missing:
            async with self._step:
                vectors = await self._runner.call(Embed(tuple(missing[:_OFFERED_AT_ONCE])))
            # Kept at once, so that a caller who gives up has less to wait for the next time.
            self._keep(fresh := dict(zip(missing, vectors, strict=False)))
            found |= fresh
            del missing[: len(vectors)]
        return found

    def _keep(self, vectors: dict[str, bytes]) -> None:
        for text, vector in vectors.items():
            self._kept[text] = vector
            self._kept.move_to_end(text)
        while len(self._kept) > KEPT_VECTORS:
            self._kept.popitem(last=False)
