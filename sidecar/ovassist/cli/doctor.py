"""`ovassist doctor`: what the machine has and what is amiss, fit to paste into a bug report."""

import argparse
import asyncio
from pathlib import Path
from typing import Any

from ..common.errors import SidecarError
from ..hosting import checkup
from ..hosting.inventory import Inventory
from . import connection
from .options import Subparsers

ANSWER_SECONDS = 10


def register(subparsers: Subparsers) -> None:
    """Add the command."""
    parser = subparsers.add_parser(
        "doctor",
        help="check devices, drivers, permissions and memory",
        description="Check this machine and the running sidecar. Exits with 1 if there is a "
        "problem. The report holds no token, prompt or transcript.",
    )
    connection.add_arguments(parser)
    parser.set_defaults(run=lambda args: asyncio.run(examine(args)))


async def examine(args: argparse.Namespace, root: Path = Path("/")) -> int:
    """Print the report, and return 1 if it names a problem."""
    inventory = await Inventory.discover(root)
    findings = [*checkup.machine_problems(root), *inventory.findings()]
    problems = {finding.id: finding.as_json() for finding in findings}
    try:
        async with asyncio.timeout(ANSWER_SECONDS), connection.connect(args) as session:
            status = await (await session.get("/api/status")).json()
    except (SidecarError, OSError) as error:
        models = [f"Not checked. {str(error) or 'The sidecar does not answer.'}"]
    else:
        models = [line for item in status["models"].items() for line in _model_lines(*item)]
        problems |= {problem["id"]: problem for problem in status["problems"]}
    sections = {
        "System": checkup.system_lines(args.data_dir, root),
        "Devices": checkup.device_lines(inventory, root),
        "Running sidecar": models,
        "Problems": [
            line
            for problem in problems.values()
            for line in (f"- {problem['message']}", f"  Remedy: {problem['remedy']}")
        ],
    }
    for title, lines in sections.items():
        print(title, *(lines or ["None"]), sep="\n  ", end="\n\n")
    return int(bool(problems))


def _model_lines(kind: str, model: dict[str, Any]) -> list[str]:
    where = f" on {model['device_name']}" if model["device_name"] else ""
    lines = [
        f"{kind}: {model['name']}, {model['state']}{where} "
        f"(asked for {model['requested_device']}; {model['restarts']} restarts)"
    ]
    lines += [
        f"  A command takes {timing['seconds']:.2f} s on {timing['device_name']}"
        for timing in model.get("timings", ())
    ]
    if fault := model["last_fault"]:
        lines.append(f"  Last fault, {fault['time']}: {fault['message']}")
    return lines
