"""Speech recognition and synthesis, beside faster-whisper, onnx-asr and piper-tts."""
