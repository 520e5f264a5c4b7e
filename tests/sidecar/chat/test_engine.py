"""Our counts of cached tokens against the runtime's, and the stateful path."""

import math
import random
import shutil
from types import SimpleNamespace

import openvino_genai as genai
import pytest

from ovassist.common.errors import BadRequest
from ovassist.families.causal_lm.engine import LlmEngine
from ovassist.families.causal_lm.paged import PagedPipeline
from ovassist.families.causal_lm.pipeline import Outcome
from ovassist.families.causal_lm.plan import LlmPlan
from ovassist.families.causal_lm.selftest import self_test
from ovassist.families.causal_lm.stateful import StatefulPipeline
from ovassist.workers.engine import WrongOutput
from ovassist.workers.messages.llm import Decoding, Generate
from tests.support.random_model import random_model_path

JOB = SimpleNamespace(emit=lambda event: None, progress=lambda: None, cancelled=False)


def plan(**settings):
    return LlmPlan(path=str(random_model_path()), device="CPU", **settings)


@pytest.mark.parametrize("chunk", [1, 8])
def test_the_count_of_cached_tokens_matches_the_steps_that_the_runtime_takes(chunk):
    pipeline = PagedPipeline(plan(chunk_tokens=chunk, pool_tokens=384))
    rng = random.Random(chunk)

    def noise(most):
        return [rng.randrange(100, 40_000) for _ in range(rng.randint(1, most))]

    seen, hits = [noise(90)], 0
    for _ in range(150):
        start = rng.choice(seen[-8:])[: rng.choice([0, 32, 50, 150, 150, 150])]
        tokens, steps = start + noise(40), []
        outcome = pipeline.run(
            tokens,
            Decoding(max_tokens=rng.randint(1, 6)),
            lambda new, _, s=steps: not s.append(new),
        )
        assert steps.count([]) + 1 == math.ceil((len(tokens) - outcome.cached) / chunk)
        seen.append(tokens + outcome.tokens)
        hits += outcome.cached > 0
    assert 50 < hits < 150


def test_a_kept_prefix_survives_traffic_that_fills_the_pool_many_times():
    pipeline = PagedPipeline(plan(chunk_tokens=32, pool_tokens=384))
    home, steps = list(range(100, 228)), []
    pipeline.run(home, Decoding(), lambda *_: True)
    pipeline.keep([home])
    for number in range(1, 12):
        pipeline.run(
            [number * 500 + n for n in range(200)], Decoding(max_tokens=5), lambda *_: True
        )
    pipeline.run([*home, 7, 8], Decoding(), lambda new, _: not steps.append(new))
    assert len(steps) == 1


def test_the_stateful_path_reuses_a_prefix_across_conversations():
    pipeline = StatefulPipeline(plan(attention="sdpa"))

    def run(ending):
        tokens = pipeline.tokenizer.encode("One long house. " * 50 + ending).input_ids.data[0]
        outcome = pipeline.run(tokens.tolist(), Decoding(max_tokens=3), lambda *_: True)
        return len(tokens) - outcome.cached, outcome.tokens

    cold, answer = run("Lamp on")
    assert cold > 200
    assert run("Door shut")[0] <= 4
    assert run("Lamp on")[1] == answer
    assert run("Lamp on") == (1, answer)
    assert pipeline.run([282] * 9, Decoding(), lambda *_: True).cached == 0


@pytest.mark.parametrize("attention", ["paged", "sdpa"])
@pytest.mark.parametrize("prefix_caching", [True, False])
def test_a_random_model_passes_the_self_test_and_reports_its_reuse(attention, prefix_caching):
    engine = LlmEngine(plan(attention=attention, prefix_caching=prefix_caching))
    engine.self_test(JOB)
    request = Generate(plan().path, [260] * 40, Decoding())
    counts = [engine.handle(request, JOB).cached for _ in range(2)]
    assert counts == [0, 39 if prefix_caching else 0]


@pytest.mark.parametrize(("token", "score"), [(0, math.nan), (0, -0.001)])
def test_the_self_test_fails_a_device_whose_cache_gives_other_answers(token, score):
    pipeline = PagedPipeline(plan())

    def run(tokens, decoding):
        outcome = pipeline.run(tokens, decoding, lambda *_: True)
        return Outcome([token], 0, score) if outcome.cached and decoding.scored else outcome

    with pytest.raises(WrongOutput):
        self_test(pipeline, run, long_tokens=0)


@pytest.mark.parametrize("template", [None, "{% broken", "{{ raise_exception('Never') }}"])
def test_a_model_without_a_usable_chat_template_does_not_load(tmp_path, template):
    without = shutil.ignore_patterns("chat_template.*")
    folder = shutil.copytree(random_model_path(), tmp_path / "base", ignore=without)
    if template:
        (folder / "chat_template.jinja").write_text(template)
    with pytest.raises(BadRequest, match="no usable chat template"):
        LlmEngine(LlmPlan(path=str(folder), device="CPU"))


def test_an_npu_gets_chunks_that_fill_its_passes(monkeypatch):
    real = genai.LLMPipeline
    monkeypatch.setattr(
        genai, "LLMPipeline", lambda path, *_, **__: real(path, "CPU", ATTENTION_BACKEND="SDPA")
    )
    engine = LlmEngine(LlmPlan(path=plan().path, device="NPU"))
    request = Generate(plan().path, [260] * 2500, Decoding())
    assert [engine.handle(request, JOB).finished for _ in range(3)] == [False, False, True]
