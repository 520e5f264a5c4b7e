"""A two-layer Qwen3 with random weights: it talks nonsense, fast, at any context length.

Importing this needs only the standard library. Run as a script, it makes the model.
"""

import fcntl
import subprocess
import sys
import tempfile
from pathlib import Path

CONTEXT_TOKENS = 32768
TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"


def random_model_path() -> Path:
    """Return the model's folder, making it the first time."""
    from devkit.models import MODEL_CACHE, run_with_torch

    folder = MODEL_CACHE.with_name("random-qwen3")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                made = Path(scratch, "model")
                run_with_torch("-P", Path(__file__), made)
                made.rename(folder)
    return folder


def _make(folder: str) -> None:
    import torch
    from transformers import AutoTokenizer, Qwen3Config, Qwen3ForCausalLM

    tokenizer = AutoTokenizer.from_pretrained(TOKENIZER, model_max_length=CONTEXT_TOKENS)
    config = Qwen3Config(
        vocab_size=len(tokenizer),
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=2,
        num_key_value_heads=1,
        head_dim=64,
        max_position_embeddings=CONTEXT_TOKENS,
        tie_word_embeddings=True,
        # With the usual small weights it would only repeat its last token, whatever came before.
        initializer_range=0.2,
        bos_token_id=tokenizer.bos_token_id,
        eos_token_id=tokenizer.eos_token_id,
        pad_token_id=tokenizer.pad_token_id,
    )
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as original:
        Qwen3ForCausalLM(config).save_pretrained(original)
        tokenizer.save_pretrained(original)
        export = (sys.executable, "-m", "optimum.commands.optimum_cli", "export", "openvino")
        options = ("--task=text-generation-with-past", "--weight-format=fp16")
        subprocess.run([*export, f"--model={original}", *options, folder], check=True)


if __name__ == "__main__":
    _make(sys.argv[1])
