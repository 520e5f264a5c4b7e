"""Where there is speech in audio. A model makes words of anything, so it hears nothing else."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..audio.loudness import boost
from ..audio.pcm import BYTES_PER_SECOND, Samples, to_samples
from .precedence import stepwise
from .silero import FRAME_SAMPLES, Detector

FRAME_BYTES = 2 * FRAME_SAMPLES
FRAME_SECONDS = FRAME_BYTES / BYTES_PER_SECOND

PAUSE_FRAMES = 6
"""The silence that ends a stretch of speech, and is heard as part of it."""

# A sentence takes long to recognise, so that begins sooner. One word needs all of its silence.
_EARLY_PAUSE_FRAMES, _SENTENCE_FRAMES = 3, 24
_LEAD_FRAMES = 24
# Whisper drops a first word that has no silence before it, so some is added.
_ADDED_FRAMES = 8
_MAX_FRAMES = int(28 / FRAME_SECONDS)
_STEP_BYTES = 300 * FRAME_BYTES
_DECAY = 0.99
_BACKGROUND_FRAMES = 150
# A soft voice is amplified for the detector, but a loud hiss before it would dull its hearing.
_LOUDEST_BACKGROUND = 0.005
_SURE = 0.4
_SURE_FRAMES = 3
# Once someone has spoken, a faint sound is more likely a last quiet word than noise.
_LIKELY = 0.2
_POSSIBLE = 0.1
_WORD_LEAD, _WORD_TAIL = 12, 25
# Sounds that the detector takes for no speech, such as music, put off a pause for this long.
_NOISE_FRAMES = round(1.5 / FRAME_SECONDS)


@dataclass(frozen=True)
class Span:
    """A stretch of audio that fits the model's window, in frames; before frame 0 is silence."""

    start: int
    end: int

    def of(self, audio: bytes | bytearray) -> bytes:
        """Return this stretch of `audio`."""
        lead = bytes(max(0, -self.start) * FRAME_BYTES)
        return lead + audio[max(0, self.start) * FRAME_BYTES : self.end * FRAME_BYTES]

    def halves(self, audio: bytes | bytearray) -> list["Span"]:
        """Cut it in two, at the quietest place near its middle."""
        third = (self.end - self.start) // 3
        cut = min(
            range(self.start + third, self.end - third),
            key=lambda frame: float(to_samples(Span(frame - 2, frame + 2).of(audio)).std()),
        )
        return [Span(self.start, cut), Span(cut, self.end)]


class Activity:
    """Rates audio frame by frame as it grows."""

    def __init__(self) -> None:
        self._detector = Detector()
        self._chances: list[float] = []
        self._voiced: list[float] = []
        self._levels: list[float] = []
        self._recent: deque[float] = deque(maxlen=_BACKGROUND_FRAMES)
        self._peak = 0.0
        self._speech_level = 0.0
        self._voiced_end = self._speech_end = self._spoken_frames = 0
        self.has_speech = False

    async def follow(self, audio: bytes | bytearray) -> None:
        """Rate the frames of `audio` that are new, off the event loop."""
        first, end = len(self._chances) * FRAME_BYTES, len(audio) - len(audio) % FRAME_BYTES
        if first < end:
            await stepwise(self._steps(audio, first, end))

    def _steps(self, audio: bytes | bytearray, first: int, end: int) -> Iterator[None]:
        for start in range(first, end, _STEP_BYTES):
            if start > first:
                yield
            samples = to_samples(audio[start : min(start + _STEP_BYTES, end)])
            self._rate(samples.reshape(-1, FRAME_SAMPLES))

    def _rate(self, frames: Samples) -> None:
        levels, backgrounds, gains = frames.std(axis=1).tolist(), [], []
        for level, peak in zip(levels, abs(frames).max(axis=1).tolist(), strict=True):
            self._recent.append(level)
            backgrounds.append(max(sorted(self._recent)[len(self._recent) // 5], 1e-6))
            self._peak = max(self._peak * _DECAY, peak)
            gains.append(max(1, min(boost(self._peak), _LOUDEST_BACKGROUND / backgrounds[-1])))
        chances = self._detector(frames * np.array(gains, np.float32)[:, None])
        for rating in zip(chances, levels, backgrounds, strict=True):
            self._note(*rating)

    def _note(self, chance: float, level: float, background: float) -> None:
        self._chances.append(chance)
        self._levels.append(level)
        self.has_speech |= sum(self._chances[-_SURE_FRAMES:]) >= _SURE * _SURE_FRAMES
        if chance >= _SURE:
            self._speech_level = max(self._speech_level * _DECAY, level)
        # In an echoing room the detector loses whole words, and half a command must never pass
        # for all of it. So any sound above the background that outlasts a click may be speech.
        stands_out = min(self._levels[-3:]) > max(2 * background, self._speech_level / 10)
        self._voiced.append(max(chance, _LIKELY * stands_out))
        if chance >= _LIKELY:
            self._speech_end = self.frames
            self._spoken_frames += 1
        if self._voiced[-1] >= _LIKELY:
            self._voiced_end = self.frames

    @property
    def frames(self) -> int:
        """How many frames have been rated."""
        return len(self._chances)

    @property
    def pause(self) -> int | None:
        """The frame at which the present pause began, if someone may have spoken before it."""
        if self.has_speech:
            start = min(self._voiced_end, self._speech_end + _NOISE_FRAMES)
        elif word := self.possible_word():
            start = max(self._voiced_end, word.end - PAUSE_FRAMES)
        else:
            return None
        follows_words = start - self._speech_end <= _EARLY_PAUSE_FRAMES
        is_early = follows_words and self._spoken_frames >= _SENTENCE_FRAMES
        least = _EARLY_PAUSE_FRAMES if is_early else PAUSE_FRAMES
        return start if self.frames - start >= least else None

    def spans(self) -> list[Span]:
        """Return the speech so far."""
        return speech_spans(self._voiced) if self.has_speech else []

    def possible_word(self) -> Span | None:
        """Return the sound most like speech; one short word often rates no higher than a tune."""
        if (best := max(self._chances, default=0)) < _POSSIBLE:
            return None
        frame = self._chances.index(best)
        return Span(max(0, frame - _WORD_LEAD), frame + _WORD_TAIL)


def speech_spans(chances: list[float]) -> list[Span]:
    """Cover the speech with as few spans as fit the window, cutting at the quietest places."""
    spans: list[Span] = []
    voiced = [frame for frame, chance in enumerate(chances) if chance >= _LIKELY]
    done = -_ADDED_FRAMES
    while voiced:
        start = max(done, voiced[0] - _LEAD_FRAMES)
        limit = start + _MAX_FRAMES
        if voiced[-1] + PAUSE_FRAMES >= limit:
            limit = min(
                range(limit, limit - _MAX_FRAMES // 3, -1),
                key=lambda cut: round(sum(chances[cut - PAUSE_FRAMES : cut + PAUSE_FRAMES]), 1),
            )
        last = max(frame for frame in voiced if frame < limit)
        done = min(limit, last + 1 + PAUSE_FRAMES)
        if max(chances[max(0, start) : done]) >= _SURE:
            spans.append(Span(start, done))
        voiced = [frame for frame in voiced if frame >= done]
    return spans
