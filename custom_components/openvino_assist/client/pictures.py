"""Attached pictures, as the sidecar takes them."""

import base64
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from PIL import Image, ImageOps

from ..const import DOMAIN

# The sidecar shows a model no more, and a camera's whole picture could be past its limits.
LONGEST_SIDE = 896


async def async_picture_parts(
    hass: HomeAssistant, attachments: Sequence[conversation.Attachment] | None
) -> list[dict[str, Any]]:
    """Return a part of a message for each attachment."""
    parts = []
    for attachment in attachments or ():
        try:
            url = await hass.async_add_executor_job(_data_url, attachment.path)
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as err:
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key="not_a_picture",
                translation_placeholders={"name": attachment.media_content_id},
            ) from err
        parts.append({"type": "image_url", "image_url": {"url": url}})
    return parts


def _data_url(path: Path) -> str:
    with Image.open(path, formats=("JPEG", "PNG", "WEBP", "GIF", "BMP")) as image:
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
    file = io.BytesIO()
    flat.convert("RGB").save(file, "JPEG", quality=85)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"
