"""One run of the sidecar, from its first socket to its last child process."""

import asyncio
import logging
import shlex

from aiohttp import web
from yarl import URL

from .. import __version__
from ..hosting.inventory import Inventory
from ..hosting.settings import Settings
from . import audio, chat, models, parsing, status
from .app import create_app, hold_until
from .data_folder import claimed
from .discovery import announce
from .listener import listening
from .sidecar import Sidecar
from .wyoming.server import serving_wyoming

_LOGGER = logging.getLogger(__name__)


def application(sidecar: Sidecar) -> web.Application:
    """Return the application with every route."""
    routes = [
        *status.routes(sidecar),
        *models.routes(sidecar),
        *chat.routes(sidecar.chat),
        *audio.routes(sidecar.recognizer, sidecar.synthesizer),
        *parsing.routes(sidecar.parser, sidecar.ranker),
    ]
    app = create_app(sidecar.identity.token, routes)
    app.middlewares.append(hold_until(sidecar.started))
    return app


async def serve(settings: Settings) -> None:
    """Serve until cancelled."""
    with claimed(settings.data_dir):
        await _serve(settings)


async def _serve(settings: Settings) -> None:
    sidecar = Sidecar(settings, Inventory())
    try:
        async with (
            listening(application(sidecar), settings.host, settings.port) as port,
            serving_wyoming(sidecar, settings.host, settings.wyoming_port),
        ):
            url = URL.build(scheme="http", host=settings.host, port=port)
            _LOGGER.info("OpenVINO Assist %s listens on %s", __version__, url)
            if settings.token is None:
                folder = shlex.quote(str(settings.data_dir))
                _LOGGER.info(
                    "An app gives Home Assistant its token by itself. "
                    "Elsewhere, to see it, run: ovassist token --data-dir %s",
                    folder,
                )
            await sidecar.start()
            await announce(
                sidecar.identity, sidecar.name, settings.host, port, settings.wyoming_port
            )
            await asyncio.Event().wait()
    finally:
        await sidecar.close()
        _LOGGER.info("Stopped")
