"""Times whole turns in a real Home Assistant core, with a sidecar that runs all three models."""

import argparse
import asyncio
import logging
import secrets
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speech.peers import VOICE, WHISPER
from devkit.models import model_path
from devkit.sidecar import running_sidecar

from .endurance import endurance
from .overhead import overhead
from .rig import Rig
from .sizes import sizes
from .tuning import tuning
from .turns import restarts, turns
from .voice import voice

PARTS = ("turns", "voice", "overhead", "restarts", "sizes", "tuning", "endurance")


async def run(rig: Rig, model: Path, args: argparse.Namespace) -> None:
    """Run the chosen parts."""
    peer_turn = None
    async with rig.running():
        for part in filter(args.parts.__contains__, PARTS):
            print(f"\n== {part}", flush=True)
            match part:
                case "turns":
                    peer_turn = await turns(rig, args.peer, cold=args.cold)
                case "voice":
                    await voice(rig, peer_turn)
                case "overhead":
                    await overhead(rig, model)
                case "restarts":
                    await restarts(rig)
                case "sizes":
                    await sizes(rig)
                case "tuning":
                    await tuning(rig, model, args.against)
                case "endurance":
                    await endurance(rig)


def main() -> None:
    """Start a sidecar, and measure it."""
    parser = argparse.ArgumentParser(prog="scripts/bench latency", description=__doc__)
    parser.add_argument("--peer", metavar="URL", help="a llama-server with the same weights")
    parser.add_argument(
        "--cold", action="store_true", help="time the peer from another room too; takes minutes"
    )
    parser.add_argument("--llm", default="smollm2-1.7b", help="a catalogue name or a folder")
    parser.add_argument(
        "--against",
        action="append",
        default=[],
        metavar="OPTIONS",
        help="options of `ovassist serve` to compare with its defaults; may be repeated",
    )
    parser.add_argument("--only", dest="parts", nargs="+", choices=PARTS, default=PARTS)
    args = parser.parse_args()
    logging.basicConfig(level=logging.CRITICAL)
    model = Path(args.llm).resolve() if Path(args.llm).is_dir() else model_path(args.llm)
    with TemporaryDirectory() as data:
        launch = partial(
            running_sidecar,
            *(model, model_path(WHISPER), model_path(VOICE)),
            data_dir=Path(data),
            env={"OVASSIST_TOKEN": secrets.token_hex(16)},
        )
        asyncio.run(run(Rig(launch), model, args))


main()
