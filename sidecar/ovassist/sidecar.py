"""The sidecar as a whole: three slots, and the services that use them."""

import asyncio
import socket
from typing import Any

from . import API_VERSION, __version__
from .chat.service import ChatService
from .choices import Choices
from .devices.inventory import Inventory
from .errors import BadRequest
from .identity import load_identity
from .loader import Loader
from .models.library import Library
from .models.voices import Voices
from .runtime.plan import Kind
from .runtime.supervisor import Supervisor
from .settings import Settings
from .slot import Slot
from .speech.recognition import Recognizer
from .speech.synthesis import Synthesizer


class Sidecar:
    """Everything that the routes serve."""

    def __init__(self, settings: Settings, inventory: Inventory) -> None:
        state_dir = settings.data_dir / "state"
        self.identity = load_identity(settings.data_dir, settings.token)
        self.name = socket.gethostname()
        self.started = asyncio.Event()
        self.loader = Loader(Library(settings.data_dir), inventory, settings.choices)
        for kind, choice in settings.choices.items():
            try:
                self.loader.check(kind, choice)
            except BadRequest as error:
                flag = "draft-model" if error.param == "draft_model" else kind
                raise BadRequest(f"--{flag}: {error}") from None
        choices = Choices(settings.data_dir, settings.choices)
        self.slots = {
            kind: Slot(kind, Supervisor(kind, state_dir, inventory), self.loader, choices)
            for kind in Kind
        }
        self.chat = ChatService(self.slots[Kind.LLM].supervisor, state_dir)
        self.recognizer = Recognizer(self.slots[Kind.STT].supervisor)
        self.synthesizer = Synthesizer(self.slots[Kind.TTS].supervisor, Voices(self.loader.library))
        self._inventory = inventory
        self._services: dict[Kind, ChatService | Recognizer | Synthesizer] = {
            Kind.LLM: self.chat,
            Kind.STT: self.recognizer,
            Kind.TTS: self.synthesizer,
        }

    @property
    def configured(self) -> list[Slot]:
        """The slots that should hold a model."""
        return [slot for slot in self.slots.values() if slot.configured]

    @property
    def ready(self) -> bool:
        """Whether every configured model has loaded and passed its checks."""
        return all(slot.ready for slot in self.configured)

    async def start(self) -> None:
        """Look for devices, and begin to fetch and load the models."""
        await self._inventory.refresh()
        await self.chat.start()
        for slot in self.slots.values():
            slot.start()
        self.started.set()

    async def close(self) -> None:
        """Stop all work and every child process."""
        await asyncio.gather(*(service.close() for service in self._services.values()))
        await asyncio.gather(*(slot.close() for slot in self.slots.values()))

    def status(self) -> dict[str, Any]:
        """Return the answer to /api/status."""
        workers = [slot.supervisor.pid for slot in self.configured]
        has_llm = self.slots[Kind.LLM].configured
        return {
            "api_version": API_VERSION,
            "version": __version__,
            "id": self.identity.id,
            "name": self.name,
            "ready": self.ready,
            "openvino": self._inventory.openvino,
            "devices": self._inventory.status(workers),
            "models": {
                slot.kind: slot.status() | {"metrics": self._services[slot.kind].metrics()}
                for slot in self.configured
            },
            "cache": self.chat.cache_status() if has_llm else None,
            "sessions": self.chat.sessions_status(),
            "problems": [
                *self._inventory.problems(),
                *(problem for slot in self.configured for problem in slot.problems()),
            ],
        }
