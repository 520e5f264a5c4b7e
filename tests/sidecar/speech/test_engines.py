"""The two engines in this process, for what a client cannot see."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from piper import SynthesisConfig

from devkit.models import model_path
from ovassist.audio.loudness import TARGET_RMS, Leveller
from ovassist.audio.repetition import loop_start, repeats_itself
from ovassist.common.errors import BadRequest
from ovassist.families.piper import engine as piper
from ovassist.families.piper import network as piper_network
from ovassist.families.piper.engine import PiperEngine
from ovassist.families.whisper import engine as whisper_engine
from ovassist.families.whisper import window
from ovassist.families.whisper.engine import WhisperEngine
from ovassist.workers.engine import WrongOutput
from ovassist.workers.messages.loading import LoadPlan
from ovassist.workers.messages.stt import Transcribe
from ovassist.workers.messages.tts import Speak

from .audio import reference_voice, say, silence, words
from .conftest import VOICE

JOB = SimpleNamespace(cancelled=False, progress=lambda: None, emit=lambda event: None)


def whisper():
    return WhisperEngine(LoadPlan(path=str(model_path("whisper-tiny")), device="CPU"))


def heard(engine, pcm):
    return words(engine.handle(Transcribe(pcm, "en"), JOB).text)


def saying(text):
    result = SimpleNamespace(texts=[text], language="en", chunks=None)
    return SimpleNamespace(generate=lambda *args, **options: result)


@pytest.fixture(scope="module")
def ear():
    return whisper()


def test_a_command_needs_only_the_short_window(ear, command, monkeypatch):
    monkeypatch.setattr(ear, "_full", None)
    assert ear.describe()["window_seconds"] == 12
    assert "kitchen light" in heard(ear, command)


def test_a_result_that_repeats_itself_is_heard_again_in_full(ear, command, monkeypatch):
    monkeypatch.setattr(ear, "_short", saying("Lock the door. Lock the door."))
    assert "kitchen light" in heard(ear, command)


def test_an_export_that_is_not_recognised_keeps_its_full_window(monkeypatch):
    monkeypatch.setattr(window, "_FULL_POSITIONS", 1499)
    engine = whisper()
    assert engine.describe()["window_seconds"] == 30
    assert "kitchen light" in heard(engine, say("Turn on the kitchen light."))


def test_a_device_that_hears_worse_than_the_cpu_fails_its_self_test(ear, monkeypatch):
    monkeypatch.setattr(ear, "_plan", replace(ear._plan, device="GPU"))
    ear.self_test(JOB)
    monkeypatch.setattr(ear, "_short", saying("!!!!"))
    with pytest.raises(WrongOutput):
        ear.self_test(JOB)


def test_a_device_that_carries_one_clip_into_the_next_fails_its_self_test(ear, monkeypatch):
    monkeypatch.setattr(ear, "_plan", replace(ear._plan, device="NPU"))
    real, clips = ear._short, []

    def generate(audio, **options):
        clips.append(audio)
        return real.generate(clips[0], **options)

    monkeypatch.setattr(ear, "_short", SimpleNamespace(generate=generate))
    with pytest.raises(WrongOutput, match="morning"):
        ear.self_test(JOB)


def test_a_gpu_compiles_the_same_files_at_each_start_and_nothing_in_a_request(
    tmp_path, monkeypatch, command
):
    real, compiled = whisper_engine.genai.WhisperPipeline, []

    def on_gpu(folder, device, **properties):
        # OpenVINO's cache knows a model by its path and date.
        compiled.append((folder, (folder / "openvino_encoder_model.xml").stat().st_mtime_ns))
        return real(folder, "CPU")

    monkeypatch.setattr(whisper_engine.genai, "WhisperPipeline", on_gpu)
    plan = LoadPlan(path=str(model_path("whisper-tiny")), device="GPU", cache_dir=str(tmp_path))
    WhisperEngine(plan)
    assert "kitchen light" in heard(WhisperEngine(plan), silence(11) + command)
    assert len(compiled) == 4
    assert compiled[:2] == compiled[2:]


@pytest.mark.parametrize(
    ("text", "repeats"),
    [("Next. Next.", True), ("So turn it on, turn it on", True), ("a very very dim light", False)],
)
def test_repetition_is_recognised(text, repeats):
    assert repeats_itself(text) == repeats


def test_a_loop_is_cut_after_its_first_round():
    assert loop_start([9, 8, *[1, 2, 3] * 4]) == 5
    assert loop_start([9, 0, 0, 0, 0]) is None


@pytest.mark.parametrize("cut", [True, False])
def test_streamed_sound_equals_pipers_own(monkeypatch, cut):
    if not cut:
        monkeypatch.setattr(piper_network, "_VOCODER_INPUT", "another layout")
    network = piper_network.Network(
        next(model_path(VOICE).glob("*.onnx")), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    )
    voice = reference_voice()
    ids = voice.phonemes_to_ids(voice.phonemize("There is no seam anywhere in this sentence.")[0])
    whole = voice.phoneme_ids_to_audio(ids, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    pieces = list(network.speak(ids, (0, 1, 0), 0))
    assert (len(pieces) > 2) == cut
    np.testing.assert_allclose(np.concatenate(pieces), whole, atol=2e-3)


def test_an_endless_sentence_is_cut_between_words():
    phonemes = list("wɜːd " * 300)
    breaths = list(piper._breaths(phonemes))
    assert [phoneme for breath in breaths for phoneme in breath] == phonemes
    assert all(len(breath) <= 400 and breath[0] == " " for breath in breaths[1:])
    assert len(breaths) == 4


def test_a_damaged_voice_is_refused_and_the_others_go_on(tmp_path):
    engine = PiperEngine(LoadPlan(path=str(model_path(VOICE)), device="CPU"))
    config = next(model_path(VOICE).glob("*.onnx.json"))
    (tmp_path / "v.onnx.json").write_bytes(config.read_bytes())
    (tmp_path / "v.onnx").write_bytes(b"half a download")
    with pytest.raises(BadRequest, match="cannot be loaded"):
        engine.handle(Speak("Hello.", str(tmp_path)), JOB)
    sounds = []
    job = SimpleNamespace(cancelled=False, emit=sounds.append)
    engine.handle(Speak("Hello.", str(model_path(VOICE))), job)
    assert sounds


@pytest.mark.parametrize("level", [0.04, 0.6])
def test_soft_and_loud_voices_reach_one_level_without_a_step(level):
    swell = np.linspace(0.8, 1.2, 44000)
    tone = (level * swell * np.sin(np.arange(44000) / 50)).astype(np.float32)
    leveller = Leveller()
    sound = np.concatenate([leveller(piece) for piece in np.split(tone, 4)])
    assert sound.std() == pytest.approx(TARGET_RMS, rel=0.15)
    assert np.abs(np.diff(sound, 2)).max() < 1e-3
