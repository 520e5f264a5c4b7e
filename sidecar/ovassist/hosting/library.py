"""The models in the data folder: each is there whole, or not at all."""

import asyncio
import fcntl
import logging
import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..common.errors import BadRequest, NotFound
from ..common.roles import Role
from ..common.storage import Store, sync
from ..families.base import Family
from ..families.registry import entry_for, family_of, recipe_for
from ..models.catalogue import CATALOGUE, NPU_SUFFIX, Entry, Source, for_npu, npu_precision
from ..models.converter import Converter, check_room
from ..models.download import download
from ..models.folders import damaged_files, fingerprint, is_original, network_sizes
from ..models.names import resolve
from ..models.progress import FetchFailed, Interrupted, Progress, Report, gravest, ignore

_LOGGER = logging.getLogger(__name__)

_MANIFEST = "ovassist.json"
_LOCK_POLL_SECONDS = 0.5


@dataclass(frozen=True)
class Model:
    """A model that is ready to load."""

    name: str
    family: Family
    path: Path

    @property
    def size(self) -> int:
        """Its bytes on the disk."""
        return sum(file.stat().st_size for file in self.path.iterdir() if file.is_file())

    @property
    def origin(self) -> dict[str, str]:
        """The hub's repository and revision that it was made from; empty for a user's own."""
        manifest = _manifest(self.path)
        return {key: manifest[key] for key in ("repository", "revision") if key in manifest}


class Library:
    """Fetches, lists and removes models. Several processes may share one."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "models"
        self.converter = Converter(self.folder)

    def installed(self) -> list[Model]:
        """Return the models on the disk, those that the user copied in included."""
        models = []
        for path in sorted(self.folder.glob("[!.]*")):
            with suppress(BadRequest, OSError):
                models.append(Model(path.name.replace("--", "/"), family_of(path, path.name), path))
        return models

    def listing(self) -> dict[str, tuple[Role | None, int, Model | None]]:
        """Return the role, the size and any installed copy of each model that has a name."""
        installed = {each.name: (each.family.role, each.size, each) for each in self.installed()}
        return {**{name: (e.role, e.size, None) for name, e in CATALOGUE.items()}, **installed}

    def has(self, entry: Entry) -> bool:
        """Whether the model is on the disk."""
        return self._path(entry.name).is_dir()

    def check(self, name: str, role: Role | None, *, trusted: bool = False) -> Entry | Path:
        """Return what a name means, or refuse it if it cannot be a model of this role."""
        meant = entry_for(name, self.folder) or resolve(name, self.folder, trusted=trusted)
        if isinstance(meant, Entry):
            _expect(role, meant.role, name)
        elif not is_original(meant):
            _expect(role, family_of(meant, name).role, name)
        return meant

    async def fetch(
        self,
        name: str,
        role: Role | None = None,
        report: Report = ignore,
        *,
        trusted: bool = False,
        origin: Mapping[str, str] | None = None,
        on_npu: bool = False,
    ) -> Model:
        """Return a model, after downloading and converting it unless that is done already.

        An `origin` that has worked before is tried first, since repositories change in place.
        """
        meant = self.check(name, role, trusted=trusted)
        precision = npu_precision(role) if on_npu else ()
        if precision and isinstance(meant, Entry):
            sources = tuple(replace(source, precision=precision) for source in meant.sources)
            meant = for_npu(replace(meant, sources=sources))
        try:
            if isinstance(meant, Entry):
                name, path = meant.name, await self._from_hub(_pinned(meant, origin or {}), report)
            else:
                name, path = meant.name, await self._from_folder(meant, precision, report)
        except OSError as error:
            raise FetchFailed(f"{name} cannot be stored in {self.folder}: {error}") from error
        model = Model(name, _sound_family(path, name), path)
        _expect(role, model.family.role, name)
        return model

    async def remove(self, name: str) -> None:
        """Delete a model, or what there is of its download."""
        meant = entry_for(name, self.folder) or resolve(name, self.folder, trusted=False)
        path = self._path(meant.name)
        async with self._locked(path, ignore):
            if not path.exists() and not any(self._staging(path).glob("*/*")):
                raise NotFound(f"{name} is not installed.")
            self._take_out(path)
            await asyncio.to_thread(shutil.rmtree, self._staging(path))

    async def _from_hub(self, entry: Entry, report: Report) -> Path:
        path = self._path(entry.name)
        if _is_whole(path):
            return path
        if path.is_dir():
            _LOGGER.warning("Files of %s are missing or cut off; fetching it again", entry.name)
        async with self.converter.kept(), self._locked(path, report):
            failures: list[FetchFailed] = []
            for source in entry.sources:
                if _is_whole(path):
                    return path
                if failures:
                    _LOGGER.info("%s Trying %s", failures[-1], source.repository)
                try:
                    await self._from_source(entry.name, source, path, report)
                except Interrupted:
                    raise
                except FetchFailed as failure:
                    failures.append(failure)
                else:
                    return path
        raise gravest(failures, FetchFailed)(" ".join(map(str, failures)))

    async def _from_source(self, name: str, source: Source, path: Path, report: Report) -> None:
        staging = self._staging(path) / source.repository.replace("/", "--")
        if source.weights:
            check_room(
                self.folder, source.weights, source.room, downloaded=any(staging.glob("*/*"))
            )
        files = await download(source, staging, report)
        origin = {"repository": source.repository, "revision": files.name}
        await self._install(name, files, path, source.precision, origin, report)

    async def _from_folder(self, folder: Path, precision: tuple[str, ...], report: Report) -> Path:
        if not is_original(folder):
            return folder
        suffix = NPU_SUFFIX if precision else ""
        path = self._path(f"{folder.name.lstrip('.')}-{fingerprint(folder)}{suffix}")
        async with self._locked(path, report):
            if not _is_whole(path):
                await self._install(folder.name, folder, path, precision, {}, report)
        return path

    async def _install(
        self,
        name: str,
        files: Path,
        path: Path,
        precision: tuple[str, ...],
        origin: Mapping[str, str],
        report: Report,
    ) -> None:
        """Convert the files if they need it, and give them their place in one step."""
        options: tuple[str, ...] = ()
        if is_original(files):
            recipe = recipe_for(files, name, precision)
            converted = self._staging(path) / "converted"
            await asyncio.to_thread(shutil.rmtree, converted, ignore_errors=True)
            await self.converter.convert(name, files, converted, recipe, report)
            files, options = converted, recipe.options
        _sound_family(files, name)
        Store(files / _MANIFEST).save({**origin, "export": options, "sizes": _sizes(files)})
        for file in files.iterdir():
            await asyncio.to_thread(sync, file)
        self._take_out(path)
        files.replace(path)
        await asyncio.to_thread(shutil.rmtree, self._staging(path), ignore_errors=True)

    @asynccontextmanager
    async def _locked(self, path: Path, report: Report) -> AsyncIterator[None]:
        lock = self.folder / ".locks" / path.name
        lock.parent.mkdir(parents=True, exist_ok=True)
        with lock.open("w") as file:
            while True:
                with suppress(BlockingIOError):
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                report(Progress("downloading", f"Waiting for another fetch of {path.name}"))
                await asyncio.sleep(_LOCK_POLL_SECONDS)
            yield

    def _take_out(self, path: Path) -> None:
        """Rename a model before it is deleted, so that no half of it passes for a whole one."""
        if path.exists():
            self._staging(path).mkdir(parents=True, exist_ok=True)
            shutil.rmtree(self._staging(path) / "removed", ignore_errors=True)
            path.replace(self._staging(path) / "removed")

    def _path(self, name: str) -> Path:
        return self.folder / name.replace("/", "--")

    def _staging(self, path: Path) -> Path:
        return self.folder / ".partial" / path.name


def _manifest(path: Path) -> dict[str, Any]:
    try:
        return Store(path / _MANIFEST).load()
    except PermissionError:
        return {}


def _is_whole(path: Path) -> bool:
    """Whether a model is there and, unless it is the user's own copy, as it was installed."""
    if not path.is_dir():
        return False
    if (sizes := _manifest(path).get("sizes")) is None:
        return True
    try:
        _sound_family(path, path.name)
    except BadRequest:
        return False
    return bool(sizes.items() <= _sizes(path).items())


def _sizes(path: Path) -> dict[str, int]:
    """Return the bytes of the files in which only the length shows a cut."""
    others = (*path.glob("*.jinja"), *path.glob("*.model"))
    return network_sizes(path) | {file.name: file.stat().st_size for file in others}


def _sound_family(path: Path, name: str) -> Family:
    """Return a model's family, or say which of its files are missing or damaged."""
    family = family_of(path, name)
    if damaged := damaged_files(path):
        raise BadRequest(f"{name} is damaged: {', '.join(damaged)} cannot be read. Copy it anew.")
    return family


def _pinned(entry: Entry, origin: Mapping[str, str]) -> Entry:
    known = [
        replace(source, revision=origin["revision"])
        for source in entry.sources
        if source.repository == origin.get("repository")
    ]
    return replace(entry, sources=(*known, *entry.sources))


def _expect(wanted: Role | None, found: Role | None, name: str) -> None:
    if wanted and found and wanted is not found:
        raise BadRequest(f"{name} is a {found.noun}, not a {wanted.noun}.", param="model")
