"""Audio as Parakeet was trained to take it: a normalised log-mel spectrogram."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ...audio.pcm import SAMPLE_RATE, Samples

FRAME_SECONDS = 0.08
"""The length of one row of the encoder's output."""

WINDOW_SECONDS = 30
MAX_FRAMES = round(WINDOW_SECONDS / FRAME_SECONDS) + 1

_HOP, _SPAN, _FFT = 160, 400, 512
_EMPHASIS = 0.97
_FLOOR = 2**-24


def log_mel(audio: Samples, bands: int) -> Samples:
    """Return a row for each 10 ms; each band has mean 0 and deviation 1 over the clip."""
    emphasised = np.append(audio[:1], audio[1:] - _EMPHASIS * audio[:-1])
    frames = sliding_window_view(np.pad(emphasised, _SPAN // 2), _SPAN)[::_HOP]
    spectra = np.fft.rfft(frames[: len(audio) // _HOP] * np.hanning(_SPAN), _FFT)
    power = (spectra.real**2 + spectra.imag**2).astype(np.float32)
    # Not a matrix product, which would wake BLAS's threads to spin beside the encoder's.
    levels = np.log(np.einsum("tf,bf->tb", power, _filters(bands)) + _FLOOR)
    normal = (levels - levels.mean(axis=0)) / (levels.std(axis=0, ddof=1) + 1e-5)
    return np.asarray(normal, np.float32)


@cache
def _filters(bands: int) -> Samples:
    """Return triangles of equal area on Slaney's scale: linear to 1 kHz, logarithmic above."""
    knee, ratio = 15, 6.4 ** (1 / 27)
    mels = np.linspace(0, knee + np.log(SAMPLE_RATE / 2000) / np.log(ratio), bands + 2)
    hertz = 1000 * np.where(mels < knee, mels / knee, ratio ** (mels - knee))
    pitches = np.fft.rfftfreq(_FFT, 1 / SAMPLE_RATE)
    triangles = [
        np.interp(pitches, (low, middle, high), (0, 2 / (high - low), 0))
        for low, middle, high in sliding_window_view(hertz, 3)
    ]
    return np.array(triangles, np.float32)
