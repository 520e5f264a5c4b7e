"""Which voice speaks, with voices that are only their configuration."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from ovassist.common.errors import BadRequest
from ovassist.families import piper
from ovassist.families.base import Voice
from ovassist.speech.synthesis import Synthesizer

SPEAKERS = {
    "en_US-own-medium": (),
    "en_GB-other-high": (),
    "pt_PT-first-medium": (),
    "pt_BR-second-medium": (),
    "no_NO-many-medium": ("Kari", "0", "Ola"),
}


@pytest.fixture
def synthesizer(tmp_path):
    for name, speakers in SPEAKERS.items():
        config = {
            "audio": {"sample_rate": 22050},
            "language": {"code": name[:5]},
            "speaker_id_map": {speaker: number for number, speaker in enumerate(speakers)},
        }
        (tmp_path / name).mkdir()
        (tmp_path / name / f"{name}.onnx").touch()
        (tmp_path / name / f"{name}.onnx.json").write_text(json.dumps(config))

    async def catalogue(family):
        return [Voice(name, *name.split("-"), who, False) for name, who in SPEAKERS.items()][::-1]

    async def fetch(family, name):
        return tmp_path / name

    async def wait_ready():
        pass

    spec = SimpleNamespace(family=piper.FAMILY, path=str(tmp_path / "en_US-own-medium"))
    runner = SimpleNamespace(spec=spec, wait_ready=wait_ready)
    return Synthesizer(runner, SimpleNamespace(catalogue=catalogue, fetch=fetch))


@pytest.mark.parametrize(
    ("wish", "voice", "speaker"),
    [
        ({}, "own", 0),
        ({"language": "en-GB"}, "own", 0),
        ({"language": "pt-PT"}, "first", 0),
        ({"language": "pt_br"}, "second", 0),
        ({"language": "pt", "voice": " en_GB-other-high "}, "other", 0),
        ({"language": "nb", "speaker": "ola"}, "many", 2),
        ({"voice": "no_NO-many-medium:2"}, "many", 2),
        ({"voice": "no_NO-many-medium", "speaker": "0"}, "many", 1),
    ],
)
async def test_the_voice_follows_the_wish(synthesizer, wish, voice, speaker):
    settings = await synthesizer.choose(**wish)
    assert (settings.path.split("-")[-2], settings.speaker) == (voice, speaker)


@pytest.mark.parametrize(
    ("language", "locale"), [(None, "en-us"), ("en", "en-us"), ("en-AU", "en-au"), ("pt", "pt-br")]
)
async def test_dates_are_read_for_the_listeners_region_or_else_the_voices(
    synthesizer, language, locale
):
    assert (await synthesizer.choose(language=language)).locale == locale


async def test_an_ellipsis_alone_is_a_pause(synthesizer):
    fragments = asyncio.Queue()
    for fragment in ("…", None):
        fragments.put_nowait(fragment)
    (sound,) = [sound async for sound in synthesizer.speak(fragments, await synthesizer.choose())]
    assert sound == bytes(2 * 6615)


async def test_a_language_without_a_voice_is_refused(synthesizer):
    with pytest.raises(BadRequest, match="no voice for 'ja'"):
        await synthesizer.choose(language="ja")


async def test_the_configured_voice_is_listed_first_and_once(synthesizer):
    names = [voice.id for voice in await synthesizer.voices()]
    assert names[0] == "en_US-own-medium"
    assert sorted(names) == sorted(SPEAKERS)
