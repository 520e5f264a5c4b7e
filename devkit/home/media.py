"""The simulated media player."""

from collections.abc import Mapping
from typing import Any, ClassVar

from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.browse_media import (
    BrowseMedia,
    SearchMedia,
    SearchMediaQuery,
)
from homeassistant.components.media_player.const import MediaPlayerEntityFeature

from .entity import SimulatedEntity


class MediaPlayer(SimulatedEntity, MediaPlayerEntity):
    """A speaker or television, which mutes by turning its volume to zero."""

    defaults: ClassVar[Mapping[str, Any]] = {"state": "off", "volume_level": 0.5, "media_track": 0}
    features = MediaPlayerEntityFeature

    def settle(self, state: str | None, given: Mapping[str, Any]) -> None:
        """Take on a state."""
        super().settle(state, given)
        self.offer(MediaPlayerEntityFeature.SELECT_SOURCE, when="source_list")

    async def async_select_source(self, source: str) -> None:
        """Switch to an input."""
        self.change(source=source)

    async def async_turn_on(self) -> None:
        """Turn on."""
        self.change(state="on")

    async def async_turn_off(self) -> None:
        """Turn off."""
        self.change(state="off")

    async def async_media_play(self) -> None:
        """Play."""
        self.change(state="playing")

    async def async_media_pause(self) -> None:
        """Pause."""
        self.change(state="paused")

    async def async_media_stop(self) -> None:
        """Stop."""
        self.change(state="idle")

    async def async_media_next_track(self) -> None:
        """Skip forward."""
        self.change(media_track=self.values["media_track"] + 1)

    async def async_media_previous_track(self) -> None:
        """Skip back."""
        self.change(media_track=max(self.values["media_track"] - 1, 0))

    async def async_set_volume_level(self, volume: float) -> None:
        """Set the volume."""
        self.change(volume_level=round(volume, 2))

    async def async_mute_volume(self, mute: bool) -> None:
        """Go silent, or back to the volume from before."""
        if "is_volume_muted" in self.values:
            self.change(is_volume_muted=mute)
        elif mute:
            self.change(audible_level=self.volume_level, volume_level=0.0)
        elif not self.volume_level:
            self.change(volume_level=self.values.get("audible_level") or 0.5)

    async def async_search_media(self, query: SearchMediaQuery) -> SearchMedia:
        """Find whatever was asked for."""
        found = BrowseMedia(
            media_class="track",
            media_content_id=query.search_query,
            media_content_type="music",
            title=query.search_query,
            can_play=True,
            can_expand=False,
        )
        return SearchMedia(result=[found])

    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        """Play what a search found."""
        self.change(state="playing", media_title=media_id)
