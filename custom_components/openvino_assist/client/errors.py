"""What can go wrong between Home Assistant and the sidecar."""

from homeassistant.exceptions import HomeAssistantError

from ..const import DOMAIN


class SidecarError(HomeAssistantError):
    """A failed request, with a message fit to show."""

    translation_key: str

    def __init__(self, translation_key: str, **placeholders: str) -> None:
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=translation_key,
            translation_placeholders=placeholders,
        )


class SidecarConnectionError(SidecarError):
    """The sidecar can't be reached, or went away before it had answered."""

    def __init__(self, url: str) -> None:
        super().__init__("cannot_connect", url=url)


class SidecarAuthError(SidecarError):
    """The sidecar rejects the token."""

    def __init__(self) -> None:
        super().__init__("invalid_auth")


class SidecarReplyError(SidecarError):
    """Something answers, but not as a sidecar does."""

    def __init__(self, url: str) -> None:
        super().__init__("not_a_sidecar", url=url)


class SidecarVersionError(SidecarError):
    """The sidecar speaks another version of the API."""

    def __init__(self, found: int, supported: int) -> None:
        key = "sidecar_too_new" if found > supported else "sidecar_too_old"
        super().__init__(key, found=str(found), supported=str(supported))


class SidecarRefusal(SidecarError):
    """The sidecar declines a request and says why."""

    def __init__(self, code: str | None, message: str, param: str | None = None) -> None:
        super().__init__("refused", message=message)
        self.code = code
        self.message = message
        self.param = param
