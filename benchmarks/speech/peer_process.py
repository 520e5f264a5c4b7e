"""faster-whisper and piper-tts in their own environment: a line of JSON in, a line out."""

import json
import sys
import time
from typing import Any

from faster_whisper import WhisperModel
from piper import PiperVoice


def main(whisper_folder: str, voice_file: str, threads: str) -> None:
    """Answer requests until the input ends; what they do not set keeps its default."""
    whisper = WhisperModel(whisper_folder, "cpu", compute_type="int8", cpu_threads=int(threads))
    voice = PiperVoice.load(voice_file)
    for line in sys.stdin:
        request = json.loads(line)
        reply: dict[str, Any] = {}
        began = time.perf_counter()
        if "say" in request:
            next(iter(voice.synthesize(request["say"]))).audio_int16_bytes  # noqa: B018
        else:
            segments, _ = whisper.transcribe(request.pop("file"), **request)
            reply["text"] = "".join(segment.text for segment in segments).strip()
        print(json.dumps(reply | {"seconds": time.perf_counter() - began}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
