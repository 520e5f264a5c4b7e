"""Speech recognition with Whisper on OpenVINO GenAI."""

import json
import re
import tempfile
from functools import partial
from pathlib import Path
from typing import Any, Never

import numpy as np
import openvino_genai as genai

from ...audio.loudness import boost
from ...audio.pcm import SAMPLE_RATE, Samples, to_samples
from ...audio.repetition import loop_start, repeats_itself
from ...audio.samples import WORDS, sample
from ...workers.engine import Engine, Job
from ...workers.heap import trim_heap
from ...workers.messages.loading import LoadPlan
from ...workers.messages.stt import Heard, SttInfo, Transcribe
from ..hearing_test import Ear, check_hearing
from .window import FULL_SECONDS, SILENT_SECONDS, write_shortened

SHORT_SECONDS = 12
PROMPT_TOKENS = 220
_SHORT_SPEECH_SECONDS = SHORT_SECONDS - SILENT_SECONDS


class _Watch(genai.StreamerBase):  # type: ignore[misc]
    """Ends a generation that is no longer wanted or has fallen into a loop."""

    def __init__(self, job: Job[Never]) -> None:
        super().__init__()
        self._job = job
        self.tokens: list[int] = []
        self.loop: int | None = None

    def write(self, tokens: int | list[int]) -> Any:
        self._job.progress()
        self.tokens += tokens if isinstance(tokens, list) else [tokens]
        self.loop = loop_start(self.tokens)
        stop = self._job.cancelled or self.loop is not None
        return genai.StreamingStatus.STOP if stop else genai.StreamingStatus.RUNNING

    def end(self) -> None:
        pass


class WhisperEngine(Engine[Transcribe, Heard]):
    """Hears commands through a shortened window, and all else through the full one."""

    def __init__(self, plan: LoadPlan) -> None:
        self._plan = plan
        self._path = Path(plan.path)
        config = json.loads((self._path / "generation_config.json").read_bytes())
        self._multilingual = bool(config.get("is_multilingual"))
        self._languages = sorted(token.strip("<|>") for token in config.get("lang_to_id") or ["en"])
        # The NPU's static pipeline takes neither another window nor a prompt.
        self._static = plan.device.startswith("NPU")
        self._short = None if self._static else self._load_shortened()
        self._full = self._load(self._path)
        self._tokenizer = self._full.get_tokenizer()
        # The first call compiles kernels, which nobody should wait for. On a CPU that is quick,
        # and the full window takes its working memory only if it is ever needed.
        cold = [self._short] if self._short and plan.device == "CPU" else [self._short, self._full]
        for pipeline in filter(None, cold):
            pipeline.generate(sample(WORDS[0]), max_new_tokens=4, **self._options("en", "Hello."))
        trim_heap()

    def describe(self) -> SttInfo:
        """Return the languages, and the window that commands are heard through."""
        window = SHORT_SECONDS if self._short else FULL_SECONDS
        return {"languages": self._languages, "window_seconds": window}

    def self_test(self, job: Job[Never]) -> None:
        """Hear known samples, and compare any that fails with what the CPU hears."""

        def hear(pipeline: Any, audio: Samples, prompt: str) -> str:
            return self._hear(pipeline, audio, self._options("en", prompt), job).text

        def on_cpu() -> Ear:
            return partial(hear, genai.WhisperPipeline(self._path, "CPU"))

        ear = partial(hear, self._short or self._full)
        check_hearing(ear, None if self._plan.device == "CPU" else on_cpu)

    def handle(self, request: Transcribe, job: Job[Never]) -> Heard:
        """Transcribe at most one full window of 16 kHz audio."""
        audio = to_samples(request.audio)
        audio *= boost(float(np.abs(audio).max()))
        language, timestamps = request.language, request.timestamps
        options = self._options(language, request.prompt, timestamps)
        if self._short and len(audio) <= _SHORT_SPEECH_SECONDS * SAMPLE_RATE:
            result = self._hear(self._short, audio, options, job)
            if job.cancelled or (result.finished and not repeats_itself(result.text)):
                return result
        result = self._hear(self._full, audio, options, job)
        if not result.finished and not job.cancelled and "initial_prompt" in options:
            # A loop that survives the full window is the prompt being recited.
            return self._hear(self._full, audio, self._options(language, "", timestamps), job)
        return result

    def _load_shortened(self) -> Any:
        """Load a shortened copy. A compile cache knows it by path and date, so there it stays."""
        if cache := self._plan.cache_dir:
            Path(cache).mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            written = self._path.joinpath("openvino_encoder_model.bin").stat().st_mtime_ns
            folder = Path(cache or scratch, f"window-{SHORT_SECONDS}-{written}")
            if not folder.exists():
                (draft := Path(scratch, "draft")).mkdir()
                if not write_shortened(self._path, draft, SHORT_SECONDS):
                    return None
                draft.rename(folder)
            return self._load(folder)

    def _load(self, folder: Path) -> Any:
        properties: dict[str, Any] = {}
        if self._plan.device == "CPU":
            # Pinned threads would queue behind the language model's on a small machine.
            properties["ENABLE_CPU_PINNING"] = False
        elif self._plan.cache_dir:
            properties["CACHE_DIR"] = self._plan.cache_dir
        return genai.WhisperPipeline(
            folder, self._plan.device, **{**properties, **self._plan.properties}
        )

    def _options(
        self, language: str | None, prompt: str, timestamps: bool = False
    ) -> dict[str, Any]:
        options: dict[str, Any] = {"return_timestamps": timestamps}
        if self._multilingual:
            options["task"] = "transcribe"
            if language:
                options["language"] = f"<|{language}|>"
        if not self._static and (prompt := self._fit(prompt)):
            options["initial_prompt"] = prompt
        return options

    def _fit(self, prompt: str) -> str:
        """Keep the end of the prompt that fits the budget, with no control token in it."""
        prompt = " ".join(prompt.replace("|", " ").split())
        if not prompt:
            return ""
        tokens = self._tokenizer.encode(prompt, add_special_tokens=False).input_ids.data[0]
        if len(tokens) <= PROMPT_TOKENS:
            return prompt
        ending = self._tokenizer.decode(tokens[-PROMPT_TOKENS:].tolist())
        return re.sub(r"^[^,.]{0,40}[,.]", "", ending).strip(" \ufffd")

    def _hear(
        self, pipeline: Any, audio: Samples, options: dict[str, Any], job: Job[Never]
    ) -> Heard:
        job.progress()
        watch = _Watch(job)
        # Generous, since some scripts take several tokens for a letter.
        limit = min(216, 32 + 30 * len(audio) // SAMPLE_RATE)
        heard = pipeline.generate(audio, streamer=watch, max_new_tokens=limit, **options)
        text, chunks = heard.texts[0], heard.chunks
        if watch.loop is not None:
            text, chunks = self._tokenizer.decode(watch.tokens[: watch.loop]), None
        segments = tuple((c.start_ts, c.end_ts, c.text.strip()) for c in chunks or ())
        finished = watch.loop is None and len(watch.tokens) < limit
        return Heard(text.strip(), heard.language, segments, finished)
