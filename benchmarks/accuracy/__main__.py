"""Runs folders of cases through Home Assistant, the agent and a real model."""

import argparse
import asyncio
import logging
import os
import re
import signal
import sys
from contextlib import ExitStack, aclosing
from functools import partial
from pathlib import Path

# Home Assistant must come first, as it stands in for voluptuous.
from homeassistant.exceptions import HomeAssistantError

from devkit.home import load_inventory
from devkit.models import model_path
from devkit.sidecar import running_sidecar

from .agents import SOURCES, built_in_agent, our_agent
from .cases import Case, load_cases
from .report import Report
from .runner import AgentFactory, run_home

OWN_CASES = [Path(__file__).with_name("cases") / name for name in ("held_out", "tuning")]
QUICK_STEP = 8


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(prog="scripts/bench accuracy", description=__doc__)
    add = parser.add_argument
    add("folders", nargs="*", type=Path, default=OWN_CASES, metavar="FOLDER")
    add("--agent", choices=("ours", "builtin"), default="ours", help="builtin is Home Assistant's")
    add("--url", help="a running sidecar; without it one is started")
    add("--token", default=os.environ.get("OVASSIST_TOKEN"), help="default: $OVASSIST_TOKEN")
    add("--model", default="smollm2-1.7b", help="for the sidecar that is started, or none")
    add("--sources", type=_sources, metavar="LIST", help=f"some of {','.join(SOURCES)}")
    add("--entities", type=int, default=0, help="grow each home to this many entities")
    add("--match", type=_pattern, metavar="REGEX", help="run the cases with such a sentence")
    add("--every", type=int, default=1, metavar="N", help="run every Nth case of each home")
    add("--offset", type=int, default=0, metavar="K", help="pass over the first K of each home")
    add("--quick", dest="every", action="store_const", const=QUICK_STEP, help="--every 8")
    add("--no-openings", action="store_true", help="leave out the cases that expect an opening")
    add("--trace", type=Path, metavar="FILE", help="write one line of JSON for each turn")
    add("--score-only", action="store_true", help="don't list the failures")
    add("--floor", type=float, default=0, metavar="PERCENT", help="fail if fewer cases pass")
    arguments = parser.parse_args()
    if arguments.url and not arguments.token:
        parser.error("--url needs --token or OVASSIST_TOKEN; `ovassist token` prints it")
    if arguments.every < 1 or arguments.offset < 0:
        parser.error("--every must be at least 1, and --offset at least 0")
    return arguments


def _sources(text: str) -> list[str]:
    sources = text.replace(",", " ").split()
    if not sources or not {*sources} <= {*SOURCES}:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(SOURCES)}")
    return sources


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text, re.IGNORECASE)
    except re.error as err:
        raise argparse.ArgumentTypeError(str(err)) from err


def choose_cases(options: argparse.Namespace) -> dict[Path, list[Case]]:
    """Return the cases to run, by the file of their home."""
    homes = {}
    for fixtures, cases in load_cases(options.folders).items():
        if options.match:
            cases = [c for c in cases if any(options.match.search(t.text) for t in c.turns)]
        if chosen := cases[options.offset :: options.every]:
            homes[fixtures] = chosen
    if not homes:
        raise ValueError("--match and --offset leave no case")
    return homes


def choose_agent(options: argparse.Namespace, stack: ExitStack) -> AgentFactory:
    """Return what adds the agent to a home, having started a sidecar if it needs one."""
    if options.agent == "builtin":
        return built_in_agent
    url, token, sources = options.url, options.token, options.sources
    if options.model == "none":
        sources = [source for source in sources or SOURCES if source != "model"]
        if not sources:
            raise ValueError("--sources model needs a model")
    if not url:
        llm = model_path(options.model) if "model" in (sources or SOURCES) else "none"
        sidecar = stack.enter_context(running_sidecar(llm))
        # Without a model the agent keeps all its sources, as a user's would.
        url, token, sources = sidecar.url, sidecar.token, options.sources
    return partial(our_agent, url=url.rstrip("/"), token=token, sources=sources)


async def run(
    homes: dict[Path, list[Case]], agent: AgentFactory, report: Report, options: argparse.Namespace
) -> None:
    """Run every home."""
    for fixtures, cases in homes.items():
        inventory = load_inventory(fixtures, options.entities)
        results = run_home(inventory, cases, agent, openings=not options.no_openings)
        async with aclosing(results):
            async for result in results:
                report.add(result)


def main() -> None:
    """Run the benchmark."""
    options = parse_arguments()
    logging.basicConfig(level=logging.ERROR)
    for noisy in ("camera", "conversation.default_agent"):
        logging.getLogger(f"homeassistant.components.{noisy}").setLevel(logging.CRITICAL)
    # End as on Ctrl+C, so that no sidecar is left running or keeps this home's prompt.
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        homes = choose_cases(options)
        with ExitStack() as stack:
            trace = options.trace and stack.enter_context(options.trace.open("w", encoding="utf-8"))
            total = sum(map(len, homes.values()))
            report = Report(total, trace, list_failures=not options.score_only)
            asyncio.run(run(homes, choose_agent(options, stack), report, options))
    except (HomeAssistantError, OSError, RuntimeError, ValueError) as err:
        sys.exit(f"error: {err}")
    except KeyboardInterrupt:
        sys.exit(130)
    report.finish()
    if report.percent_passed < options.floor:
        sys.exit(f"error: fewer than {options.floor:g}% passed")


if __name__ == "__main__":
    main()
