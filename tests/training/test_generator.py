"""The corpus's reader and generator, which need no torch."""

import random
from pathlib import Path

import pytest

from training.check import gaps
from training.exclusion import Exclusion
from training.filling import Filler
from training.generator import Generator, is_held_out
from training.patterns import Corpus, read_corpus
from training.rules import rule_for, rules
from training.table import ROOT, table
from training.utterance import Request, Utterance, words_of

LISTS = """
@light
the desk lamp
@in_room
in the kitchen
@_and
and
@_when
at noon
"""
LANGUAGES = sorted((ROOT / "corpus").iterdir())


def corpus_of(tmp_path: Path, text: str) -> Corpus:
    folder = tmp_path / "en"
    folder.mkdir()
    (folder / "batch.txt").write_text(LISTS + text)
    return read_corpus(folder)


def fillings(corpus: Corpus) -> list[Utterance]:
    filler = Filler(corpus, random.Random(0))
    return [filler.fill(corpus.patterns[0]) for _ in range(300)]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("== fly", "unknown intent `fly`"),
        ("== set kind=toaster", "unknown trait or context `kind=toaster`"),
        ("== set\n[target {lamp}]", "unknown or empty list `lamp`"),
        ("== set\n[colour red]", "unknown slot `colour`"),
        ("== set\nup <time> [target {light}]", "`time` has no slot `target`"),
        ("== set\n(a|b", "a `)` is missing"),
        ("== set\na|b", "a `|` outside round brackets"),
        ("== set\n[target [place here]]", "a `place` span inside a `target` span"),
        ("@loop\n{loop}", "the list `loop` holds itself"),
    ],
)
def test_a_faulty_line_is_reported_and_left_out(tmp_path: Path, text: str, fault: str) -> None:
    corpus = corpus_of(tmp_path, text)
    assert [each.partition(": ")[2] for each in corpus.faults] == [fault]
    assert not corpus.patterns


def test_a_pattern_gives_requests_with_spans_kinds_and_its_context(tmp_path: Path) -> None:
    corpus = corpus_of(
        tmp_path, "== turn_on after=device\n[target {light}] o(n|n) <set> and [value {#21-21}]"
    )
    assert {
        f"(after:device) <turn_on kind=light> [target the desk lamp] on <set> and [value {number}]"
        for number in ("21", "twenty - one")
    } <= set(map(str, fillings(corpus)))


def test_a_name_is_marked_without_its_article_even_where_nothing_may_move(tmp_path: Path) -> None:
    corpus = corpus_of(tmp_path, "== remark\nI like {light} {in_room}")
    marks = {(word.text, word.mark) for each in fillings(corpus) for word in each.words}
    assert {("lamp", "light"), ("lamp", ""), ("kitchen", "place")} <= marks
    assert not {mark for text, mark in marks if text in ("the", "in") and mark}


def test_the_kind_of_an_untyped_target_is_not_known(tmp_path: Path) -> None:
    corpus = corpus_of(tmp_path, "== turn_on\nstart [target the thing]")
    assert "kind" not in fillings(corpus)[0].requests[0].traits


def test_a_clause_never_stands_alone_and_an_or_never_first(tmp_path: Path) -> None:
    corpus = corpus_of(
        tmp_path,
        "== when\nwhen it rains\n<form=or> or it snows\n== notify\ntell me\n== close\nshut it",
    )
    whole = [each for each in Generator(corpus, 1, 0).training(500) if each.finished]
    shapes = {tuple(r.traits["form"] or r.intent for r in each.requests) for each in whole}
    assert {("when", "close"), ("notify", "when"), ("when", "or", "close")} <= shapes
    assert not shapes & {("when",), ("notify",), ("or", "close"), ("close", "or")}


def test_a_held_out_pattern_is_never_trained_on(tmp_path: Path) -> None:
    lines = [f"pattern 0{number}" for number in range(40)]
    generator = Generator(corpus_of(tmp_path, "\n".join(["== turn_on", *lines])), 1, 0.3)
    held = {line.split()[1] for line in lines if is_held_out(line, 0.3)}
    assert not held & {word.text for each in generator.training(500) for word in each.words}
    assert held <= {word.text for each in generator.validation(5) for word in each.words}


@pytest.mark.parametrize("folder", LANGUAGES, ids=lambda folder: folder.name)
def test_each_language_is_whole_and_gives_sound_rows_by_its_seed(folder: Path) -> None:
    corpus = read_corpus(folder)
    assert not corpus.faults + gaps(corpus)
    rows = list(Generator(corpus, 7, 0).training(1000))
    assert rows == list(Generator(corpus, 7, 0).training(1000))
    for request in (request for row in rows for request in row.requests):
        assert request.words
        before = ""
        for word in request.words:
            assert word.slot in ("", *table().intents[request.intent]), request
            assert not word.continues or word.slot == before, request
            before = word.slot


@pytest.mark.parametrize("source", ["massive", "clinc", "templates"])
def test_the_rules_for_public_data_name_only_what_the_table_has(source: str) -> None:
    for rule in (rule for each in rules(source).values() for rule in each):
        assert set(rule.intents) <= set(table().intents)
        assert set(rule.loose).union(*rule.slots.values()) <= {"", *table().slots}
        assert all(value in table().traits[trait] for trait, value in rule.traits.items())


def test_a_public_label_leaves_open_what_it_does_not_tell() -> None:
    rule = rule_for("massive", "iot_hue_lightdim", "dim the lights in the hall to seven")
    assert rule
    request = rule.request([("dim the lights in the ", "", ""), ("hall", "house_place", "")])
    assert set(request.intents) == {"set", "decrease"}
    assert "target" in request.words[2].maybe
    assert ["place" in word.maybe for word in request.words] == [False] * 3 + [True] * 3


def test_a_benchmarks_sentence_is_excluded_however_it_is_written(tmp_path: Path) -> None:
    (tmp_path / "a.yaml").write_text("tests:\n- sentences: [['Lamp on, please!', 'And here?']]")
    (tmp_path / "b.yaml").write_text("- say: |\n    lamp off\n    fan off")
    exclusion = Exclusion([tmp_path])
    texts = ("lamp on please", "and here", "Fan off.", "lamp on")
    found = [Utterance([Request(("chat",), words_of(text))]) in exclusion for text in texts]
    assert found == [True, True, True, False]
