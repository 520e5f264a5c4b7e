import pytest

from ovassist.common.roles import Role
from ovassist.devices.device import CPU, Device
from ovassist.hosting import auto
from ovassist.hosting.auto import candidates, first_that_works

NPU = Device(id="NPU", kind="npu", name="AI Boost", openvino_name="NPU", vendor="Intel")


def gpu(vendor="Intel", **facts):
    return Device(
        id="0000:03:00.0", kind="gpu", name="Card", openvino_name="GPU", vendor=vendor, **facts
    )


@pytest.mark.parametrize(
    ("accelerator", "device", "first"),
    [
        (gpu(discrete=True, memory=12_100_000_000), "auto", "qwen3-8b"),
        (gpu(discrete=True, memory=6 * 2**30), "auto", "qwen3-4b"),
        (gpu(execution_units=96, memory=30 * 2**30), "auto", "qwen3-4b"),
        (gpu(execution_units=24), "auto", "qwen3-1.7b"),
        (gpu(discrete=True, memory=16 * 2**30), "CPU", "qwen3-1.7b"),
        (gpu("NVIDIA", discrete=True, memory=24 * 2**30), "auto", "qwen3-1.7b"),
        (NPU, "auto", "qwen3-1.7b"),
        (NPU, "NPU", "qwen3-8b-npu"),
    ],
)
def test_the_advice_suits_the_device_that_will_run_the_model(accelerator, device, first):
    advice = candidates(Role.LLM, device, [CPU, accelerator])
    assert (advice[0], advice[-1]) == (first, "smollm2-1.7b")


@pytest.mark.parametrize(("freed", "taken"), [(0, "qwen3-1.7b"), (2 * 10**9, "qwen3-4b")])
async def test_a_model_is_not_downloaded_without_room_for_its_peak(monkeypatch, freed, taken):
    async def attempt(name):
        return name

    monkeypatch.setattr(auto, "available_memory", lambda: 3 * 10**9)
    assert await first_that_works(["qwen3-4b", "qwen3-1.7b"], attempt, freed) == taken


@pytest.mark.parametrize(
    ("language", "devices", "first"),
    [
        ("de", [CPU], ("smollm3-3b", "qwen3-1.7b")),
        ("pt", [CPU, gpu(execution_units=96)], ("qwen3-4b", "smollm3-3b")),
        ("en", [CPU], ("qwen3-1.7b", "smollm2-1.7b")),
        ("nl", [CPU], ("qwen3-1.7b", "smollm2-1.7b")),
    ],
)
def test_the_advice_suits_the_language_of_the_home(language, devices, first):
    assert candidates(Role.LLM, "auto", devices, language)[:2] == first


@pytest.mark.parametrize(
    ("language", "device", "first"),
    [
        ("fr", "auto", "parakeet-0.6b"),
        ("uk", "auto", "parakeet-0.6b"),
        ("ja", "auto", "whisper-base"),
        (None, "auto", "whisper-base"),
        ("fr", "NPU", "whisper-base"),
    ],
)
def test_parakeet_is_advised_where_it_knows_the_language(language, device, first):
    advice = candidates(Role.STT, device, [CPU, NPU], language)
    assert (advice[0], advice[-2:]) == (first, ("whisper-base", "whisper-tiny"))
