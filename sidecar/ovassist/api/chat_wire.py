"""A completion in OpenAI's shapes."""

import json
import secrets
import time
from collections.abc import Iterator, Sequence
from typing import Any

from ..chat.request import Call, Completion, Scored


class Wire:
    """The bodies and events of one completion."""

    def __init__(self, model: str) -> None:
        self._head = {
            "id": f"chatcmpl-{secrets.token_hex(12)}",
            "created": int(time.time()),
            "model": model,
        }
        self._scores_sent = 0

    def whole(self, completion: Completion) -> dict[str, Any]:
        """Return the body of a reply that is not streamed."""
        message: dict[str, Any] = {"role": "assistant", "content": completion.words}
        if completion.calls:
            message["content"] = completion.words or None
            message["tool_calls"] = [_call(call) for call in completion.calls]
        choice = {
            "index": 0,
            "message": message,
            "logprobs": _logprobs(completion.scored),
            "finish_reason": completion.finish_reason,
        }
        return self._head | {
            "object": "chat.completion",
            "choices": [choice],
            "usage": _usage(completion),
        }

    def opening(self) -> dict[str, Any]:
        """Return the first event of a stream."""
        return self._chunk({"role": "assistant", "content": ""})

    def words(self, text: str, scored: Sequence[Scored] | None) -> dict[str, Any]:
        """Return the event that carries some words."""
        self._scores_sent += len(scored or ())
        return self._chunk({"content": text}, scored)

    def closing(self, completion: Completion, *, usage: bool) -> Iterator[dict[str, Any]]:
        """Yield the last events of a stream."""
        rest = completion.scored and completion.scored[self._scores_sent :]
        if calls := [{"index": n, **_call(call)} for n, call in enumerate(completion.calls)]:
            yield self._chunk({"tool_calls": calls}, rest)
        yield self._chunk({}, None if calls else rest or None, completion.finish_reason)
        if usage:
            yield self._chunk({}) | {"choices": [], "usage": _usage(completion)}

    def _chunk(
        self,
        delta: dict[str, Any],
        scored: Sequence[Scored] | None = None,
        finish_reason: str | None = None,
    ) -> dict[str, Any]:
        choice = {
            "index": 0,
            "delta": delta,
            "logprobs": _logprobs(scored),
            "finish_reason": finish_reason,
        }
        return self._head | {"object": "chat.completion.chunk", "choices": [choice]}


def _call(call: Call) -> dict[str, Any]:
    arguments = json.dumps(call.arguments, ensure_ascii=False)
    return {
        "id": f"call_{secrets.token_hex(12)}",
        "type": "function",
        "function": {"name": call.name, "arguments": arguments},
    }


def _logprobs(scored: Sequence[Scored] | None) -> dict[str, Any] | None:
    if scored is None:
        return None
    content = [
        {"token": s.token, "logprob": s.logprob, "bytes": [*s.token.encode()], "top_logprobs": []}
        for s in scored
    ]
    return {"content": content, "refusal": None}


def _usage(completion: Completion) -> dict[str, Any]:
    return {
        "prompt_tokens": completion.prompt_tokens,
        "completion_tokens": completion.completion_tokens,
        "total_tokens": completion.prompt_tokens + completion.completion_tokens,
        "prompt_tokens_details": {"cached_tokens": completion.cached_tokens},
        "passes": completion.passes,
    }
