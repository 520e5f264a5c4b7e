"""The heads' scores into requests."""

import numpy as np
import pytest

from ovassist.families.parser.decoding import Labels, best_tags, decode
from ovassist.families.parser.encoding import split_words

LABELS = Labels(
    version=3,
    intents=["turn_on", "time"],
    slots=["target", "drop"],
    traits={"kind": ["", "light"]},
    contexts=[""],
    marks=[""],
    intent_slots={"turn_on": ["target"], "time": []},
    temperature={"intent": 2.0, "tag": 1.0},
)
OUTSIDE, TARGET, IN_TARGET, DROP, IN_DROP = range(5)


def choosing(indices, count):
    return np.eye(count)[indices] * 6


def decoded(text, starts, intents, tags, kinds=None):
    scores = {
        "start": np.array(starts, float)[:, None],
        "intent": choosing(intents, 2),
        "tag": choosing(tags, 5),
        "kind": choosing(kinds or [0] * len(tags), 2),
    }
    return decode(text, split_words(text), scores, 0.0, LABELS)


def test_each_request_has_its_own_intent_traits_and_spans():
    reply = decoded(
        "desk lamp on what time",
        starts=[-9, -9, -9, 9, -9],
        intents=[0, 0, 0, 1, 1],
        tags=[TARGET, IN_TARGET, OUTSIDE, OUTSIDE, OUTSIDE],
        kinds=[1, 1, 0, 0, 0],
    )

    sure = pytest.approx(0.9526, abs=1e-4)
    lamp = {"traits": {"kind": "light"}, "spans": [{"slot": "target", "start": 0, "end": 9}]}
    assert reply == {
        "version": 3,
        "confidence": sure,
        "finished": 0.5,
        "requests": [
            {"intent": "turn_on", "confidence": sure, "start": 0, "end": 12, **lamp},
            {"intent": "time", "confidence": sure, "start": 13, "end": 22}
            | {"traits": {}, "spans": []},
        ],
    }


def test_a_doubtful_border_makes_the_parse_doubtful_but_the_first_word_does_not():
    doubtful = decoded("lamp on", [9, -0.2], [0, 0], [TARGET, OUTSIDE])
    assert doubtful["confidence"] == pytest.approx(0.55, abs=0.01)
    assert decoded("lamp on", [0, -9], [0, 0], [TARGET, OUTSIDE])["confidence"] > 0.95


def test_only_the_intents_slots_and_drop_are_tagged():
    (request,) = decoded("lamp time", [9, -9], [1, 1], [DROP, TARGET])["requests"]
    assert request["spans"] == [{"slot": "drop", "start": 0, "end": 4}]


def test_two_things_side_by_side_are_two_spans():
    (request,) = decoded("fan lamp", [9, -9], [0, 0], [TARGET, TARGET])["requests"]
    assert [(span["start"], span["end"]) for span in request["spans"]] == [(0, 3), (4, 8)]


def test_inside_comes_only_after_its_own_slot():
    logits = np.array([[1, 0.5, 9, -2, 0], [0, 0, 5, 0, 6], [3, 0, 0, 0, 0]])
    assert best_tags(logits, [True, True]) == [TARGET, IN_TARGET, OUTSIDE]


def test_text_without_a_letter_or_digit_has_no_request():
    assert decoded("?💡", [9, 9], [0, 0], [TARGET, TARGET])["requests"] == []
