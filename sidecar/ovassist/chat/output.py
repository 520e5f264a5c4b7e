"""What a model has written of one reply, and what that amounts to."""

from collections.abc import Iterable
from functools import partial
from itertools import accumulate

from .reply import Reply, ReplyReader
from .request import ChatRequest, Scored
from .tokenizer import ChatTokenizer


class Output:
    """The tokens of one attempt at a reply, written freely or under a `grammar`."""

    def __init__(
        self,
        tokenizer: ChatTokenizer,
        request: ChatRequest,
        *,
        compact: bool,
        limit: int,
        grammar: str | None,
    ) -> None:
        self.tokens: list[int] = []
        self.limit = limit
        self.grammar = grammar
        self._tokenizer = tokenizer
        self._request = request
        self._logprobs: list[float | None] = []
        self._enough: str | None = None
        self._scores_said = 0
        self._compact_calls = compact and request.may_call and bool(request.tools)
        reader = partial(ReplyReader, {tool.name: tool for tool in request.tools}, compact=compact)
        self._reader = reader(request.stop)
        # A stop sequence must not cut a call that a grammar has completed.
        self._call_reader = reader(())

    @property
    def text(self) -> str:
        """The output so far, less anything surplus."""
        return self._enough or self._tokenizer.decode(self.tokens)

    @property
    def stopped(self) -> bool:
        """Whether a stop sequence ended the output."""
        return bool(self._request.stop) and not self.grammar and self._reader.is_stopped(self.text)

    @property
    def trimmed(self) -> bool:
        """Whether the output goes on past the reply."""
        return self.stopped or self._enough is not None

    @property
    def whole(self) -> bool:
        """Whether the reply has come to its end."""
        if not self.tokens:
            return False
        if self.tokens[-1] in self._tokenizer.end_tokens or self.trimmed:
            return True
        # Another call would have shown in the same token, as in `");`.
        return (
            self._compact_calls
            and self.tokens[-1] in self._tokenizer.closing_tokens
            and (self._call_reader if self.grammar else self._reader).is_finished_call(self.text)
        )

    @property
    def cut_off(self) -> bool:
        """Whether the output ran into its limit before it was whole."""
        return len(self.tokens) >= self.limit and not self.whole

    @property
    def ended(self) -> bool:
        """Whether there is nothing more to write."""
        return len(self.tokens) >= self.limit or self.whole

    def add(self, token: int, logprob: float | None) -> None:
        """Add a token that the model chose."""
        self.tokens.append(token)
        self._logprobs.append(logprob)
        if self._compact_calls and {",", ";"} & set(self._tokenizer.decode([token])):
            # A small model that has begun a list may never end it.
            self._enough = self._call_reader.enough(self.text, several=self._request.parallel_calls)

    def force(self, tokens: Iterable[int]) -> None:
        """Add tokens that the model was not asked about."""
        for token in tokens:
            self.add(token, 0.0)

    def end(self) -> None:
        """Add the end token that the model had no need to write."""
        self.force([min(self._tokenizer.end_tokens)])

    def keep(self, count: int) -> None:
        """Take back all but the first tokens."""
        del self.tokens[count:], self._logprobs[count:]

    def words_so_far(self) -> str:
        """Return the words that are certain; under a grammar none are, until the end."""
        return "" if self.grammar else self._reader.words_so_far(self.text)

    def read(self) -> Reply:
        """Take the finished output apart."""
        request = self._request
        openings = ("<tool_call>", *(f"{tool.name}(" for tool in request.tools))
        if self.grammar and self.text.startswith(openings):
            return self._call_reader.read(self.text)
        if request.reply_schema is not None and not request.must_call:
            return Reply(self.text)
        return self._reader.read(self.text)

    def scored(self) -> list[Scored] | None:
        """Return the tokens with their scores, if those were asked for and are known."""
        known = [logprob for logprob in self._logprobs if logprob is not None]
        if not self._request.logprobs or len(known) < len(self.tokens):
            return None
        written = [token for token in self.tokens if token not in self._tokenizer.end_tokens]
        return list(map(Scored, self._tokenizer.pieces(written), known))

    def take_scored(self, words: str) -> list[Scored] | None:
        """Return the scored tokens that end within these words, each of them only once."""
        if (scored := self.scored()) is None:
            return None
        end = self.text.find(words) + len(words)
        count = sum(length <= end for length in accumulate(len(one.token) for one in scored))
        new = scored[self._scores_said : count]
        self._scores_said += len(new)
        return new
