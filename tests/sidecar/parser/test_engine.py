"""The graph against BERT in plain NumPy, with random weights in place of the trained ones."""

import json
import math
from itertools import pairwise

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from devkit.models import PARSER, model_path
from ovassist.families.parser import trained
from ovassist.families.parser.base_files import LAYERS, PIECES, WORDS
from ovassist.families.parser.encoding import Tokenizer
from ovassist.families.parser.engine import ParserEngine
from ovassist.workers.engine import WrongOutput
from ovassist.workers.messages.loading import LoadPlan
from ovassist.workers.messages.parser import Embed, Parse

LABELS = {
    "version": 7,
    "intents": ["sing", "dance"],
    "slots": ["target", "drop"],
    "traits": {"kind": ["", "light"]},
    "contexts": ["", "after:list"],
    "marks": ["", "light"],
    "intent_slots": {"sing": ["target"], "dance": []},
    "temperature": {"intent": 2.0, "tag": 1.0},
}
TEXT = "Wohnzimmerlampe an, bitte"


def random_weights(base):
    rng = np.random.default_rng(0)

    def normal(scale, *shape):
        return rng.normal(0, scale, shape).astype(np.float16)

    weights = {"marks": normal(0.05, 2, 384), "contexts": normal(0.05, 2, 384)}
    for head, rows in {"start": 1, "tag": 5, "intent": 2, "kind": 2, "finished": 1}.items():
        weights[f"head.{head}.weight"] = normal(0.1, rows, 384)
        weights[f"head.{head}.bias"] = np.full(rows, -50 if head == "start" else 0.1, np.float16)
    for name, tensor in base.items():
        layer = name.removesuffix(".weight")
        if name.startswith("encoder") and tensor.ndim == 2:
            weights[f"{layer}.lora_a"] = rng.integers(-127, 128, (4, tensor.shape[1]), np.int8)
            weights[f"{layer}.lora_a.scale"] = rng.uniform(5e-4, 2e-3, 4).astype(np.float16)
            weights[f"{layer}.lora_b"] = normal(0.03, len(tensor), 4)
        elif name.endswith("LayerNorm.bias"):
            weights[name] = tensor + normal(0.05, 384)
    return weights


@pytest.fixture(scope="module")
def folder():
    return model_path(PARSER)


@pytest.fixture(scope="module")
def weights(folder):
    return random_weights(load_file(folder / LAYERS))


@pytest.fixture(scope="module", params=[True, False], ids=["avx2", "integers"])
def engine(request, folder, weights, tmp_path_factory):
    file = tmp_path_factory.mktemp("parser") / "weights.safetensors"
    save_file(weights, file, {"labels": json.dumps(LABELS)})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(trained, "WEIGHTS", file)
        patch.setattr("ovassist.families.parser.engine.has_avx2", lambda: request.param)
        return ParserEngine(LoadPlan(path=str(folder), device="CPU"))


def last_states(folder, ours, tokens, extra=0):
    w = {name: t.astype(np.float32) for name, t in (load_file(folder / LAYERS) | ours).items()}

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * w[f"{name}.LayerNorm.weight"] + w[f"{name}.LayerNorm.bias"]

    def linear(x, name):
        y = x @ w[f"{name}.weight"].T + w[f"{name}.bias"]
        if f"{name}.lora_a" in w:
            y += (x @ w[f"{name}.lora_a"].T * w[f"{name}.lora_a.scale"]) @ w[f"{name}.lora_b"].T
        return y

    words = np.load(folder / WORDS, mmap_mode="r")[list(tokens)]
    x = words["row"] * words["scale"] + w["embeddings.position_embeddings.weight"][: len(tokens)]
    x = norm(x + w["embeddings.token_type_embeddings.weight"][0] + extra, "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(12)):
        q, k, v = (
            linear(x, f"{layer}.attention.self.{part}").reshape(-1, 12, 32).transpose(1, 0, 2)
            for part in ("query", "key", "value")
        )
        odds = np.exp((q @ k.transpose(0, 2, 1)).astype(float) / 32**0.5)
        attended = (odds / odds.sum(-1, keepdims=True) @ v).transpose(1, 0, 2).reshape(-1, 384)
        x = x + linear(attended, f"{layer}.attention.output.dense")
        x = norm(x, f"{layer}.attention.output")
        wide = linear(x, f"{layer}.intermediate.dense")
        wide *= (1 + np.vectorize(math.erf)(wide / 2**0.5)) / 2
        x = norm(x + linear(wide, f"{layer}.output.dense"), f"{layer}.output")
    return x


def logit(probability):
    return math.log(probability / (1 - probability))


@pytest.mark.parametrize(("context", "marked"), [(0, 0), (1, 0), (0, 1)])
def test_a_parse_has_the_adapter_the_context_and_the_marks(
    engine, folder, weights, context, marked
):
    encoding = Tokenizer(folder / PIECES).encode(TEXT)
    bounds = encoding.bounds
    marks = [marked * (0 < place < bounds[1]) for place in range(len(encoding.tokens))]
    extra = weights["marks"][marks] + weights["contexts"][context]
    states = last_states(folder, weights, encoding.tokens, extra)
    mean = np.mean([states[a:b].mean(0) for a, b in pairwise(bounds)], 0)
    sing, dance = weights["head.intent.weight"] @ mean

    request = Parse(TEXT, LABELS["contexts"][context], ((0, 15, "light"),) * marked)
    reply = engine.handle(request, None)

    (found,) = reply["requests"]
    lead = logit(found["confidence"]) * (1 if found["intent"] == "sing" else -1)
    assert lead == pytest.approx((sing - dance) / 2, abs=0.06)
    finished = weights["head.finished.weight"][0] @ states[0] + 0.1
    assert logit(reply["finished"]) == pytest.approx(finished, abs=0.08)
    assert reply["version"] == engine.describe()["version"] == 7


def test_vectors_are_the_plain_bases_whatever_shares_their_pass(engine, folder):
    texts = ("The spare key", "Wo ist das Fahrrad?", "")
    vectors = engine.handle(Embed(texts), None)

    for text, vector in zip(texts, vectors, strict=True):
        tokens = [0, *Tokenizer(folder / PIECES).tokens(text), 2]
        mean = last_states(folder, {}, tokens).mean(0)
        assert np.frombuffer(vector, np.float32) @ mean / np.linalg.norm(mean) > 0.999


def test_one_step_embeds_only_what_is_quick_but_never_nothing(engine):
    assert len(engine.handle(Embed(("word " * 500, "short")), None)) == 1
    assert 1 < len(engine.handle(Embed(("a short text",) * 16), None)) < 16


def test_wrong_readings_fail_the_self_test(engine):
    with pytest.raises(WrongOutput, match="not as turn_on"):
        engine.self_test(None)
