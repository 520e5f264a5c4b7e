"""The web application: every route behind the token, every error in OpenAI's shape."""

import asyncio
import hmac
import logging
from collections.abc import Iterable
from typing import Any

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from ..common.errors import BadRequest, SidecarError

_LOGGER = logging.getLogger(__name__)

HEALTH_PATH = "/health"
BUG = "The sidecar hit a bug. Its log has the details; please report them."
_ERROR_TYPES = {401: "authentication_error", 429: "rate_limit_error"}
_ERROR_HEADERS = {401: {hdrs.WWW_AUTHENTICATE: "Bearer"}, 429: {hdrs.RETRY_AFTER: "1"}}


class Unauthorized(SidecarError):
    """The request lacks the sidecar's token."""

    status = 401
    code = "invalid_api_key"


def create_app(token: str, routes: Iterable[web.AbstractRouteDef]) -> web.Application:
    """Return an application that serves `routes` to the bearers of `token`."""
    app = web.Application(middlewares=[_errors_as_json, _require(token)])
    app.add_routes(routes)
    return app


def hold_until(started: asyncio.Event) -> Middleware:
    """Return a middleware that lets only /health through before the event is set."""

    @web.middleware
    async def hold(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path != HEALTH_PATH:
            await started.wait()
        return await handler(request)

    return hold


def error_body(error: SidecarError) -> dict[str, Any]:
    """Return an error as OpenAI's clients expect it."""
    general = "server_error" if error.status >= 500 else "invalid_request_error"
    return {
        "error": {
            "message": error.message,
            "type": _ERROR_TYPES.get(error.status, general),
            "param": error.param,
            "code": error.code,
        }
    }


def _require(token: str) -> Middleware:
    @web.middleware
    async def check_token(request: web.Request, handler: Handler) -> web.StreamResponse:
        scheme, _, given = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        matches = hmac.compare_digest(given.strip().encode(errors="replace"), token.encode())
        if (matches and scheme.lower() == "bearer") or request.path == HEALTH_PATH:
            return await handler(request)
        raise Unauthorized(
            "The token is missing or wrong. Send the header 'Authorization: Bearer TOKEN'; "
            "`ovassist token` prints it, and an app takes one in its configuration."
        )

    return check_token


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except ConnectionError:
        raise
    except Exception as failure:
        error = _explain(request, failure)
        if request.writer.output_size:
            # A second response inside the first would pass for its content.
            raise ConnectionResetError(error.message) from None
        headers = dict(_ERROR_HEADERS.get(error.status, {}))
        if isinstance(failure, web.HTTPMethodNotAllowed):
            headers[hdrs.ALLOW] = failure.headers[hdrs.ALLOW]
        return web.json_response(error_body(error), status=error.status, headers=headers)


def _explain(request: web.Request, failure: Exception) -> SidecarError:
    match failure:
        case SidecarError():
            return failure
        case web.HTTPException():
            error = SidecarError(
                f"{request.method} {request.path[:200]!a}: {failure.reason}.",
                code=failure.reason.lower().replace(" ", "_"),
            )
            error.status = failure.status
            return error
        case web.RequestPayloadError() | HttpProcessingError():
            return BadRequest("The request body is cut off or wrongly encoded.")
    _LOGGER.error("%s %a failed", request.method, request.path, exc_info=failure)
    return SidecarError(BUG)
