"""Speech recognition and synthesis, beside faster-whisper and piper-tts."""
