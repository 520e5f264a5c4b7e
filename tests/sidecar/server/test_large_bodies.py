"""A large request is refused before it has been blown up into objects or tokens."""

import json

import pytest
from tokenizers import Tokenizer

from devkit.models import model_path
from ovassist.api import body
from ovassist.chat import schema, tokenizer
from ovassist.chat.tokenizer import ChatTokenizer
from ovassist.common.errors import BadRequest, TooLarge


def test_too_many_values_are_refused_unparsed():
    with pytest.raises(TooLarge):
        body.parse_json(b"[" + b"[]," * body.MAX_JSON_VALUES + b"cut off")


def test_what_a_string_holds_is_not_counted():
    document = ['[{"a": 1}, \\' * body.MAX_JSON_VALUES]
    assert body.parse_json(json.dumps(document)) == document


@pytest.mark.parametrize("field", ["content", "description"])
def test_too_much_text_is_refused_before_a_prompt_is_built(field):
    texts = {"content": "Hello", "description": "", field: "😀" + " " * schema.MAX_CHARACTERS}
    request = {
        "messages": [{"role": "user", "content": texts["content"]}],
        "tools": [{"function": {"name": "f", "description": texts["description"]}}],
    }
    with pytest.raises(BadRequest, match="limit of 800,000 characters") as refusal:
        schema.read(schema.CHAT, request)

    assert refusal.value.code == "context_length_exceeded"


def test_a_long_text_has_the_same_tokens_in_parts_as_whole():
    folder = model_path("smollm2-135m")
    text = "<|im_start|>user\nIt's  21.5 °C in\tthe Küche, no?\n\n<|im_end|>\n" * 1500
    whole = Tokenizer.from_file(str(folder / "tokenizer.json")).encode(text).ids

    assert len(text) > 4 * tokenizer.PART_CHARACTERS
    assert ChatTokenizer(folder).encode(text) == whole


def test_tokenizing_stops_at_the_limit():
    with pytest.raises(BadRequest, match="over the limit of 131,072 tokens"):
        ChatTokenizer(model_path("smollm2-135m")).encode("1" * 2**21)
