"""Audio files in and out, through FFmpeg's libraries."""

import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass

import av
import numpy as np

from ..audio.pcm import BYTES_PER_SECOND, SAMPLE_RATE
from ..common.errors import BadRequest
from .precedence import stepwise
from .recognition import check_length

# Other demuxers include playlists, which would open files and addresses that a request names.
_READABLE = "wav,w64,aiff,caf,flac,mp3,aac,ogg,matroska,webm,mov,mp4,m4a,mpeg,amr"
_RATES = range(4000, 384_001)
_MAX_CHANNELS = 16
_RAW_CODECS = {1: "pcm_u8", 2: "pcm_s16le", 3: "pcm_s24le", 4: "pcm_s32le"}
_OPENAI_RATE = 24000
_STEP_BYTES = 10 * BYTES_PER_SECOND


@dataclass(frozen=True)
class Format:
    """How audio is sent. With no codec it stays PCM, and with no rate at the voice's own."""

    content_type: str
    container: str | None = None
    codec: str | None = None
    rate: int | None = _OPENAI_RATE


FORMATS = {
    "mp3": Format("audio/mpeg", "mp3", "libmp3lame"),
    "opus": Format("audio/ogg", "ogg", "libopus"),
    "aac": Format("audio/aac", "adts", "aac"),
    "flac": Format("audio/flac", "flac", "flac"),
    "wav": Format("audio/wav", "wav", rate=None),
    "pcm": Format("audio/pcm"),
}


async def decode(file: bytes) -> bytes:
    """Return a file's sound as 16 kHz PCM, stopping as soon as it proves too long."""
    return b"".join(await stepwise(_decoded(file)))


def _decoded(file: bytes) -> Iterator[bytearray]:
    pcm, done = bytearray(), 0
    try:
        with av.open(
            io.BytesIO(file), "r", options={"format_whitelist": _READABLE}, metadata_errors="ignore"
        ) as container:
            if not container.streams.audio:
                raise BadRequest("file: there is no sound in it.", param="file")
            resampler, source = av.AudioResampler("s16", "mono", SAMPLE_RATE), None
            for packet in container.demux(audio=0):
                for frame in _frames(packet):
                    # Joined recordings may change their format midway.
                    if source != (source := (frame.format.name, frame.layout.name, frame.rate)):
                        _check_format(frame.rate, frame.layout.nb_channels, "file")
                        resampler = av.AudioResampler("s16", "mono", SAMPLE_RATE)
                    pcm += _pcm(resampler.resample(frame))
                    check_length(done + len(pcm))
                if len(pcm) >= _STEP_BYTES:
                    yield pcm
                    pcm, done = bytearray(), done + len(pcm)
            pcm += _pcm(resampler.resample(None))
    except (av.FFmpegError, OSError, ValueError):
        raise BadRequest(
            "file: this is not audio that can be read. Send WAV, MP3, Ogg, WebM, FLAC or M4A.",
            param="file",
        ) from None
    yield pcm


def _check_format(rate: int, channels: int, field: str) -> None:
    """Refuse a damaged header, for which the resampler would build filters of gigabytes."""
    if rate not in _RATES or not 0 < channels <= _MAX_CHANNELS:
        raise BadRequest(
            f"{field}: it claims {channels} channels at {rate} Hz. The limits "
            f"are {_MAX_CHANNELS} channels and {_RATES[0]} to {_RATES[-1]} Hz.",
            param=field,
        )


def _frames(packet: "av.Packet[av.AudioStream]") -> list[av.AudioFrame]:
    """Decode a packet; a recording that was cut off ends in a broken one."""
    try:
        return packet.decode()
    except av.InvalidDataError:
        return []


def _pcm(frames: list[av.AudioFrame]) -> bytes:
    return b"".join(frame.to_ndarray().tobytes() for frame in frames)


class RawDecoder:
    """Turns a stream of bare samples, cut anywhere, into 16 kHz PCM."""

    def __init__(self) -> None:
        self._format: tuple[int, int, int] | None = None
        self._rest = b""

    def decode(self, samples: bytes, rate: int, width: int, channels: int) -> bytes:
        """Return the PCM that these samples complete."""
        if self._format is None:
            self._open(rate, width, channels)
        if self._format != (rate, width, channels):
            raise BadRequest("audio: its rate, width or channels changed midway.", param="audio")
        samples = self._rest + samples
        whole = len(samples) - len(samples) % (width * channels)
        self._rest = samples[whole:]
        frames = self._codec.decode(av.Packet(samples[:whole])) if whole else []
        return b"".join(_pcm(self._resampler.resample(frame)) for frame in frames)

    def _open(self, rate: int, width: int, channels: int) -> None:
        _check_format(rate, channels, "audio")
        if width not in _RAW_CODECS:
            raise BadRequest("audio: a sample must be 1 to 4 bytes wide.", param="audio")
        codec = av.CodecContext.create(_RAW_CODECS[width], "r")
        assert isinstance(codec, av.AudioCodecContext)
        codec.sample_rate, codec.layout = rate, av.AudioLayout(f"{channels} channels")
        self._format, self._codec = (rate, width, channels), codec
        self._resampler = av.AudioResampler("s16", "mono", SAMPLE_RATE)


class _Pipe:
    """A file that cannot seek, so that what a muxer has written can be sent."""

    def __init__(self) -> None:
        self.data = bytearray()

    def write(self, data: bytes) -> int:
        self.data += data
        return len(data)


class Encoder:
    """Turns PCM into a stream of one format."""

    def __init__(self, target: Format, rate: int) -> None:
        self._rate = rate
        self._pipe = _Pipe()
        self._resampler = av.AudioResampler("s16", "mono", target.rate or rate)
        self._stream: av.AudioStream | None = None
        if target.codec:
            options = {"flush_packets": "1"}
            if target.container == "ogg":
                options["page_duration"] = "100000"
            self._file = av.open(self._pipe, "w", target.container, container_options=options)
            stream = self._file.add_stream(target.codec, target.rate, layout="mono")
            assert isinstance(stream, av.AudioStream)
            self._stream = stream
        elif target.container:
            self._pipe.write(_endless_wav_header(rate))

    def encode(self, pcm: bytes | None) -> bytes:
        """Return the bytes that `pcm` completes; None ends the stream."""
        frame = None
        if pcm is not None:
            frame = av.AudioFrame.from_ndarray(np.frombuffer(pcm, "<i2")[None], layout="mono")
            frame.sample_rate = self._rate
        if self._stream is None:
            self._pipe.write(_pcm(self._resampler.resample(frame)))
        else:
            self._file.mux(self._stream.encode(frame))
            if frame is None:
                self._file.close()
        data, self._pipe.data = self._pipe.data, bytearray()
        return bytes(data)


def _endless_wav_header(rate: int) -> bytes:
    unknown = 0xFFFFFFFF
    return struct.pack(
        "<4sI8sIHHIIHH4sI",
        *(b"RIFF", unknown, b"WAVEfmt ", 16, 1, 1, rate, 2 * rate, 2, 16, b"data", unknown),
    )
