"""One sidecar owns a data folder, and leaves neither a child nor a loss behind."""

import subprocess
import sys

import psutil
import pytest

from devkit.models import OVASSIST

from ..models.files import CONVERTED
from ..without_parser import running_sidecar
from .conftest import until


def serve(data_dir):
    command = [OVASSIST, "serve", "--port=0", f"--data-dir={data_dir}"]
    command += ["--llm=none", "--stt=none", "--tts=none", "--parser=none"]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_second_sidecar_says_so_and_exits(tmp_path):
    with running_sidecar(data_dir=tmp_path) as first:
        second = serve(tmp_path)

        assert second.returncode == 1
        assert "Another sidecar is running" in second.stderr
        assert first.request("GET", "/health")["ready"]


@pytest.mark.parametrize("name", ["identity.json", "state/verdicts-llm.json"])
def test_a_file_of_a_later_release_stops_the_start_and_stays(tmp_path, name):
    file, content = tmp_path / name, '{"version": 2, "data": {"token": "kept"}}'
    file.parent.mkdir(exist_ok=True)
    file.write_text(content)

    ended = serve(tmp_path)

    assert ended.returncode == 1
    assert f"{name} has format 2" in ended.stderr
    assert "Traceback" not in ended.stderr
    assert {each: each.read_text() for each in tmp_path.rglob("*.json*")} == {file: content}


def test_a_download_ends_with_a_killed_sidecar_and_the_next_one_starts(hub, tmp_path):
    hub.publish("someone/model", CONVERTED)
    hub.flowing.clear()
    with running_sidecar("someone/model", data_dir=tmp_path, env=hub.env, ready=False) as sidecar:
        until(lambda: any("/resolve/" in path for path in hub.requests))
        children = psutil.Process(sidecar.process.pid).children(recursive=True)
        assert children

        sidecar.process.kill()

        until(lambda: all(map(is_gone, children)))
    with running_sidecar(data_dir=tmp_path) as sidecar:
        assert sidecar.request("GET", "/health")["ready"]


def test_so_does_what_a_conversion_has_started():
    program = """if True:
        import asyncio
        from ovassist.models.process import child

        async def main():
            async with child("sh", "-c", "sleep 600 & echo $!; wait") as tool:
                print(int(await tool.stdout.readline()), flush=True)
                await tool.wait()

        asyncio.run(main())
    """
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as owner:
        grandchild = psutil.Process(int(owner.stdout.readline()))
        owner.kill()

    until(lambda: is_gone(grandchild))
