"""Times GenAI alone on the rounds of a turn. Runs in the sidecar's environment."""

import json
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
import openvino_genai as genai

from ovassist.chat import schema
from ovassist.chat.formats import Compact
from ovassist.chat.prompts import PromptBuilder
from ovassist.chat.shortcuts import Shortcuts
from ovassist.chat.tokenizer import ChatTokenizer

BLOCKS = 128


def main() -> None:
    """Answer each line of rounds with their seconds, from the cache that the sidecar had."""
    scheduler = genai.SchedulerConfig()
    scheduler.enable_prefix_caching = True
    scheduler.num_kv_blocks = BLOCKS
    pipeline = genai.ContinuousBatchingPipeline(sys.argv[1], scheduler, "CPU")
    tokenizer = ChatTokenizer(Path(sys.argv[1]))
    builder = PromptBuilder(tokenizer, Compact(tokenizer))

    def generate(tokens: tuple[int, ...], count: int) -> tuple[float, list[int]]:
        prompt = ov.Tensor(np.array([tokens], dtype=np.int64))
        config = genai.GenerationConfig(max_new_tokens=count, ignore_eos=True)
        began = time.perf_counter()
        (result,) = pipeline.generate([prompt], [config])
        return time.perf_counter() - began, result.m_generation_ids[0]

    def replay(body: Any, prompt: int, cached: int, generated: int) -> tuple[float, float]:
        request = schema.read(schema.CHAT, body)[0]
        tokens = builder.build(request, None, BLOCKS * 32).tokens
        if len(tokens) != prompt:
            raise RuntimeError(f"The sidecar's prompt had {prompt} tokens, and this {len(tokens)}")
        generate(tokens[:cached], 1)
        plain, output = generate(tokens, generated)
        # Once more, with the tokens that the sidecar does not decode moved into the prompt.
        shortcuts = Shortcuts(tokenizer, request.tools)
        forced = sum(len(shortcuts.forced(output[:length])) for length in range(generated))
        generate(tokens[:cached], 1)
        return plain, generate((*tokens, *output[:forced]), generated - forced)[0]

    print("ready", flush=True)
    for line in sys.stdin:
        times = [replay(**round_) for round_ in json.loads(line)]
        print(*map(sum, zip(*times, strict=True)), flush=True)


main()
