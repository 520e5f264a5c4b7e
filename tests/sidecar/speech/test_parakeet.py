"""Parakeet: its networks with random weights, its search with scripted ones, and the real one."""

import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import openai
import pytest

from devkit.models import MODEL_CACHE
from ovassist.audio.pcm import to_pcm
from ovassist.audio.samples import sample
from ovassist.families.parakeet.decoding import Decoder, Token
from ovassist.families.parakeet.engine import ParakeetEngine
from ovassist.families.parakeet.export import export
from ovassist.families.parakeet.lead_ins import SENTENCES, lead_in
from ovassist.families.parakeet.networks import Networks
from ovassist.families.parakeet.scripts import LANGUAGES
from ovassist.workers.engine import WrongOutput
from ovassist.workers.messages.loading import LoadPlan
from ovassist.workers.messages.stt import Transcribe

from ..without_parser import running_sidecar
from .audio import hear, say, silence, wav, words
from .test_engines import JOB
from .tiny_parakeet import REFERENCE, TOKENS, write_original

REAL = MODEL_CACHE / "models/parakeet-0.6b"
needs_real = pytest.mark.skipif(
    not REAL.exists(), reason="needs `ovassist models fetch parakeet-0.6b`"
)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return write_original(tmp_path_factory.mktemp("tiny-parakeet"))


@pytest.fixture(scope="module")
def tiny(original, tmp_path_factory):
    export(original, folder := tmp_path_factory.mktemp("exported"))
    return folder


def error(ours, theirs):
    assert ours.shape == theirs.shape
    return np.linalg.norm(ours - theirs) / np.linalg.norm(theirs.astype(float))


def test_the_networks_compute_what_transformers_does(tiny):
    networks, expected = Networks(tiny, "CPU", {}), np.load(REFERENCE)
    assert error(networks.encode(sample("morning")), expected["frames"]) < 0.05
    state = None
    for token, scores in zip(TOKENS, expected["scores"], strict=True):
        expectation, state = networks.expect(token, state)
        assert error(networks.join(expected["frames"][0], expectation), scores) < 0.02


WITHOUT_VNNI = """
import pathlib, sys, numpy
from ovassist.audio.samples import sample
from ovassist.families.parakeet import networks
networks.has_vnni = lambda: False
compiled = networks.Networks(pathlib.Path(sys.argv[1]), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
numpy.save(sys.argv[2], compiled.encode(sample("morning")))
"""


def test_the_integers_of_a_processor_without_vnni_do_not_overflow(tiny, tmp_path):
    command = [sys.executable, "-c", WITHOUT_VNNI, tiny, tmp_path / "frames.npy"]
    subprocess.run(command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}, check=True)
    assert error(np.load(command[-1]), np.load(REFERENCE)["frames"]) < 0.05


def test_a_device_that_computes_no_numbers_fails_its_self_test(tiny, monkeypatch):
    engine = ParakeetEngine(LoadPlan(path=str(tiny), device="CPU"))
    monkeypatch.setattr(engine, "_plan", replace(engine._plan, device="GPU"))
    engine.self_test(JOB)
    monkeypatch.setattr(engine._networks, "encode", lambda audio: np.full((9, 64), np.nan))
    with pytest.raises(WrongOutput):
        engine.self_test(JOB)


@pytest.mark.parametrize(
    ("language", "seconds", "hearings", "text"),
    [
        ("de", 1, ["Yeah.", "Ja."], "Ja."),
        ("de", 1, ["Yeah.", ""], "Yeah."),
        ("de", 1, ["Licht an."], "Licht an."),
        ("de", 1, [""], ""),
        ("de", 5, ["Yeah."], "Yeah."),
        ("en", 1, ["Yeah."], "Yeah."),
        (None, 1, ["Yeah."], "Yeah."),
    ],
)
def test_a_short_clip_with_no_expected_word_is_heard_again_in_its_language(
    tiny, monkeypatch, language, seconds, hearings, text
):
    engine, encodings = ParakeetEngine(LoadPlan(path=str(tiny), device="CPU")), []

    def decode(frames, script, prompt):
        encodings.append(frames)
        words = hearings[len(encodings) - 1]
        return (Token(words, 0, 1),) if words else ()

    monkeypatch.setattr(engine._decoder, "decode", decode)
    audio = to_pcm(np.resize(sample("morning"), 16000 * seconds))
    assert engine.handle(Transcribe(audio, language, "Licht. an."), JOB).text == text
    assert len(encodings) == len(hearings)
    for again in encodings[1:]:
        assert again.shape == encodings[0].shape
        assert not np.allclose(again, encodings[0])


def client_of(sidecar):
    return openai.OpenAI(base_url=f"{sidecar.url}/v1", api_key=sidecar.token, max_retries=0)


def segments(client, pcm):
    options = {"model": "any", "language": "en", "response_format": "verbose_json"}
    return client.audio.transcriptions.create(file=("audio", wav(pcm)), **options).segments


def test_original_weights_are_converted_without_torch_and_served(original, command):
    with running_sidecar(stt=original) as sidecar, client_of(sidecar) as client:
        assert "conversion tools" not in sidecar.log.read_text()
        assert hear(client, wav(silence(2))) == ""
        long = (command + silence(1)) * 14
        times = [time for part in segments(client, long) for time in (part.start, part.end)]
        assert 0 <= times[0] < 30 < times[-1] <= len(long) / 32000
        with pytest.raises(openai.BadRequestError, match="does not know 'ja'"):
            hear(client, wav(command), language="ja")
        model = sidecar.request("GET", "/api/status")["models"]["stt"]
    assert (len(model["info"]["languages"]), model["restarts"]) == (25, 0)


class Scripted:
    """Networks that take each frame for the scores of its tokens, and always move on by one."""

    def expect(self, token, state):
        return None, None

    def join(self, frame, expectation):
        return np.append(frame, [0, 9])


def decoded(frames, prompt="", language="en"):
    pieces = [*{piece: None for frame in frames for piece in frame}, *"0123456789.,", "<blank>"]
    scores = np.array([[frame.get(piece, -30) for piece in pieces] for frame in frames], float)
    tokens = Decoder(Scripted(), pieces, [0, 1]).decode(scores, LANGUAGES.get(language), prompt)
    return "".join(token.text for token in tokens).strip()


@pytest.mark.parametrize(("language", "text"), [("de", "Stopp"), ("uk", "Стоп"), (None, "Стоп")])
def test_a_short_command_keeps_to_the_script_of_its_language(language, text):
    assert decoded([{"▁Стоп": 0, "▁Stopp": -4}], language=language) == text


@pytest.mark.parametrize(
    ("frames", "prompt", "text"),
    [
        ([{"▁wood": 0, "▁mo": -1}, {"▁lamp": 0, "od": -1}], "", "wood lamp"),
        ([{"▁wo": 0, "▁mo": -1}, {"od": 0}], "Mood Lamp.", "mood"),
        # What was clearly said stands, and so does a short word that is easily taken for another.
        ([{"▁wo": 0, "▁mo": -5}, {"od": 0}], "Mood Lamp.", "wood"),
        ([{"▁off": 0, "▁on": -0.2}], "Are the lights on.", "off"),
        # Half a name earns nothing.
        ([{"▁wo": 0, "▁mo": -0.5}, {"re": 0}], "Mood Lamp.", "wore"),
    ],
)
def test_a_name_of_the_home_wins_only_a_close_call(frames, prompt, text):
    assert decoded(frames, prompt) == text


def test_a_name_may_be_in_another_script():
    frames = [{"▁включи": 0}, {"▁Сонос": 0, "▁Sonos": -1}]
    assert decoded(frames, "Sonos.", "ru") == "включи Sonos"


@needs_real
def test_the_real_model_hears_each_lead_in_in_its_language():
    engine = ParakeetEngine(LoadPlan(path=str(REAL), device="CPU"))
    for language, sentence in SENTENCES.items():
        # With its language named, the sentence would be heard again after itself.
        heard = engine.handle(Transcribe(to_pcm(lead_in(language)), None), JOB).text
        # Processors round differently, and this voice is hard to understand.
        assert len({*words(sentence).split()} - {*words(heard).split()}) <= 1, heard


@needs_real
def test_the_real_model_hears_commands_and_times_sentences(command):
    with running_sidecar(stt=REAL) as sidecar, client_of(sidecar) as client:
        assert hear(client, wav(command)) == "turn on the kitchen light"
        later = say("Close the window in the bedroom.")
        first, second = segments(client, command + silence(2) + later)
        assert words(second.text) == "close the window in the bedroom"
        assert first.end < len(command) / 32000 + 1 < second.start
