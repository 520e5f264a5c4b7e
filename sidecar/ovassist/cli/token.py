"""`ovassist token`: the token to give to Home Assistant."""

import argparse

from .connection import find_token
from .options import Subparsers, add_data_dir


def register(subparsers: Subparsers) -> None:
    """Add the command."""
    parser = subparsers.add_parser("token", help="print the token that clients must send")
    add_data_dir(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    print(find_token(args.data_dir))
    return 0
