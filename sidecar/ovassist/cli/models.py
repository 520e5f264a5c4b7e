"""`ovassist models`: list, fetch and remove models."""

import argparse
import asyncio
import logging
import sys
from typing import Never

from tqdm import tqdm

from ..common.errors import BadRequest
from ..families.registry import voice_family
from ..hosting.library import Library
from ..models.progress import Progress, size_text
from ..speech.voices import Voices
from .options import Subparsers, add_data_dir
from .signals import until_stopped


def register(subparsers: Subparsers) -> None:
    """Add the command."""
    parser = subparsers.add_parser("models", help="list, fetch and remove models")
    parser.add_argument(
        "action",
        nargs="?",
        default="list",
        choices=_ACTIONS,
        help="list the catalogue and what is installed (the default); list the voices; "
        "fetch models and print their folders; or remove models",
    )
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="models to fetch or remove; languages for voices"
    )
    add_data_dir(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if args.action in ("fetch", "remove") and not args.names:
        raise BadRequest(f"Name the models to {args.action}; `ovassist models` lists them.")
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    finished = asyncio.run(until_stopped(_ACTIONS[args.action](Library(args.data_dir), args.names)))
    return 0 if finished else 1


async def _list(library: Library, names: list[str]) -> None:
    rows = library.listing()
    width = max(map(len, rows))
    for name, (role, size, model) in sorted(rows.items(), key=lambda row: str(row[1][0])):
        state = f"installed {model.origin.get('revision', '')[:8]}" if model else ""
        print(f"{role:6}  {name:{width}}  {size_text(size):>7}  {state}".rstrip())


async def _voices(library: Library, languages: list[str]) -> None:
    wanted = tuple(language.lower().replace("-", "_") for language in languages)
    for voice in await Voices(library).catalogue(voice_family()):
        if voice.language.lower().startswith(wanted or ""):
            speakers = f"{len(voice.speakers)} speakers" if len(voice.speakers) > 1 else ""
            print(f"{voice.id:42}{speakers:14}{'installed' if voice.installed else ''}".rstrip())


async def _fetch(library: Library, names: list[str]) -> None:
    for name in names:
        library.check(name, None, trusted=True)
    async with library.converter.kept():
        for name in names:
            display = _Display()
            try:
                model = await library.fetch(name, None, display.show, trusted=True)
            finally:
                display.close()
            print(model.path, flush=True)


async def _remove(library: Library, names: list[str]) -> None:
    for name in names:
        await library.remove(name)
        print(f"Removed {name}.")


_ACTIONS = {"list": _list, "voices": _voices, "fetch": _fetch, "remove": _remove}


class _Display:
    """A line for each step, and on a terminal a bar for a download."""

    def __init__(self) -> None:
        self._detail = ""
        self._bar: tqdm[Never] | None = None

    def show(self, progress: Progress) -> None:
        if progress.detail != self._detail:
            self.close()
            self._detail = progress.detail
            print(progress.detail, file=sys.stderr)
        if not progress.total:
            return
        if self._bar is None:
            self._bar = tqdm(
                total=progress.total, initial=progress.done, unit="B", unit_scale=True, disable=None
            )
        self._bar.update(progress.done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
