"""Questions with set answers, judged by how likely the model finds each answer."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .connection import SidecarClient
from .errors import SidecarError, SidecarReplyError

# A task waits for every voice command, and a picture takes a small processor a while.
ANSWER_TIMEOUT = 600


@dataclass(frozen=True)
class Evaluator:
    """Asks about one state and some pictures, which come first so that they stay cached."""

    client: SidecarClient
    state: object
    pictures: Sequence[Mapping[str, Any]]

    async def answer(self, question: Mapping[str, Any]) -> dict[str, Any]:
        """Return the fields of Home Assistant's answer to a question."""
        asked, criteria = question["instructions"], question.get("criteria", ())
        match question["type"]:
            case "choice":
                shares = await self._pick(asked, [f"{k}: {text}" for k, text in criteria.items()])
                by_name = dict(zip(criteria, shares, strict=True))
                return {"choice": max(by_name, key=by_name.__getitem__), "probabilities": by_name}
            case "score":
                shares = await self._pick(asked, criteria)
                score = sum(level * share for level, share in enumerate(shares))
                return {"score": score, "probabilities": shares}
        yes, _ = await self._weigh(f"{asked}\nReply with only true or false.", [True, False], 1)
        return {"noul": yes}

    async def _pick(self, asked: str, options: Sequence[str]) -> list[float]:
        # The numbers are equally long, or "1" would take the share of "10" too.
        first = 1
        while len(options) > 9 * first:
            first *= 10
        numbers = range(first, first + len(options))
        listed = (f"{number}. {text}" for number, text in zip(numbers, options, strict=True))
        prompt = "\n".join([asked, *listed, "Reply with only the number."])
        return await self._weigh(prompt, numbers, len(str(first)))

    async def _weigh(self, prompt: str, replies: Sequence[int], tokens: int) -> list[float]:
        """Return each reply's share of the probability that they have together."""
        scores = [await self._score(prompt, reply, tokens) for reply in replies]
        weights = [math.exp(score - max(scores)) for score in scores]
        return [weight / sum(weights) for weight in weights]

    async def _score(self, prompt: str, reply: int, tokens: int) -> float:
        if (state := self.state) is not None:
            shown = state if isinstance(state, str) else json.dumps(state, ensure_ascii=False)
            prompt = f"{shown}\n\n{prompt}"
        shape = {"name": "answer", "schema": {"const": reply}}
        content = [*self.pictures, {"type": "text", "text": prompt}]
        body = {
            "messages": [{"role": "user", "content": content}],
            "response_format": {"type": "json_schema", "json_schema": shape},
            "max_tokens": tokens,
            "logprobs": True,
        }
        answer = await self.client.request("POST", "/v1/chat/completions", body, ANSWER_TIMEOUT)
        try:
            if not (scored := answer["choices"][0].get("logprobs")):
                raise SidecarError("no_scores")
            return sum(float(token["logprob"]) for token in scored["content"])
        except (LookupError, TypeError, ValueError, AttributeError) as err:
            raise SidecarReplyError(self.client.url) from err
