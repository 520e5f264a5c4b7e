"""Times spoken commands in a real Home Assistant, and the agent's turns in a real core."""

import argparse
import asyncio
import logging
import os
import secrets
import signal
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speech.peers import VOICE, WHISPER
from devkit.models import model_path
from devkit.sidecar import running_sidecar

from .endurance import endurance
from .overhead import overhead
from .pauses.curve import pauses
from .pipeline.run import PYTHONS, pipeline
from .pipeline.table import KINDS
from .rig import Rig
from .sizes import SIZES, sizes
from .tuning import tuning
from .turns import restarts, turns
from .voice import voice

RIG_PARTS = ("turns", "voice", "overhead", "restarts", "sizes", "tuning", "endurance")
PARTS = ("pipeline", "pauses", *RIG_PARTS)
AVX2 = dict.fromkeys(("ONEDNN_MAX_CPU_ISA", "CT2_FORCE_CPU_ISA", "MKL_ENABLE_INSTRUCTIONS"), "AVX2")
# OpenVINO would still choose bfloat16 and VNNI by the real processor, and then find no kernel.
AVX2_OPTIONS = [
    f"--{role}-properties=INFERENCE_PRECISION_HINT=f32,DYNAMIC_QUANTIZATION_GROUP_SIZE=0"
    for role in ("llm", "stt")
]


async def run(rig: Rig, model: Path, args: argparse.Namespace) -> None:
    """Run the chosen parts that need no process for Home Assistant."""
    peer_turn = None
    async with rig.running():
        for part in filter(args.parts.__contains__, RIG_PARTS):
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
                    await sizes(rig, [args.entities] if args.entities else SIZES)
                case "tuning":
                    await tuning(rig, model, args.against)
                case "endurance":
                    await endurance(rig)


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(prog="scripts/bench latency", description=__doc__)
    add = parser.add_argument
    add("--only", dest="parts", nargs="+", choices=PARTS, default=PARTS)
    add("--peer", metavar="URL", help="a llama-server with the same weights")
    add("--llm", default="smollm2-1.7b", help="a catalogue name, a folder, or none")
    add("--avx2", action="store_true", help="hold all but llama-server to AVX2; build that for it")
    add("--cold", action="store_true", help="turns: time the peer from another room too; slow")
    add(
        "--against",
        action="append",
        default=[],
        metavar="OPTIONS",
        help="tuning: options of `ovassist serve` to compare with its defaults; may be repeated",
    )
    add("--entities", type=int, default=0, metavar="N", help="pipeline, sizes: the home's size")
    add("--recordings", type=Path, metavar="FOLDER", help="pauses: WAV files named by their words")
    add = parser.add_argument_group("pipeline").add_argument
    add("--commands", nargs="+", choices=KINDS, default=list(KINDS))
    add("--releases", nargs="+", choices=PYTHONS, default=list(PYTHONS), help="of Home Assistant")
    add("--rounds", type=int, default=20, metavar="N", help="warm commands of each kind")
    add("--restarts", type=int, default=0, metavar="N", help="of the sidecar, for more firsts")
    add("--stt", default=WHISPER, help="our recogniser; the peer's stays Whisper base")
    add("--peer-whisper", default="", metavar="OPTIONS", help="more for wyoming-faster-whisper")
    args = parser.parse_args()
    args.options = AVX2_OPTIONS if args.avx2 else []
    if args.llm == "none":
        if args.parts is PARTS:
            args.parts = [part for part in PARTS if part not in RIG_PARTS]
        elif set(args.parts) & set(RIG_PARTS):
            parser.error("only pipeline and pauses can run without a language model")
        args.commands = ["plain"]
    return args


def main() -> None:
    """Measure the chosen parts."""
    args = parse_arguments()
    logging.basicConfig(level=logging.CRITICAL)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Home Assistant's prompt lists a set, whose order would make a saved cache useless.
    os.environ.update({"PYTHONHASHSEED": "0"} | (AVX2 if args.avx2 else {}))
    speech = [_model(args.stt), model_path(VOICE)]
    if "pipeline" in args.parts:
        print("\n== pipeline", flush=True)
        pipeline(["none" if args.llm == "none" else _model(args.llm), *speech], args)
    if "pauses" in args.parts:
        print("\n== pauses", flush=True)
        pauses(speech[0], args.recordings)
    if set(args.parts).isdisjoint(RIG_PARTS):
        return
    with TemporaryDirectory() as data:
        launch = partial(
            running_sidecar,
            *(model := _model(args.llm), *speech),
            data_dir=Path(data),
            options=args.options,
            env={"OVASSIST_TOKEN": secrets.token_hex(16)},
        )
        asyncio.run(run(Rig(launch), model, args))


def _model(name: str) -> Path:
    return Path(name).resolve() if Path(name).is_dir() else model_path(name)


main()
