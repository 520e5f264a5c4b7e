"""The `ovassist` command."""

import argparse
import signal
import sys
from collections.abc import Sequence

from .. import __version__
from ..common.errors import SidecarError
from . import ask, bench, doctor, models, serve, token


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    parser = argparse.ArgumentParser(
        prog="ovassist", description="Local speech and language models for Home Assistant."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (serve, ask, models, token, doctor, bench):
        command.register(subparsers)
    args = parser.parse_args(argv)
    try:
        status: int = args.run(args)
    except (SidecarError, OSError) as error:
        print(f"ovassist: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return status
