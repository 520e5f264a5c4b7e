"""The simulated media player."""

from collections.abc import Mapping
from typing import Any, ClassVar, cast

from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.browse_media import (
    BrowseMedia,
    SearchMedia,
    SearchMediaQuery,
)
from homeassistant.components.media_player.const import MediaPlayerEntityFeature, RepeatMode

from .entity import SimulatedEntity


class MediaPlayer(SimulatedEntity, MediaPlayerEntity):
    """A speaker or television, which mutes by turning its volume to zero."""

    defaults: ClassVar[Mapping[str, Any]] = {"state": "off", "volume_level": 0.5, "media_track": 0}
    features = MediaPlayerEntityFeature

    def settle(self, state: str | None, given: Mapping[str, Any]) -> None:
        """Take on a state."""
        super().settle(state, given)
        self.offer(MediaPlayerEntityFeature.SELECT_SOURCE, when="source_list")
        self.offer(MediaPlayerEntityFeature.SELECT_SOUND_MODE, when="sound_mode_list")
        is_set = MediaPlayerEntityFeature.VOLUME_SET & self.supported_features
        if self.spec.get("limited") and not is_set:
            self.assign(volume_level=None)

    async def async_select_sound_mode(self, sound_mode: str) -> None:
        """Set the sound mode."""
        self.change(sound_mode=sound_mode)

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

    async def async_volume_up(self) -> None:
        """Go a step up."""
        await self._step(1)

    async def async_volume_down(self) -> None:
        """Go a step down."""
        await self._step(-1)

    async def _step(self, sign: int) -> None:
        """Change the level or, where none is known, count the step."""
        if self.volume_level is None:
            steps = self.values.get("extra_state_attributes", {}).get("volume_steps", 0)
            self.change(extra_state_attributes={"volume_steps": steps + sign})
        else:
            await self.async_set_volume_level(min(max(self.volume_level + sign / 10, 0), 1))

    async def async_set_shuffle(self, shuffle: bool) -> None:
        """Shuffle, or play in order."""
        self.change(shuffle=shuffle)

    async def async_set_repeat(self, repeat: RepeatMode) -> None:
        """Set what is repeated."""
        self.change(repeat=repeat)

    async def async_join_players(self, group_members: list[str]) -> None:
        """Lead a group, whose members play the same."""
        group = [self.entity_id, *group_members]
        for player in self._players(group):
            player.change(group_members=group, state=self.state, media_title=self.media_title)

    async def async_unjoin_player(self) -> None:
        """Leave the group, which plays on."""
        rest = [member for member in self.group_members or () if member != self.entity_id]
        for player in self._players(rest):
            player.change(group_members=rest)
        self.change(group_members=[self.entity_id], state="idle" if rest else self.state)

    def _players(self, entity_ids: list[str]) -> list["MediaPlayer"]:
        return [cast(MediaPlayer, self.platform.entities[key]) for key in entity_ids]

    async def async_mute_volume(self, mute: bool) -> None:
        """Go silent, or back to the volume from before."""
        if "is_volume_muted" in self.values:
            self.change(is_volume_muted=mute)
        elif mute:
            self.change(audible_level=self.volume_level, volume_level=0.0)
        elif not self.volume_level:
            self.change(volume_level=self.values.get("audible_level") or 0.5)

    async def async_search_media(self, query: SearchMediaQuery) -> SearchMedia:
        """Find whatever was asked for, or only what is in the fixture's `library`."""
        media_class = next(iter(query.media_filter_classes or ()), "track")
        library = self.spec.get("library")
        if library is not None and library.get(query.search_query) != media_class:
            return SearchMedia(result=[])
        found = BrowseMedia(
            media_class=media_class,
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
