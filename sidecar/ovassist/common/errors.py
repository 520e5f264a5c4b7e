"""Errors that a caller can act on."""


class SidecarError(Exception):
    """A failure whose message says what happened and what to do."""

    status = 500
    code = "internal_error"

    def __init__(self, message: str, *, code: str | None = None, param: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.param = param
        if code is not None:
            self.code = code


class BadRequest(SidecarError):
    """The request or setting is wrong, and will be wrong again."""

    status = 400
    code = "invalid_request"


class NotFound(SidecarError):
    """The request names something that does not exist."""

    status = 404
    code = "not_found"


class TooLarge(SidecarError):
    """The request is past a stated limit."""

    status = 413
    code = "too_large"


class Busy(SidecarError):
    """Too much work is waiting already."""

    status = 429
    code = "busy"


class Unavailable(SidecarError):
    """The model cannot answer now."""

    status = 503
    code = "model_unavailable"


class DeviceFault(Unavailable):
    """The worker failed during the call and is being replaced."""

    code = "device_fault"
