"""Users' default model in small: Qwen3's layers and its real template, against GenAI."""

import json
import shutil
from pathlib import Path

import openvino_genai as genai
import pytest

from ovassist.families.causal_lm.direct import DirectPipeline
from ovassist.families.causal_lm.paged import PagedPipeline
from tests.support.random_model import random_model_path

from .scripted import ScriptedRunner
from .support import calls, home, message, serving, turn, user
from .test_direct import plan, run

TEMPLATE = (Path(__file__).parents[2] / "support/qwen3.jinja").read_text()
# Qwen3's tags take the places of tokens that the borrowed vocabulary has to spare.
TAGS = {"<repo_name>": "<think>", "<reponame>": "</think>"}
TAGS |= {"<file_sep>": "<tool_call>", "<filename>": "</tool_call>"}
TALK = [{"role": "system", "content": "Be brief."}, user("Hi")]
TALK += [{"role": "assistant", "content": "Hello."}, user("Why is the sky blue?")]
REPLIES = {
    "compact": 'turn_on("Desk Lamp")',
    "native": '<tool_call>\n{"name":"turn_on","arguments":{"target":"Desk Lamp"}}\n</tool_call>',
}


@pytest.fixture
async def qwen(tmp_path):
    folder = Path(shutil.copytree(random_model_path(), tmp_path / "qwen3"))
    (folder / "chat_template.jinja").write_text(TEMPLATE)
    vocabulary = json.loads((folder / "tokenizer.json").read_text())
    for token in (token for token in vocabulary["added_tokens"] if token["content"] in TAGS):
        pieces, tag = vocabulary["model"]["vocab"], TAGS[token["content"]]
        pieces[tag] = pieces.pop(token["content"])
        token |= {"content": tag, "special": False}
    (folder / "tokenizer.json").write_text(json.dumps(vocabulary))
    formats = {"version": 1, "data": {str(folder): "compact"}}
    (tmp_path / "call-formats.json").write_text(json.dumps(formats))
    async with serving(ScriptedRunner(folder), tmp_path) as chat:
        yield chat


def test_its_heads_have_a_width_of_their_own():
    config = json.loads((random_model_path() / "config.json").read_text())
    assert config["head_dim"] * config["num_attention_heads"] != config["hidden_size"]


async def test_a_conversation_is_spelled_as_genai_spells_it_without_thinking(qwen):
    qwen.runner.replies.append("It scatters.")
    await qwen.complete({"messages": TALK})
    assert qwen.runner.prompt == genai.Tokenizer(random_model_path()).apply_chat_template(
        TALK, True, TEMPLATE, extra_context={"enable_thinking": False}
    )


@pytest.mark.parametrize("call_format", REPLIES)
async def test_a_second_turn_reuses_the_first_and_is_answered_as_by_genai(qwen, call_format):
    prefix, options = home(3) | {"call_format": call_format}, {"session": "a", "max_tokens": 60}
    qwen.runner.replies += [REPLIES[call_format], "You are welcome."]
    first = await qwen.complete(turn(prefix, user("Lamp on"), **options))
    assert calls(first) == [("turn_on", {"target": "Desk Lamp"})]
    await qwen.complete(turn(prefix, user("Lamp on"), message(first), user("Thanks"), **options))

    direct = DirectPipeline(plan(pool_tokens=2048))
    reference = PagedPipeline(plan(pool_tokens=2048, prefix_caching=False))
    for tokens in qwen.runner.prompts:
        ours, theirs = (run(p, tokens, max_tokens=8, scored=True) for p in (direct, reference))
        assert ours.tokens == theirs.tokens
        assert ours.score == pytest.approx(theirs.score, abs=0.01)
    assert ours.cached >= len(qwen.runner.prompts[0])
