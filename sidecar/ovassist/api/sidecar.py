"""The sidecar as a whole: a host for each role, and the services that use them."""

import asyncio
import socket
from collections.abc import Iterator
from functools import partial
from typing import Any

from .. import API_VERSION, __version__
from ..chat.audition import audition
from ..chat.service import ChatService
from ..common.errors import BadRequest
from ..common.roles import Role
from ..devices.memory import held_by
from ..devices.problem import Problem
from ..hosting import checkup
from ..hosting.choices import Choices
from ..hosting.host import ModelHost
from ..hosting.inventory import Inventory
from ..hosting.library import Library
from ..hosting.settings import Settings
from ..parsing.ranking import Ranker
from ..parsing.service import ParseService
from ..speech.recognition import Recognizer
from ..speech.synthesis import Synthesizer
from ..speech.voices import Voices
from .identity import load_identity


class Sidecar:
    """Everything that the routes serve."""

    def __init__(self, settings: Settings, inventory: Inventory) -> None:
        state_dir = settings.data_dir / "state"
        self.identity = load_identity(settings.data_dir, settings.token)
        self.name = socket.gethostname()
        self.started = asyncio.Event()
        self.inventory = inventory
        self.library = Library(settings.data_dir)
        choices = Choices(settings.data_dir, settings.choices)
        self.hosts = {
            role: ModelHost(role, state_dir, self.library, inventory, choices) for role in Role
        }
        for role, host in self.hosts.items():
            try:
                host.check(host.option)
            except BadRequest as error:
                flag = "draft-model" if error.param == "draft_model" else role
                raise BadRequest(f"--{flag}: {error}") from None
        self.chat = ChatService(self.hosts[Role.LLM].runner, state_dir)
        self.hosts[Role.LLM].audition = partial(audition, self.chat)
        self.recognizer = Recognizer(self.hosts[Role.STT].runner)
        self.synthesizer = Synthesizer(self.hosts[Role.TTS].runner, Voices(self.library))
        self.parser = ParseService(self.hosts[Role.PARSER].runner)
        self.ranker = Ranker(self.hosts[Role.PARSER].runner)
        self._metrics = {
            Role.LLM: self.chat.metrics,
            Role.STT: self.recognizer.metrics,
            Role.TTS: self.synthesizer.metrics,
            Role.PARSER: self.parser.metrics,
        }

    @property
    def configured(self) -> list[ModelHost]:
        """The hosts that should hold a model."""
        return [host for host in self.hosts.values() if host.configured]

    @property
    def ready(self) -> bool:
        """Whether every configured model has loaded and passed its checks."""
        return all(host.ready for host in self.configured)

    async def start(self) -> None:
        """Look for devices, and begin to fetch and load the models."""
        await self.inventory.refresh()
        await self.chat.start()
        # Plain commands need only these, and loads take turns.
        first = [self.hosts[role] for role in (Role.PARSER, Role.STT, Role.TTS)]
        for host in first:
            host.start()
        self.hosts[Role.LLM].start(after=first)
        self.started.set()

    async def close(self) -> None:
        """Stop all work and every child process."""
        await self.chat.close()
        await asyncio.gather(*(host.close() for host in self.hosts.values()))

    def changes(self) -> dict[Role, dict[str, Any]]:
        """Return how each role's last change is going."""
        return {role: last for role, host in self.hosts.items() if (last := host.change_status())}

    def status(self) -> dict[str, Any]:
        """Return the answer to /api/status."""
        workers = [host.runner.pid for host in self.configured]
        has_llm = self.hosts[Role.LLM].configured
        return {
            "api_version": API_VERSION,
            "features": ["parser"],
            "version": __version__,
            "id": self.identity.id,
            "name": self.name,
            "ready": self.ready,
            "openvino": self.inventory.openvino,
            "devices": self.inventory.status(workers),
            "models": {
                host.role: host.status() | {"metrics": self._metrics[host.role]()}
                for host in self.configured
            },
            "changes": self.changes(),
            "cache": self.chat.cache_status() if has_llm else None,
            "sessions": self.chat.sessions_status(),
            "problems": [
                *(problem.as_json() for problem in self._machine_problems()),
                *self.inventory.problems(),
                *(problem for host in self.hosts.values() for problem in host.problems()),
            ],
        }

    def doctor(self) -> dict[str, Any]:
        """Return what `ovassist doctor` finds, for those who have no shell."""
        root = self.inventory.root
        findings = (*self._machine_problems(), *self.inventory.findings())
        return {
            "system": checkup.system_lines(self.library.folder, root),
            "devices": checkup.device_lines(self.inventory, root),
            "problems": [finding.as_json() for finding in findings],
        }

    def _machine_problems(self) -> Iterator[Problem]:
        held = sum(held_by(host.runner.pid) for host in self.configured)
        return checkup.machine_problems(self.inventory.root, held)
