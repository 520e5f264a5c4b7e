"""Run with `scripts/bench chaos`. Exits with 1 if a promise is broken."""

import argparse
import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

import aiohttp

from devkit.models import model_path
from devkit.sidecar import running_sidecar

from . import mixed, timed
from .bench import Bench, is_warm
from .traffic import PREFIX


async def run(bench: Bench, args: argparse.Namespace) -> dict[str, bool]:
    """Print the figures, and return each promise with whether it held."""
    await bench.session.put("/api/prefixes/chaos", json={"messages": PREFIX}, raise_for_status=True)
    await bench.until(is_warm)
    before, memory = bench.holdings(), bench.process.memory_info().rss
    promises = {}
    if first := min(args.timed, args.faults):
        promises |= await timed.run(bench, first)
    if rest := args.faults - first:
        promises |= await mixed.run(bench, rest, args.seed)
    after = bench.holdings()
    print(f"Requests: {bench.traffic}")
    print(f"Before: {before}, {memory / 1e6:.0f} MB")
    print(f"After: {after}, {bench.process.memory_info().rss / 1e6:.0f} MB")
    return promises | {
        "Every request got a right answer or a clean error": set(bench.traffic.outcomes)
        <= {"right", "clean error"},
        "No process or descriptor leaked": after == before
        and not any(victim.is_running() for victim in bench.victims),
    }


def install_copies(data_dir: Path, names: tuple[str, ...]) -> None:
    """Give each role the models that it is changed between."""
    for role, name in zip(mixed.ROLES, names, strict=True):
        for copy in mixed.COPIES:
            skipped = shutil.ignore_patterns("ovassist.json")
            shutil.copytree(model_path(name), data_dir / f"models/{role}-{copy}", ignore=skipped)
        for file in (data_dir / f"models/{role}-broken").iterdir():
            if file.suffix in (".xml", ".onnx"):
                file.write_text("broken")


async def main() -> int:
    """Start a sidecar, mistreat its workers, and say what held."""
    parser = argparse.ArgumentParser(prog="scripts/bench chaos", description=__doc__)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--timed", type=int, default=30, help="how many of them come alone, timed")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model", default="smollm2-135m")
    parser.add_argument("--device", default="CPU")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="chaos-") as scratch:
        install_copies(Path(scratch), (args.model, "whisper-tiny", "en_US-ljspeech-medium"))
        models, options = [f"{role}-a" for role in mixed.ROLES], [f"--llm-device={args.device}"]
        with running_sidecar(*models, data_dir=Path(scratch), options=options) as sidecar:
            headers = {"Authorization": f"Bearer {sidecar.token}"}
            async with aiohttp.ClientSession(sidecar.url, headers=headers) as session:
                promises = await run(Bench(session, sidecar.process.pid), args)
            promises["The sidecar never exited"] = sidecar.process.poll() is None
    for promise, held in promises.items():
        print(f"{'ok' if held else 'FAILED':6} {promise}")
    return int(not all(promises.values()))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
