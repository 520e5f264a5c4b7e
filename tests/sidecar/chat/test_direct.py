"""The CPU's own decoding loop, against GenAI's."""

import random

import pytest

from ovassist.families.causal_lm.direct import DirectPipeline
from ovassist.families.causal_lm.paged import PagedPipeline
from ovassist.families.causal_lm.plan import LlmPlan
from ovassist.families.causal_lm.pool import BlockPool
from ovassist.workers.messages.llm import Decoding
from tests.support.random_model import random_model_path

# An 8-bit cache rounds differently with every way to cut a prompt up, which tips a random model.
EXACT = {"KV_CACHE_PRECISION": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0"}
EXACT |= {"INFERENCE_PRECISION_HINT": "f32"}
PROMPT = list(range(300, 400))


def plan(**settings):
    settings = {"pool_tokens": 384, "chunk_tokens": 64, "properties": EXACT} | settings
    return LlmPlan(path=str(random_model_path()), device="CPU", **settings)


def run(pipeline, tokens, **decoding):
    return pipeline.run(tokens, Decoding(**decoding), lambda *_: True)


@pytest.fixture(scope="module")
def direct():
    return DirectPipeline(plan())


def test_answers_are_those_of_genai_whatever_the_cache_has_been_through(direct):
    reference = PagedPipeline(plan(prefix_caching=False))
    rng, seen, hits = random.Random(0), [PROMPT], 0
    for _ in range(40):
        start = rng.choice(seen[-8:])[: rng.choice([0, 32, 50, 150, 150])]
        tokens = start + [rng.randrange(100, 40_000) for _ in range(rng.randint(1, 40))]
        ours, theirs = (run(p, tokens, max_tokens=4, scored=True) for p in (direct, reference))
        assert ours.tokens == theirs.tokens
        assert ours.score == pytest.approx(theirs.score, abs=0.01)
        seen.append(tokens + ours.tokens)
        hits += ours.cached % 32 > 0
    assert hits > 10


@pytest.mark.parametrize("right", [0, 2, 5])
def test_a_draft_is_kept_as_far_as_it_is_right_in_one_pass(direct, right):
    plain = run(direct, PROMPT, max_tokens=9).tokens
    before = direct.passes
    drafted = run(direct, PROMPT, max_tokens=9, draft=[*plain[:right], 777, 778]).tokens
    assert (drafted, direct.passes - before) == (plain[: right + 1], 1)
    assert drafted + run(direct, PROMPT + drafted, max_tokens=8 - right).tokens == plain


def test_a_seed_repeats_a_draw_and_a_tiny_top_p_is_greedy(direct):
    def draw(seed, top_p=1.0):
        return run(direct, PROMPT, max_tokens=6, temperature=1.0, seed=seed, top_p=top_p).tokens

    assert draw(1) == draw(1) != draw(2)
    assert draw(3, top_p=1e-6) == run(direct, PROMPT, max_tokens=6).tokens


def test_a_penalty_turns_the_model_from_a_token_that_it_has_used(direct):
    grammar = 'root ::= ("1" | "2" | "3"){3}'
    tokens = run(direct, PROMPT, max_tokens=3, grammar=grammar, presence_penalty=99).tokens
    assert sorted(direct.tokenizer.decode(tokens)) == ["1", "2", "3"]


def test_a_kept_prefix_is_evicted_last():
    pool = BlockPool(6, 2, lambda *_: None)

    def compute(tokens):
        slots = pool.lease(tokens[: pool.cached(tokens)])
        pool.grow(slots, len(tokens))
        pool.release(slots, tokens)

    pool.kept = [[1, 2, 3]]
    for tokens in ([1, 2, 3, 4], [5] * 7, [6] * 8):
        compute(tokens)
    assert pool.cached([1, 2, 3]) == 3
    compute([8] * 12)
    assert pool.cached([8] * 12) == 12


def test_a_new_worker_finds_a_kept_prefix_on_disk(tmp_path):
    def restarted(**settings):
        return DirectPipeline(plan(results_dir=str(tmp_path), **settings))

    first = restarted()
    answer = run(first, PROMPT, max_tokens=5).tokens
    first.keep([PROMPT[:96]])
    outcome = run(restarted(), PROMPT, max_tokens=5)
    assert (outcome.cached, outcome.tokens) == (96, answer)
    assert restarted(properties={}).cached(PROMPT) == 0

    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:-1] + b"?")
    mending = restarted()
    outcome = run(mending, PROMPT, max_tokens=5)
    assert (outcome.cached, outcome.tokens) == (0, answer)
    mending.keep([PROMPT[:32]])
    assert len(list(tmp_path.iterdir())) == 1
    assert restarted().cached(PROMPT) == 32


def test_stored_blocks_are_not_read_into_a_cache_of_another_type(tmp_path, monkeypatch):
    first = DirectPipeline(plan(results_dir=str(tmp_path)))
    run(first, PROMPT)
    first.keep([PROMPT[:96]])
    assert len(list(tmp_path.iterdir())) == 3
    # As when a virtual machine's processor gains instructions, and keeps its name.
    chosen = EXACT | {"KV_CACHE_PRECISION": "f16"}
    monkeypatch.setattr("ovassist.families.causal_lm.direct.compile_properties", lambda _: chosen)
    assert DirectPipeline(plan(results_dir=str(tmp_path))).cached(PROMPT) == 0


def test_a_folder_that_cannot_be_written_only_costs_the_next_start(tmp_path):
    (tmp_path / "file").touch()
    pipeline = DirectPipeline(plan(results_dir=str(tmp_path / "file" / "prefixes")))
    run(pipeline, PROMPT)
    pipeline.keep([PROMPT[:96]])
    assert pipeline.cached(PROMPT) == len(PROMPT)
