"""Chat as the routes see it: requests, prefixes and sessions on whichever worker is alive."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any

from ..common.errors import BadRequest, SidecarError, Unavailable
from ..common.storage import Store
from ..hosting.runner import Runner
from ..workers.messages.llm import Estimate, LlmInfo
from .format_choice import choose_format, known_format
from .generation import Cost, Generation
from .model import ChatModel, PassCount
from .prefixes import Prefix, Prefixes
from .queue import Priority, Queue
from .request import ChatRequest, Completion, Message, OnWords
from .sessions import Sessions
from .warmer import Warmer

_LOGGER = logging.getLogger(__name__)

MIN_TIMED_TOKENS = 2
# With room for one sequence, a warm-up would evict a client between two of its own rounds.
NEXT_ROUND_SECONDS = 2.0


class ChatService:
    """Answers chat requests and keeps their prefixes warm."""

    def __init__(self, runner: Runner[LlmInfo], state_dir: Path) -> None:
        self._runner = runner
        self._formats = Store(state_dir / "call-formats.json")
        self._queue = Queue()
        self._passes = PassCount()
        self._prefixes = Prefixes(state_dir)
        self._sessions = Sessions()
        self._model: ChatModel | None = None
        self._warmer: Warmer | None = None
        self._loading = asyncio.Lock()
        self._check_cache = asyncio.Event()
        self._expecting_until = 0.0
        self._tasks: set[asyncio.Task[None]] = set()
        self._metrics: dict[str, float | None] = dict.fromkeys(
            ("time_to_first_token", "tokens_per_second", "cache_reuse")
        )

    @property
    def model_name(self) -> str:
        """The name of the model that answers."""
        return self._runner.spec.name if self._runner.spec else ""

    async def start(self) -> None:
        """Recall the prefixes, and warm them whenever a worker becomes ready."""
        await self._prefixes.load()
        self._runner.subscribe(self._on_worker_change)
        self._check_cache.set()
        self._spawn(self._keep_warm())

    async def close(self) -> None:
        """Stop the work that runs in the background."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def complete(self, request: ChatRequest, on_words: OnWords) -> Completion:
        """Return the model's reply, passing on its words as soon as they are certain."""
        try:
            with self._queue.ticket(Priority[request.priority.upper()]) as ticket:
                model, warmer = await self._current(request.max_wait)
                if request.pictures and not model.takes_pictures:
                    raise BadRequest(
                        f"{self.model_name} cannot see pictures. Choose a vision model.",
                        code="no_vision",
                        param="messages",
                    )
                await ticket.first.wait()
                builder = model.builder(request.call_format)
                last = self._sessions.get(request.session)
                prompt = await asyncio.to_thread(builder.build, request, last, model.context)
                tokens = list(prompt.tokens)
                self._prefixes.note_use(request)
                if request.max_wait is not None and warmer.busy:
                    await _refuse_if_cold(model, tokens, request.max_wait)
                generation = Generation(model, request, builder.format, tokens, on_words)
                reply = await generation.run(ticket)
                if model.reuse == "sequence":
                    self._expecting_until = time.monotonic() + NEXT_ROUND_SECONDS
        finally:
            self._check_cache.set()
        output = generation.output
        calls = reply.calls if request.parallel_calls else reply.calls[:1]
        if request.session:
            said = builder.turns([Message("assistant", reply.words, calls)], request)
            whole = said and not (output.cut_off or output.trimmed or reply.broken)
            written = [t for t in output.tokens if t not in model.tokenizer.end_tokens]
            self._sessions.put(
                request.session, prompt.answered(said[0], written) if whole else prompt
            )
        self._note(generation.cost, len(tokens), len(output.tokens))
        return Completion(
            words=reply.words,
            calls=calls,
            finish_reason="tool_calls" if calls else "length" if output.cut_off else "stop",
            prompt_tokens=len(prompt.tokens),
            cached_tokens=generation.cost.cached or 0,
            completion_tokens=len(output.tokens),
            passes=generation.cost.passes,
            scored=output.scored(),
        )

    def prepare(self, request: ChatRequest, user_start: str) -> None:
        """Start computing what is known of a conversation's next prompt."""
        self._prefixes.note_use(request)
        self._spawn(self._prepare(request, user_start))

    async def put_prefix(self, name: str, prefix: Prefix) -> dict[str, Any]:
        """Register a prefix, or only count its tokens in a dry run."""
        model, warmer = await self._current()
        tokens = len(await asyncio.to_thread(warmer.tokens, prefix))
        if prefix.dry_run:
            return _describe(name, tokens, model, warm=False)
        await self._prefixes.put(name, prefix)
        self._check_cache.set()
        return await self.get_prefix(name)

    async def get_prefix(self, name: str) -> dict[str, Any]:
        """Describe a registered prefix."""
        self._prefixes.get(name)
        model, warmer = await self._current()
        tokens = len(warmer.tokens(self._prefixes.get(name)))
        return _describe(name, tokens, model, warm=warmer.is_warm(name))

    async def delete_prefix(self, name: str) -> None:
        """Forget a prefix."""
        await self._prefixes.delete(name)
        self._check_cache.set()

    def cache_status(self) -> dict[str, Any]:
        """Return the cache's part of /api/status."""
        if self._warmer:
            with suppress(SidecarError):
                return self._warmer.status()
        prefixes = [{"name": name, "tokens": 0, "warm": False} for name in self._prefixes.by_name]
        return {"warm": False, "progress": 0.0, "pool_tokens": 0, "prefixes": prefixes}

    def sessions_status(self) -> list[dict[str, Any]]:
        """Return the sessions' part of /api/status."""
        return self._sessions.status()

    def metrics(self) -> dict[str, float | None]:
        """Return the speed and reuse of the latest request, and the count of all passes."""
        return self._metrics | {"passes": self._passes.total}

    def _on_worker_change(self) -> None:
        self._warmer = None
        self._check_cache.set()

    async def _current(self, max_wait: float | None = None) -> tuple[ChatModel, Warmer]:
        """Return the model and its worker's warm-up, waiting through a restart."""
        try:
            async with asyncio.timeout(max_wait):
                await self._runner.wait_ready()
        except TimeoutError:
            raise Unavailable("The language model is restarting.", code="warming_up") from None
        async with self._loading:
            while True:
                await self._runner.wait_ready()
                assert self._runner.spec
                path = self._runner.spec.path
                if self._model and self._model.path == path:
                    self._warmer = self._warmer or Warmer(self._model, self._prefixes)
                    return self._model, self._warmer
                self._model = await asyncio.to_thread(self._open, path)
                self._sessions = Sessions()

    def _open(self, path: str) -> ChatModel:
        model = ChatModel(self._runner, path, self._passes)
        model.best_format = known_format(model, self._formats)
        return model

    async def _keep_warm(self) -> None:
        while await self._check_cache.wait():
            if (pause := self._expecting_until - time.monotonic()) > 0:
                await asyncio.sleep(pause)
                continue
            self._check_cache.clear()
            try:
                with self._queue.ticket(Priority.WARM_UP) as ticket:
                    model, warmer = await self._current()
                    if model.best_format is None:
                        model.best_format = await choose_format(model, ticket, self._formats)
                    await warmer.warm(ticket)
            except SidecarError as error:
                _LOGGER.debug("The warm-up waits for the next worker or request: %s", error.code)
            except Exception:
                _LOGGER.exception("The warm-up failed")

    async def _prepare(self, request: ChatRequest, user_start: str) -> None:
        # Nobody waits for this, and the request itself will meet any error again.
        with suppress(SidecarError), self._queue.ticket(Priority.PREPARE) as ticket:
            model, _ = await self._current()
            builder, last = model.builder(request.call_format), self._sessions.get(request.session)
            tokens = await asyncio.to_thread(builder.beginning, request, last, user_start)
            await ticket.first.wait()
            if model.reuse != "none" and (await model.call(Estimate(model.path, tokens))).missing:
                while not await model.advance(ticket, tokens):
                    pass
        self._check_cache.set()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _note(self, cost: Cost, prompt_tokens: int, reply_tokens: int) -> None:
        self._runner.note_answer()
        self._metrics["cache_reuse"] = round(100 * (cost.cached or 0) / prompt_tokens, 1)
        if cost.first_token is not None:
            self._metrics["time_to_first_token"] = round(cost.first_token - cost.started, 3)
        if len(cost.gaps) >= MIN_TIMED_TOKENS and (gap := median(cost.gaps)) > 0:
            self._metrics["tokens_per_second"] = round(1 / gap, 1)
            self._runner.note_speed(prompt_tokens, 1 / gap)
        elif cost.first_token and cost.last_token and cost.last_token > cost.first_token:
            # Drafted tokens come several at a time, which says nothing of the device's own speed.
            seconds = cost.last_token - cost.first_token
            self._metrics["tokens_per_second"] = round((reply_tokens - 1) / seconds, 1)


def _describe(name: str, tokens: int, model: ChatModel, *, warm: bool) -> dict[str, Any]:
    return {"name": name, "tokens": tokens, "budget": model.context // 2, "warm": warm}


async def _refuse_if_cold(model: ChatModel, tokens: list[int], max_wait: float) -> None:
    seconds = (await model.call(Estimate(model.path, tokens))).seconds
    if seconds > max_wait:
        raise Unavailable(
            f"The model is still warming up, for about {seconds:.0f} more seconds.",
            code="warming_up",
        )
