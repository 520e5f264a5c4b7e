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

from benchmarks.speech.peers import PARAKEET, VOICE
from devkit.models import PARSER, model_path
from devkit.sidecar import running_sidecar

from .endurance import endurance
from .overhead import overhead
from .pauses.curve import pauses
from .pauses.takes import RECORDINGS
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
                    await sizes(rig, [args.entities] if args.entities else SIZES, args.rounds)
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
    add("--avx2", action="store_true", help="hold OpenVINO and faster-whisper to AVX2")
    add("--cold", action="store_true", help="turns: time the peer from another room too; slow")
    add(
        "--against",
        action="append",
        default=[],
        metavar="OPTIONS",
        help="tuning: options of `ovassist serve` to compare with its defaults; may be repeated",
    )
    add("--entities", type=int, default=0, metavar="N", help="pipeline, sizes: the home's size")
    add("--rounds", type=int, default=30, metavar="N", help="pipeline, sizes: commands in a row")
    add("--stt", default=PARAKEET, help="our recogniser")
    add("--recordings", type=Path, default=RECORDINGS, metavar="FOLDER", help="pauses: of people")
    add = parser.add_argument_group("pipeline").add_argument
    add("--commands", nargs="+", choices=KINDS, default=list(KINDS))
    add("--release", choices=PYTHONS, default="newest", help="of Home Assistant")
    add("--restarts", type=int, default=5, metavar="N", help="of the sidecar, for first commands")
    add("--alone", action="store_true", help="start no peer")
    args = parser.parse_args()
    args.options = AVX2_OPTIONS if args.avx2 else []
    if args.llm == "none":
        if args.parts is PARTS:
            args.parts = [part for part in PARTS if part not in RIG_PARTS]
        elif set(args.parts) & set(RIG_PARTS):
            parser.error("only pipeline and pauses can run without a language model")
        args.commands = [kind for kind in args.commands if kind != "talk"]
    return args


def main() -> None:
    """Measure the chosen parts."""
    args = parse_arguments()
    logging.basicConfig(level=logging.CRITICAL)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Home Assistant's prompt lists a set, whose order would make a saved cache useless.
    os.environ.update({"PYTHONHASHSEED": "0"} | (AVX2 if args.avx2 else {}))
    stt, parser = _model(args.stt), model_path(PARSER)
    model = None if args.llm == "none" or args.parts == ["pauses"] else _model(args.llm)
    models = (model or "none", stt, model_path(VOICE))
    launch = partial(running_sidecar, *models, parser=parser, options=args.options)
    if "pipeline" in args.parts:
        print("\n== pipeline", flush=True)
        pipeline(launch, args)
    if model and not set(args.parts).isdisjoint(RIG_PARTS):
        with TemporaryDirectory() as data:
            env = {"OVASSIST_TOKEN": secrets.token_hex(16)}
            asyncio.run(run(Rig(partial(launch, data_dir=Path(data), env=env)), model, args))
    if "pauses" in args.parts:
        print("\n== pauses", flush=True)
        pauses(stt, parser, args.recordings)


def _model(name: str) -> Path:
    return Path(name).resolve() if Path(name).is_dir() else model_path(name)


main()
