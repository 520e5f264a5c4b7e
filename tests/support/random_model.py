"""Two-layer models with random weights: they talk nonsense, fast, at any context length.

One is a Qwen3, and one a Gemma 3, which takes pictures. Importing this needs only the standard
library. Run as a script, it makes the models that a folder lacks.
"""

import fcntl
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

CONTEXT_TOKENS = 32768
TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
EXPORT = Path(__file__).parents[2] / "sidecar/ovassist/families/vision/export.py"


def random_model_path() -> Path:
    """Return the text model's folder, making it the first time."""
    return _path("random-qwen3")


def random_vision_model_path() -> Path:
    """Return the vision model's folder, making it the first time."""
    return _path("random-gemma3")


def _path(name: str) -> Path:
    from devkit.models import MODEL_CACHE, run_with_torch

    folder = MODEL_CACHE.with_name(name)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_name("random-qwen3.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            # Both at once, since the tools take longer to install than to use.
            run_with_torch("-P", Path(__file__), folder.parent)
    return folder


def _qwen3(original: Path) -> str:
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
    Qwen3ForCausalLM(config).save_pretrained(original)
    tokenizer.save_pretrained(original)
    return "text-generation-with-past"


def _gemma3(original: Path) -> str:
    from transformers import AutoTokenizer, Gemma3Config, Gemma3ForConditionalGeneration

    tokenizer = AutoTokenizer.from_pretrained(TOKENIZER, model_max_length=CONTEXT_TOKENS)
    marks = ["<start_of_image>", "<end_of_image>", "<image_soft_token>"]
    tokenizer.add_tokens(marks, special_tokens=True)
    start, end, soft = tokenizer.convert_tokens_to_ids(marks)
    small = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 2}
    small |= {"num_hidden_layers": 2}
    ends = {f"{kind}_token_id": getattr(tokenizer, f"{kind}_token_id") for kind in ("bos", "eos")}
    text = {"vocab_size": len(tokenizer), "num_key_value_heads": 1, "head_dim": 64, **ends}
    text |= {"max_position_embeddings": CONTEXT_TOKENS, "initializer_range": 0.2}
    # Tied to its scaled embeddings, its output would only repeat the last token.
    text |= {"tie_word_embeddings": False}
    text |= {"layer_types": ["sliding_attention", "full_attention"]}
    config = Gemma3Config(
        text_config=small | text,
        vision_config=small | {"image_size": 56, "patch_size": 14},
        mm_tokens_per_image=16,
        boi_token_index=start,
        eoi_token_index=end,
        image_token_index=soft,
        tie_word_embeddings=False,
        **ends,
    )
    model = Gemma3ForConditionalGeneration(config)
    # It starts as zeros, which would make every picture the same.
    model.model.multi_modal_projector.mm_input_projection_weight.data.normal_()
    model.save_pretrained(original)
    tokenizer.save_pretrained(original)
    pictures = {"image_processor_type": "Gemma3ImageProcessor", "size": {"height": 56, "width": 56}}
    pictures |= {"image_mean": [0.5] * 3, "image_std": [0.5] * 3}
    (original / "preprocessor_config.json").write_text(json.dumps(pictures))
    return "image-text-to-text"


def _make(folder: Path, save: Callable[[Path], str]) -> None:
    import torch

    torch.manual_seed(0)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        original, made = Path(scratch, "original"), Path(scratch, "made")
        options = (f"--task={save(original)}", "--weight-format=fp16")
        export = (sys.executable, "-P", EXPORT, f"--model={original}")
        subprocess.run([*export, *options, made], check=True)
        made.rename(folder)


if __name__ == "__main__":
    for name, save in {"random-qwen3": _qwen3, "random-gemma3": _gemma3}.items():
        if not (target := Path(sys.argv[1], name)).exists():
            _make(target, save)
