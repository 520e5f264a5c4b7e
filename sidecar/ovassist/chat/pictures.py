"""Pictures in messages: from a data URL to the pixels that a model is shown."""

import base64
import hashlib
import io
import re
from dataclasses import dataclass

import voluptuous as vol
from PIL import Image, ImageOps

from ..common.errors import BadRequest
from ..workers.messages.llm import PICTURE_SIDE, Picture

MAX_PICTURES = 8
MAX_PIXELS = 16_000_000
# Encoders fail on a picture that is narrower than one of their patches.
MIN_SIDE = 64
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")

_DATA_URL = re.compile(r"\s*data:[^,]{0,200};base64,", re.IGNORECASE)


@dataclass(frozen=True)
class PictureFile:
    """A picture as it was sent. Its `tag` stands for it in the text of its message."""

    tag: str
    content: bytes

    @classmethod
    def from_url(cls, url: str) -> "PictureFile":
        """Read a data URL. The tag follows from the content, so caches tell pictures apart."""
        if not (head := _DATA_URL.match(url)):
            raise vol.Invalid("expected a base64 data: URL, as the sidecar fetches no address")
        try:
            content = base64.b64decode(url[head.end() :])
        except ValueError:
            raise vol.Invalid("the picture is not valid base64") from None
        return cls(f"<picture {hashlib.sha256(content).hexdigest()[:16]}>", content)

    def decode(self) -> Picture:
        """Return the picture upright, in RGB, and no larger than a model has use for."""
        too_large = _refusal(f"is over the limit of {MAX_PIXELS:,} pixels", "image_too_large")
        try:
            with Image.open(io.BytesIO(self.content), formats=FORMATS) as image:
                if image.width * image.height > MAX_PIXELS:
                    raise too_large
                image.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
                upright = ImageOps.exif_transpose(image).convert("RGBA")
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, ValueError, SyntaxError):
            raise _refusal("is damaged, or not JPEG, PNG, WebP or GIF", "invalid_image") from None
        flat = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
        size = max(flat.width, MIN_SIDE), max(flat.height, MIN_SIDE)
        return Picture(*size, flat.convert("RGB").resize(size).tobytes())


def _refusal(what: str, code: str) -> BadRequest:
    return BadRequest(f"messages: a picture {what}.", code=code, param="messages")
