"""The trained parser behind its routes."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from devkit.models import PARSER, model_path
from devkit.sidecar import running_sidecar

from ..server.conftest import refusal

COMMAND = "Turn on the kitchen light."


@pytest.fixture(scope="module")
def sidecar():
    with running_sidecar() as sidecar:
        yield sidecar


def parse(sidecar, text, **fields):
    return sidecar.request("POST", "/api/parse", {"text": text, **fields})


def rank(sidecar, text, candidates):
    return sidecar.request("POST", "/api/rank", {"text": text, "candidates": candidates})["scores"]


def status(sidecar):
    return sidecar.request("GET", "/api/status")["models"]["parser"]


def worker(sidecar):
    (child,) = psutil.Process(sidecar.process.pid).children()
    return child


def test_a_command_has_its_intent_and_spans_by_character(sidecar):
    text = "💡 Set a timer for ten minutes."
    reply = parse(sidecar, text)

    (request,) = reply["requests"]
    (span,) = request["spans"]
    assert (request["intent"], span["slot"]) == ("timer_start", "length")
    assert text[span["start"] : span["end"]].endswith("ten minutes")
    assert reply["version"] == status(sidecar)["info"]["version"]
    assert status(sidecar)["metrics"]["parse_time"] > 0


def test_a_sentence_may_hold_two_requests(sidecar):
    requests = parse(sidecar, "Turn off the lamp and lock the front door.")["requests"]
    assert [request["intent"] for request in requests] == ["turn_off", "lock"]


@pytest.mark.parametrize("text", ["", " \n", "?!", "💡🔥", "\u200b"])
def test_text_without_words_has_no_requests(sidecar, text):
    assert parse(sidecar, text)["requests"] == []


def test_an_unknown_context_or_mark_counts_as_none(sidecar):
    marks = [{"start": 12, "end": 25, "kind": "spaceship"}, {"start": 90, "end": 7, "kind": "fan"}]
    assert parse(sidecar, COMMAND, context="after:tea", marks=marks) == parse(sidecar, COMMAND)
    assert parse(sidecar, COMMAND, context="asked:text") != parse(sidecar, COMMAND)


@pytest.mark.parametrize("words", [257, 100_000])
def test_a_text_that_is_too_long_is_refused_whole(sidecar, words):
    code, error = refusal(sidecar, "POST", "/api/parse", {"text": "a " * words})
    assert (code, error["code"], error["param"]) == (400, "too_long", "text")


@pytest.mark.parametrize(
    ("route", "body", "param"),
    [
        ("parse", {}, "text"),
        ("parse", {"text": "a", "context": None}, "context"),
        ("parse", {"text": "a", "marks": [{"start": -1, "end": 1, "kind": ""}]}, "marks[0].start"),
        ("rank", {"text": "a", "candidates": ["b", 1]}, "candidates[1]"),
        ("rank", {"text": "a", "candidates": ["b"] * 2001}, "candidates"),
    ],
)
def test_a_bad_request_names_its_field(sidecar, route, body, param):
    code, error = refusal(sidecar, "POST", f"/api/{route}", body)
    assert (code, error["param"]) == (400, param)


def test_candidates_are_scored_by_meaning_across_languages(sidecar):
    question = "Where is the spare key?"
    notes = ["The bins go out on Monday", "Der Ersatzschlüssel liegt im Schuppen", question, ""]

    bins, key, same, empty = rank(sidecar, question, notes)

    assert same == pytest.approx(1)
    assert key > max(bins, empty) + 0.2
    assert rank(sidecar, question, []) == []


def test_a_long_ranking_lets_parses_through_and_is_quick_the_second_time(sidecar):
    notes = [f"The note number {number} is in this drawer." for number in range(400)]
    began, parses = time.monotonic(), 0
    with ThreadPoolExecutor() as pool:
        ranking = pool.submit(rank, sidecar, "drawer", notes)
        while not ranking.done():
            parses += bool(parse(sidecar, COMMAND))
    between = time.monotonic()

    assert rank(sidecar, "drawer", notes) == ranking.result()
    assert time.monotonic() - between < (between - began) / 10
    assert parses > 50


def test_the_worker_stays_small_through_texts_of_every_length(sidecar):
    for words in (*range(1, 64), *range(64, 257, 16)):
        assert parse(sidecar, "a " * words)["requests"]
        rank(sidecar, "a " * words, [])
    assert worker(sidecar).memory_info().rss < 350e6


def test_a_parse_outlives_the_worker(sidecar):
    before = parse(sidecar, COMMAND)
    worker(sidecar).kill()
    assert parse(sidecar, COMMAND) == before
    assert status(sidecar)["restarts"] == 1


def test_a_processor_with_only_avx2_reads_the_same(sidecar):
    (expected,) = parse(sidecar, COMMAND)["requests"]
    with running_sidecar(env={"ONEDNN_MAX_CPU_ISA": "AVX2"}) as older:
        (found,) = parse(older, COMMAND)["requests"]
        assert (status(older)["fallback"], status(older)["restarts"]) == (False, 0)
    assert found == expected | {"confidence": pytest.approx(expected["confidence"], abs=0.02)}


WITHOUT_AVX2 = """
import sys, psutil
from ovassist.families.parser import engine
engine.has_avx2 = lambda: False
engine.ParserEngine(engine.LoadPlan(path=sys.argv[1], device="CPU")).self_test(None)
print(psutil.Process().memory_info().rss)
"""


def test_the_integers_of_a_processor_without_avx2_pass_the_self_test():
    command = [sys.executable, "-c", WITHOUT_AVX2, model_path(PARSER)]
    assert int(subprocess.check_output(command)) < 350e6
