"""The models known by name, and the order in which `auto` tries them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ..common.roles import Role
from ..devices.device import Device
from .recipe import INT4, INT8, NPU_INT4, Room

MB = 10**6
GB = 10**9

NPU_SUFFIX = "-npu"
DEFAULT_VOICE = "en_US-ljspeech-medium"
PARAKEET_LANGUAGES = frozenset(
    "bg cs da de el en es et fi fr hr hu it lt lv mt nl pl pt ro ru sk sl sv uk".split()  # noqa: SIM905
)
PARAKEET_ROOM = Room(memory=0.4, disk=0.3, tools=0)
PARSER = "parser-minilm"
PARSER_ROOM = Room(memory=0, disk=0.4, tools=0)


@dataclass(frozen=True)
class Source:
    """A hub repository. Original weights state their size, and the precision to convert to."""

    repository: str
    weights: int = 0
    precision: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    revision: str = "main"
    room: Room = Room()  # noqa: RUF009


@dataclass(frozen=True)
class Entry:
    """A model, its rough size once installed, and where to get it, best source first."""

    name: str
    role: Role | None
    size: int
    sources: tuple[Source, ...]


def _entry(name: str, role: Role, size: float, *sources: Source) -> tuple[str, Entry]:
    return name, Entry(name, role, int(size), sources)


def _qwen(parameters: str, size: float, weights: float) -> tuple[str, Entry]:
    converted = Source(f"OpenVINO/Qwen3-{parameters}-int4-ov")
    original = Source(f"Qwen/Qwen3-{parameters}", int(weights), INT4)
    return _entry(f"qwen3-{parameters.lower()}", Role.LLM, size, converted, original)


def _smol(
    parameters: str, size: float, weights: float, precision: tuple[str, ...]
) -> tuple[str, Entry]:
    original = Source(f"HuggingFaceTB/SmolLM2-{parameters}-Instruct", int(weights), precision)
    return _entry(f"smollm2-{parameters.lower()}", Role.LLM, size, original)


def _whisper(name: str, size: float, weights: float, variant: str = "int8") -> tuple[str, Entry]:
    converted = Source(f"OpenVINO/{name}-{variant}-ov")
    original = Source(f"openai/{name}", int(weights), INT8)
    return _entry(name, Role.STT, size, converted, original)


CATALOGUE = dict(
    [
        _qwen("14B", 9.7 * GB, 29.6 * GB),
        _qwen("8B", 4.9 * GB, 16.4 * GB),
        _entry("qwen3-8b-npu", Role.LLM, 4.7 * GB, Source("OpenVINO/Qwen3-8B-int4-cw-ov")),
        _qwen("4B", 2.3 * GB, 8.1 * GB),
        _qwen("1.7B", 1.2 * GB, 4.1 * GB),
        _qwen("0.6B", 400 * MB, 1.5 * GB),
        _entry(
            "smollm3-3b", Role.LLM, 1.75 * GB, Source("HuggingFaceTB/SmolLM3-3B", 6200 * MB, INT4)
        ),
        _entry("qwen3.5-4b", Role.LLM, 3.3 * GB, Source("OpenVINO/Qwen3.5-4B-int4-ov")),
        _smol("1.7B", 950 * MB, 3.4 * GB, INT4),
        _smol("360M", 375 * MB, 725 * MB, INT8),
        _smol("135M", 145 * MB, 270 * MB, INT8),
        _entry(
            "parakeet-0.6b",
            Role.STT,
            680 * MB,
            Source("nvidia/parakeet-tdt-0.6b-v3", 2510 * MB, room=PARAKEET_ROOM),
        ),
        _whisper("whisper-large-v3-turbo", 1.6 * GB, 1.6 * GB, "fp16"),
        _whisper("whisper-medium", 790 * MB, 3.1 * GB),
        _whisper("whisper-small", 255 * MB, 970 * MB),
        _whisper("whisper-base", 85 * MB, 290 * MB),
        _whisper("whisper-tiny", 48 * MB, 150 * MB),
        _entry(
            PARSER,
            Role.PARSER,
            145 * MB,
            Source(
                "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
                471 * MB,
                files=("config.json", "model.safetensors", "sentencepiece.bpe.model"),
                # The one that our weights were trained over.
                revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
                room=PARSER_ROOM,
            ),
        ),
    ]
)


@dataclass(frozen=True)
class _Advice:
    """A model for `auto`, on this hardware and in these languages; none named means any."""

    name: str
    hardware: Collection[str] = ()
    languages: Collection[str] = ()


_ADVICE = {
    Role.LLM: (
        _Advice("qwen3-8b-npu", ["npu"]),
        _Advice("qwen3-8b", ["large card"]),
        _Advice("qwen3-4b", ["large card", "powerful"]),
        # In English a smaller model will do.
        _Advice("smollm3-3b", languages=["de", "es", "fr", "it", "pt"]),
        _Advice("qwen3-1.7b"),
        _Advice("smollm2-1.7b"),
    ),
    Role.STT: (
        _Advice("parakeet-0.6b", ["large card", "powerful", "modest"], PARAKEET_LANGUAGES),
        _Advice("whisper-base"),
        _Advice("whisper-tiny"),
    ),
    Role.TTS: (_Advice(DEFAULT_VOICE),),
    Role.PARSER: (_Advice(PARSER),),
}
# The advised language models that have been through the accuracy benchmark.
MEASURED = ("smollm2-1.7b", "smollm3-3b")
# A card that is sold as 12 GB reports a little less.
_LARGE_CARD = 11 * GB


def find(name: str) -> Entry | None:
    """Return the entry with this name, or the one that comes from this repository."""
    for entry in CATALOGUE.values():
        if name.lower() in (entry.name, *(source.repository.lower() for source in entry.sources)):
            return entry
    plain = CATALOGUE.get(name.lower().removesuffix(NPU_SUFFIX))
    return for_npu(plain) if plain and npu_precision(plain.role) else None


def npu_precision(role: Role | None) -> tuple[str, ...]:
    """Return what the NPU demands of converted weights, if anything."""
    return NPU_INT4 if role is Role.LLM else ()


def for_npu(entry: Entry) -> Entry:
    """Return the form of a catalogue model that the NPU can run, converted anew if need be."""
    precision = npu_precision(entry.role)
    originals = [replace(each, precision=precision) for each in entry.sources if each.weights]
    if not precision or not originals or entry.name.endswith(NPU_SUFFIX):
        return entry
    name = entry.name + NPU_SUFFIX
    return CATALOGUE.get(name) or replace(entry, name=name, sources=tuple(originals))


def advise(role: Role, devices: Sequence[Device], language: str | None = None) -> tuple[str, ...]:
    """Return the models for `auto` to try on the devices that will run them, best first."""
    hardware = _hardware(devices)
    return tuple(
        row.name
        for row in _ADVICE[role]
        if (not row.hardware or hardware in row.hardware)
        and (not row.languages or language in row.languages)
    )


def _hardware(devices: Sequence[Device]) -> str:
    if any(device.kind == "npu" for device in devices):
        return "npu"
    if sum(device.memory or 0 for device in devices if device.discrete) >= _LARGE_CARD:
        return "large card"
    return "powerful" if any(device.powerful for device in devices) else "modest"
