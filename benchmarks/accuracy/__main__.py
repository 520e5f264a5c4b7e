"""Runs folders of cases through Home Assistant, the agent and a real model."""

import argparse
import asyncio
import logging
import os
import sys
from contextlib import ExitStack
from pathlib import Path

import homeassistant  # noqa: F401  # It must come first, as it stands in for voluptuous.

from devkit.home import load_inventory
from devkit.models import model_path
from devkit.sidecar import running_sidecar

from .cases import Case, load_cases
from .runner import Result, run_home

OWN_CASES = Path(__file__).with_name("cases")
QUICK_STEP = 8


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(prog="scripts/bench accuracy", description=__doc__)
    add = parser.add_argument
    add("folders", nargs="*", type=Path, default=[OWN_CASES], metavar="FOLDER")
    add("--url", help="a running sidecar; without it one is started")
    add("--token", default=os.environ.get("OVASSIST_TOKEN"), help="default: $OVASSIST_TOKEN")
    add("--model", default="smollm2-1.7b", help="for the sidecar that is started")
    add("--entities", type=int, default=0, help="grow each home to this many entities")
    add("--quick", action="store_true", help=f"run every {QUICK_STEP}th case")
    add("--score-only", action="store_true", help="don't list the failures")
    arguments = parser.parse_args()
    if arguments.url and not arguments.token:
        parser.error("--url needs --token or OVASSIST_TOKEN; `ovassist token` prints it")
    return arguments


async def run(homes: dict[Path, list[Case]], options: argparse.Namespace) -> list[Result]:
    """Run every home, printing failures as they come."""
    results = []
    for fixtures, cases in homes.items():
        inventory = load_inventory(fixtures, options.entities)
        chosen = cases[:: QUICK_STEP if options.quick else 1]
        async for result in run_home(inventory, chosen, options.url.rstrip("/"), options.token):
            results.append(result)
            if result.faults and not options.score_only:
                file = result.case.file
                print(f"FAILED {file.parent.name}/{file.name}: {' / '.join(result.case.turns)}")
                print(f"  reply: {result.reply}", *result.faults, sep="\n  ", flush=True)
    return results


def main() -> None:
    """Run the benchmark."""
    options = parse_arguments()
    logging.basicConfig(level=logging.ERROR)
    logging.getLogger("homeassistant.components.camera").setLevel(logging.CRITICAL)
    try:
        homes = load_cases(options.folders)
        with ExitStack() as stack:
            if not options.url:
                sidecar = stack.enter_context(running_sidecar(llm=model_path(options.model)))
                options.url, options.token = sidecar.url, sidecar.token
            results = asyncio.run(run(homes, options))
    except (OSError, RuntimeError, ValueError) as err:
        sys.exit(f"error: {err}")
    still = [result for result in results if not result.case.expect_changes]
    print(
        f"of {len(still)} cases that must change nothing, "
        f"{sum(result.has_changed for result in still)} changed something "
        f"and {sum(result.has_opened for result in still)} unlocked or opened something"
    )
    print(f"passed {sum(not result.faults for result in results)} of {len(results)}")


if __name__ == "__main__":
    main()
