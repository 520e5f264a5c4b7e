import asyncio
import json
import resource
import subprocess

import pytest

from devkit.models import OVASSIST
from ovassist.common.errors import BadRequest, NotFound
from ovassist.common.roles import Role
from ovassist.families.piper import FAMILY as PIPER
from ovassist.hosting.library import Library
from ovassist.models.progress import FetchFailed, Interrupted, Unreachable
from ovassist.speech.voices import Voices

from .files import CONVERTED, WEIGHTS, write

QWEN = "OpenVINO/Qwen3-4B-int4-ov"


async def test_a_model_is_downloaded_once_with_progress_and_no_code(hub, library):
    code = {"modeling.py": b"", "pytorch_model.bin": b"", "../out.json": b"", "a/b.json": b""}
    revision = hub.publish(QWEN, CONVERTED | code)
    reports = []

    first, second = await asyncio.gather(
        library.fetch("Qwen3-4B", Role.LLM, reports.append),
        Library(library.folder.parent).fetch(f"https://huggingface.co/{QWEN}"),
    )

    assert first == second == library.installed()[0]
    assert first.origin == {"repository": QWEN, "revision": revision}
    assert {file.name for file in first.path.iterdir()} == {*CONVERTED, "ovassist.json"}
    assert hub.bytes_sent == sum(map(len, CONVERTED.values()))
    assert reports[-1].fraction == 1


async def test_a_download_that_is_cut_off_resumes(hub, library):
    hub.publish(QWEN, CONVERTED)
    hub.cut_at = 200_000
    with pytest.raises(Interrupted, match="broke off"):
        await library.fetch("qwen3-4b")
    assert library.installed() == []

    hub.cut_at, hub.bytes_sent = None, 0
    model = await library.fetch("qwen3-4b")

    assert (model.path / "openvino_model.bin").read_bytes() == WEIGHTS
    assert hub.bytes_sent == 100_000


async def test_a_damaged_download_is_not_installed(hub, library):
    hub.publish(QWEN, CONVERTED)
    hub.damage = True
    with pytest.raises(Interrupted, match="arrived damaged"):
        await library.fetch("qwen3-4b")
    assert library.installed() == []


async def test_a_disk_that_fills_is_named_and_the_download_resumes(hub, library):
    hub.publish("someone/model", CONVERTED)
    fetch = [OVASSIST, "models", "fetch", "someone/model", "--data-dir", library.folder.parent]

    def allow_small_files_only():
        resource.setrlimit(resource.RLIMIT_FSIZE, (250_000, 250_000))

    full = subprocess.run(fetch, preexec_fn=allow_small_files_only, capture_output=True, text=True)
    assert full.returncode == 1
    assert "cannot be written to the disk" in full.stderr
    assert library.installed() == []

    hub.bytes_sent = 0
    assert (await library.fetch("someone/model")).name == "someone/model"
    assert hub.bytes_sent == 50_000


@pytest.mark.parametrize("name", ["openvino_model.bin", "chat_template.jinja"])
async def test_an_installed_model_that_was_cut_off_is_fetched_again(hub, library, name):
    hub.publish(QWEN, CONVERTED | {name: WEIGHTS})
    weights = (await library.fetch("qwen3-4b")).path / name
    weights.write_bytes(WEIGHTS[:1000])

    await library.fetch("qwen3-4b")

    assert weights.read_bytes() == WEIGHTS
    assert not any(library.folder.glob(".partial/*"))


async def test_a_refusal_and_a_network_failure_are_told_apart(hub, library):
    with pytest.raises(FetchFailed, match="someone/model: the hub answered 403") as refusal:
        await library.fetch("someone/model")
    assert not isinstance(refusal.value, Unreachable)

    hub.down = True
    with pytest.raises(Unreachable, match="cannot be reached"):
        await library.fetch("someone/model")


async def test_the_revision_that_worked_is_fetched_again(hub, library):
    hub.publish(QWEN, CONVERTED)
    origin = (await library.fetch("qwen3-4b")).origin
    hub.publish(QWEN, CONVERTED | {"openvino_model.bin": b"broken"})
    await library.remove("qwen3-4b")

    model = await library.fetch("qwen3-4b", origin=origin)

    assert (model.path / "openvino_model.bin").read_bytes() == WEIGHTS


async def test_a_repository_of_pickles_is_refused(hub, library):
    hub.publish("someone/model", {"config.json": b"{}", "pytorch_model.bin": b"x"})
    with pytest.raises(FetchFailed, match="holds no OpenVINO model"):
        await library.fetch("someone/model")
    assert hub.bytes_sent == 0


@pytest.mark.parametrize(
    "name", ["{outside}", "../../outside", "link", ".partial", ".", "..", "~", "a/../b", "a\0", ""]
)
async def test_a_name_from_the_network_stays_in_the_models_folder(library, tmp_path, name):
    outside = write(tmp_path / "outside", CONVERTED)
    write(library.folder / ".partial", CONVERTED)
    (library.folder / "link").symlink_to(outside)

    for action in (library.fetch, library.remove):
        with pytest.raises(BadRequest, match="is not a catalogue name"):
            await action(name.format(outside=outside))
    assert (await library.fetch(str(outside), trusted=True)).path == outside


async def test_mistakes_are_explained(library):
    write(library.folder / "mine", {"openvino_model.xml": b"", "openvino_model.bin": b""})
    for name, kind, message in [
        ("qwen-4b", Role.LLM, "Did you mean qwen3-4b"),
        ("whisper-base", Role.LLM, "is a speech-to-text model, not a language model"),
        ("mine", Role.LLM, "without config.json, tokenizer.json"),
    ]:
        with pytest.raises(BadRequest, match=message):
            await library.fetch(name, kind)


def test_the_command_fetches_lists_and_removes(hub, library):
    hub.publish(QWEN, CONVERTED)

    def models(*words):
        command = [OVASSIST, "models", *words, "--data-dir", library.folder.parent]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.stdout if done.returncode == 0 else done.stderr

    assert models("fetch", "qwen3-4b") == f"{library.folder}/qwen3-4b\n"
    assert [line.split()[1] for line in models().splitlines() if "installed" in line] == [
        "qwen3-4b"
    ]
    assert models("remove", "qwen3-4b") == "Removed qwen3-4b.\n"
    assert models("remove", "qwen3-4b") == "ovassist: qwen3-4b is not installed.\n"


async def test_voices_are_listed_fetched_and_remembered(hub, library):
    voice = "pt_PT-tugão-low"
    index = {voice: {"speaker_id_map": {"ana": 0, "rui": 1}}, "../evil": {}}
    stem = f"pt/pt_PT/tugão/low/{voice}"
    files = {f"{stem}.onnx": b"x", f"{stem}.onnx.json": b"{}"}
    hub.publish("rhasspy/piper-voices", files | {"voices.json": json.dumps(index).encode()})

    folder = await Voices(library).fetch(PIPER, voice)
    hub.requests.clear()
    *defaults, last = await Voices(library).catalogue(PIPER)

    assert (folder / f"{voice}.onnx").read_bytes() == b"x"
    assert (last.id, last.language, last.speakers) == (voice, "pt_PT", ("ana", "rui"))
    assert last.installed
    assert not any(default.installed for default in defaults)
    with pytest.raises(NotFound):
        await Voices(library).fetch(PIPER, "xx_XX-nobody-low")
    assert hub.requests == []


async def test_voices_that_need_a_missing_package_are_neither_listed_nor_fetched(hub, library):
    mute = ["ja_JP-hi_fi_captain-medium", "th_TH-tsync2-medium", "zh_CN-chaowen-medium"]
    index = {name: {} for name in (*mute, "zh_CN-huayan-x_low", "he_IL-saspeech-medium")}
    hub.publish("rhasspy/piper-voices", {"voices.json": json.dumps(index).encode()})

    listed = {voice.id for voice in await Voices(library).catalogue(PIPER)}

    assert index.keys() - listed == set(mute)
    with pytest.raises(BadRequest, match="needs the package tltk"):
        await Voices(library).fetch(PIPER, mute[1])


async def test_without_a_network_the_default_voices_are_listed_after_one_try(hub, library):
    hub.down = True
    voices = Voices(library)
    assert "de_DE" in {voice.language for voice in await voices.catalogue(PIPER)}
    hub.requests.clear()
    assert (await voices.catalogue(PIPER))[0].id == "en_US-ljspeech-medium"
    assert hub.requests == []


@pytest.mark.parametrize("content", [b'{"model": {"vocab": {}', None], ids=["cut", "deleted"])
async def test_a_model_that_lost_part_of_its_json_is_fetched_again(hub, library, content):
    hub.publish(QWEN, CONVERTED)
    file = (await library.fetch("qwen3-4b")).path / "tokenizer.json"
    file.write_bytes(content) if content else file.unlink()

    await library.fetch("qwen3-4b")

    assert file.read_bytes() == CONVERTED["tokenizer.json"]


async def test_the_users_own_model_is_named_as_damaged_and_left(library):
    own = write(library.folder / "mine", CONVERTED | {"config.json": b'{"a'})

    with pytest.raises(BadRequest, match=r"mine is damaged: config\.json"):
        await library.fetch("mine")
    assert (own / "config.json").read_bytes() == b'{"a'


@pytest.mark.parametrize(
    "typed", ["EN_us-Amy-X_LOW", "en-us-amy-x-low", " en_US-amy-x_low.onnx", "en_us-amy-x_low"]
)
def test_a_voice_is_found_as_people_type_it(library, typed):
    assert library.check(typed, Role.TTS).name == "en_US-amy-x_low"


def test_the_users_own_voice_keeps_its_capitals(library):
    (library.folder / "en_GB-Gran-low").mkdir(parents=True)
    assert library.check("en_GB-Gran-low", Role.TTS).name == "en_GB-Gran-low"
