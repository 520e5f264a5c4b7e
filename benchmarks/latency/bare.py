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
from ovassist.chat.lexicon import Lexicon
from ovassist.chat.prompts import PromptBuilder

BLOCKS = 128


def main() -> None:
    """Answer each line of rounds with their seconds, from the cache that the sidecar had."""
    scheduler = genai.SchedulerConfig()
    scheduler.enable_prefix_caching = True
    scheduler.num_kv_blocks = BLOCKS
    pipeline = genai.ContinuousBatchingPipeline(sys.argv[1], scheduler, "CPU")
    lexicon = Lexicon(Path(sys.argv[1]))
    builder = PromptBuilder(lexicon, Compact(lexicon))

    def generate(tokens: tuple[int, ...], count: int) -> float:
        prompt = ov.Tensor(np.array([tokens], dtype=np.int64))
        config = genai.GenerationConfig(max_new_tokens=count, ignore_eos=True)
        began = time.perf_counter()
        pipeline.generate([prompt], [config])
        return time.perf_counter() - began

    def replay(body: Any, prompt: int, cached: int, generated: int) -> float:
        tokens = builder.build(schema.read(schema.CHAT, body)[0], None, BLOCKS * 32).tokens
        if len(tokens) != prompt:
            raise RuntimeError(f"The sidecar's prompt had {prompt} tokens, and this {len(tokens)}")
        generate(tokens[:cached], 1)
        return generate(tokens, generated)

    print("ready", flush=True)
    for line in sys.stdin:
        print(sum(replay(**round_) for round_ in json.loads(line)), flush=True)


main()
