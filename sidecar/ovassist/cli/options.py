"""Options that can also come from the environment."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from ..hosting.settings import default_data_dir, from_environment

if TYPE_CHECKING:
    Subparsers: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Subparsers = Any


def add_option(
    parser: "argparse._ActionsContainer", flag: str, default: object = None, **details: Any
) -> None:
    """Add `--some-flag`, whose default is OVASSIST_SOME_FLAG where that is set."""
    variable = from_environment(flag.removeprefix("--").replace("-", "_"))
    if default is not None:
        details["help"] += f" (default: {str(default).replace('%', '%%')})"
    parser.add_argument(flag, default=variable or default, **details)


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    """Add `--data-dir`."""
    add_option(
        parser,
        "--data-dir",
        default_data_dir(),
        type=lambda text: Path(text).expanduser().absolute(),
        metavar="DIR",
        help="the folder of models, settings and the token",
    )
