"""The routes that say how the sidecar is doing."""

from aiohttp import web

from .app import HEALTH_PATH
from .sidecar import Sidecar


def routes(sidecar: Sidecar) -> list[web.RouteDef]:
    """Return the health and status routes."""

    async def health(request: web.Request) -> web.Response:
        return web.json_response({"ready": sidecar.ready})

    async def status(request: web.Request) -> web.Response:
        return web.json_response(sidecar.status())

    async def doctor(request: web.Request) -> web.Response:
        return web.json_response(sidecar.doctor())

    return [
        web.get(HEALTH_PATH, health),
        web.get("/api/status", status),
        web.get("/api/doctor", doctor),
    ]
