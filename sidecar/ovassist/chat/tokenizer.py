"""A model's tokenizer and chat template, used without loading the model."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from tokenizers import Tokenizer
from tokenizers.decoders import DecodeStream

from ..common.chat_template import Template, read_json
from ..common.errors import BadRequest, Unavailable

MAX_TOKENS = 2**17
# The tokenizer takes some 200 bytes for each byte that it is given at once.
PART_CHARACTERS = 16_384
# No token spans the start of a space between two words, and none is cut at the start of a tag.
_LAST_SEAMS = (re.compile(r".*\w(?= \w)", re.DOTALL), re.compile(r".+(?=<)", re.DOTALL))
_TAGS = ("tool_call", "tool_response", "think")
_MARKUP = {f"<{slash}{tag}>" for tag in _TAGS for slash in ("", "/")}
_ZERO_WIDTH_SPACE = "\u200b"


class ChatTokenizer:
    """Turns conversations into one model's tokens, and its tokens into text."""

    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
            added = self._tokenizer.get_added_tokens_decoder()
            control = _MARKUP | {
                token.content
                for token in added.values()
                if token.special or re.fullmatch(r"<.+>|\[.+\]", token.content)
            }
            self.template = Template(folder, control)
            ends = read_json(folder / "generation_config.json").get("eos_token_id") or []
        except Exception as error:  # `tokenizers` raises nothing narrower.
            raise Unavailable(
                f"The model in {folder.name} has no usable tokenizer.json and chat template "
                f"({error}). Use an instruction-tuned model exported with its tokenizer."
            ) from error
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self.end_tokens = frozenset(ends if isinstance(ends, list) else [ends]) | {
            number
            for number, token in added.items()
            if token.special and token.content not in _MARKUP
        }
        control |= self.template.switches
        self._control = re.compile(f"(?=(?:{'|'.join(map(re.escape, sorted(control)))}))(.)")

    def defuse(self, text: str) -> str:
        """Return text in which nothing reads as a control token."""
        return self._control.sub(rf"\1{_ZERO_WIDTH_SPACE}", text)

    def encode(self, text: str) -> list[int]:
        """Return the tokens of a text."""
        tokens: list[int] = []
        for part in _parts(text):
            # Unlike `encode`, the batch call lets other threads run.
            tokens += self._tokenizer.encode_batch_fast([part], add_special_tokens=False)[0].ids
            if len(tokens) > MAX_TOKENS:
                raise BadRequest(
                    f"The request is over the limit of {MAX_TOKENS:,} tokens.",
                    code="context_length_exceeded",
                    param="messages",
                )
        return tokens

    def decode(self, tokens: Sequence[int]) -> str:
        """Return the text of generated tokens."""
        spoken = [token for token in tokens if token not in self.end_tokens]
        text: str = self._tokenizer.decode(spoken, skip_special_tokens=False)
        return text.replace(_ZERO_WIDTH_SPACE, "")

    def pieces(self, tokens: Sequence[int]) -> list[str]:
        """Return what each token adds to the text; a character goes to its last token."""
        stream = DecodeStream(skip_special_tokens=False)
        pieces = (stream.step(self._tokenizer, token) or "" for token in tokens)
        return [piece.replace(_ZERO_WIDTH_SPACE, "") for piece in pieces]

    @cached_property
    def closing_tokens(self) -> frozenset[int]:
        """The tokens that a compact call ends with only if no other call follows."""
        calls = ('f("a")', "f(1)", "f()", "f(true)", "f([1])", 'f(["a"])', 'f("a.")', 'f("a?")')
        last = {self.encode(call)[-1] for call in calls}
        return frozenset(last.difference(*(self.encode(f"{call}; g") for call in calls)))


def _parts(text: str) -> Iterator[str]:
    """Cut a long text where that leaves its tokens as they are, if it has such a place."""
    start = 0
    while len(text) - start > PART_CHARACTERS:
        end = start + PART_CHARACTERS
        seams = (seam.match(text, start, end) for seam in _LAST_SEAMS)
        end = next((seam.end() for seam in seams if seam), end)
        yield text[start:end]
        start = end
    yield text[start:]
