"""Text into words, tokens and marks."""

import pytest

from devkit.models import PARSER, model_path
from ovassist.families.parser.base_files import PIECES
from ovassist.families.parser.encoding import MAX_PIECES, UNKNOWN, Tokenizer, split_words


@pytest.fixture(scope="module")
def tokenizer():
    return Tokenizer(model_path(PARSER) / PIECES)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It's 21.5°C", ["It", "'", "s", "21", ".", "5", "°", "C"]),
        (" Ku\u0308che\u00a0an\n", ["Ku\u0308che", "an"]),
        ("lamp2 💡!", ["lamp", "2", "💡", "!"]),
        ("TV打开свет", ["TV", "打", "开", "свет"]),
        ("बत्ती जलाओ", ["बत्ती", "जलाओ"]),
        (" \t", []),
    ],
)
def test_words(text, words):
    assert [text[start:end] for start, end in split_words(text)] == words


def test_tokens_are_those_of_xlm_r_whatever_the_case_or_width(tokenizer):
    assert tokenizer.tokens("Hello world") == [35378, 8999]
    assert tokenizer.encode("ＷＯＲＬＤ").tokens == (0, 8999, 2)


def test_a_word_that_has_no_piece_still_has_a_token(tokenizer):
    encoding = tokenizer.encode("world \u200b")
    assert (encoding.tokens, encoding.bounds) == ((0, 8999, UNKNOWN, 2), (1, 2, 3))


def test_a_mark_lies_on_every_piece_of_the_words_that_it_touches(tokenizer):
    encoding = tokenizer.encode("the wohnzimmerlampe on")
    marks = [(0, 3, "unheard of"), (5, 9, "light"), (4, 19, "fan"), (21, 21, "fan")]
    pieces = len(encoding.tokens) - 4

    assert pieces > 1
    assert encoding.token_marks(marks, ["", "fan", "light"]) == [0, 0, *[2] * pieces, 0, 0]


def test_the_limit_counts_pieces(tokenizer):
    assert not tokenizer.encode("a " * MAX_PIECES).is_too_long
    assert tokenizer.encode("a " * (MAX_PIECES + 1)).is_too_long
