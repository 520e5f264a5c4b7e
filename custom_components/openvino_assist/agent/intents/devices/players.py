"""Media players: transport, volume, sources, and finding what is to be played."""

from dataclasses import replace
from typing import override

from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Plays

from ...language.values import Value
from ...meaning import Setting
from ...plan import Unmet
from .device import Call, Device, switching, way
from .options import Choice

_ON = way("turn_on", needs=Plays.TURN_ON)
_PLAY = way("resume", "media_play", Plays.PLAY)
_HALT = way("pause", "media_pause", Plays.PAUSE) + way("stop", "media_stop", Plays.STOP)
# A station has no class that players agree on.
_CLASSES = ("artist", "album", "track", "playlist", "podcast")


class Player(Device):
    """A player. One that has no switch is turned off by silencing it."""

    ways = switching(_ON + _PLAY, way("turn_off", needs=Plays.TURN_OFF) + _HALT) | {
        "stop": _HALT,
        "pause": _HALT,
        "resume": _PLAY,
        "next": way("next", "media_next_track", Plays.NEXT_TRACK),
        "previous": way("previous", "media_previous_track", Plays.PREVIOUS_TRACK),
        "mute": way("mute", "volume_mute", Plays.VOLUME_MUTE, is_volume_muted=True),
        "unmute": way("unmute", "volume_mute", Plays.VOLUME_MUTE, is_volume_muted=False),
        "turn_up": way("turn_up", "volume_up", Plays.VOLUME_STEP),
        "turn_down": way("turn_down", "volume_down", Plays.VOLUME_STEP),
    }
    choices = (
        Choice("source_list", "select_source", "source", Plays.SELECT_SOURCE),
        Choice(
            "sound_mode_list", "select_sound_mode", "sound_mode", Plays.SELECT_SOUND_MODE, "sound"
        ),
    )
    has_dial, stride = True, 10

    @property
    def is_music_assistant(self) -> bool:
        """Tell whether Music Assistant's own actions work on it."""
        return "mass_player_type" in self.attributes

    @property
    def is_silent(self) -> bool:
        """Tell whether it is known to have nothing to stop."""
        is_known = self.is_now and not self.attributes.get("assumed_state")
        return is_known and self.state in ("off", "standby", "idle")

    @override
    def calls(self) -> list[Call]:
        if self.request.intent == "play":
            return self.woken([self._source() or self._search()])
        return (
            [] if self.request.intent in ("stop", "pause") and self.is_silent else super().calls()
        )

    @override
    def is_called_for(self) -> bool:
        return super().is_called_for() if self.request.values else bool(self._source())

    @override
    def do(self, verb: str) -> Call:
        if verb in ("shuffle", "repeat"):
            return self._order(verb)
        if verb == "toggle" and not self.entity.supports(Plays.TURN_OFF):
            verb = "pause" if self.state == "playing" else "resume"
        if verb == "resume" and self.is_now and self.state == "off":
            return self.first(_ON + _PLAY)
        return super().do(verb)

    def _order(self, verb: str) -> Call:
        """Return the call that shuffles or repeats."""
        mode = "off" if self.request.state == "off" else "on"
        data: dict[str, object] = {"shuffle": mode == "on"}
        if verb == "repeat":
            mode = "off" if mode == "off" else "one" if self.request.form == "track" else "all"
            data = {"repeat": mode}
        needs = Plays[f"{verb.upper()}_SET"]
        return self.first([Call(f"{verb}_{mode}", f"{verb}_set", needs, data)])

    @override
    def is_level(self, setting: Setting) -> bool:
        home, value = self.situation.home, setting.value
        # "Channel 5" is no volume.
        words = [t for t in home.terms(setting.words) - home.kind_terms if t.isalpha()]
        return bool(value and value.level is not None and (value.unit or not words))

    @override
    def amount(self, value: Value | None, *, is_change: bool = False) -> float:
        level = super().amount(value)
        return level * 100 if 0 < level < 1 else level

    @override
    def at(self, level: float) -> Call:
        call = self.setting("volume_set", level, Plays.VOLUME_SET, volume_level=round(level) / 100)
        return replace(call, effect="set_volume")

    @override
    def shift(self, sign: int, by: Value | None) -> Call:
        if self.entity.supports(Plays.VOLUME_SET) and self.entity.level is not None:
            return super().shift(sign, by)
        return self.do("turn_up" if sign > 0 else "turn_down")

    def _source(self) -> Call | None:
        """Return the call for a title that is just the name of a source."""
        terms = self.situation.home.terms
        same = (pair for pair in self.options if terms(pair[1]) == terms(self.request.text))
        return next((self.choose(*pair) for pair in same if not pair[0].form), None)

    def _search(self) -> Call:
        (title, *artists), form = self.request.texts, self.request.form
        artist = " ".join(artists)
        sort = form if form in (*_CLASSES, "radio") and not (artist and form == "artist") else ""
        details = {"item": self.say("by_artist", title=title, artist=artist) if artist else title}
        if self.is_music_assistant and (artist or sort):
            fields = {"media_id": title, "artist": artist, "media_type": sort}
            data = {key: value for key, value in fields.items() if value}
            return Call("play", "music_assistant.play_media", 0, data, details)
        if not self.entity.supports(Plays.SEARCH_MEDIA | Plays.PLAY_MEDIA):
            raise Unmet("cannot_search")
        classes = {"media_filter_classes": [sort]} if sort in _CLASSES else {}
        return Call(
            "play", "play_media", 0, {"search_query": self.request.text, **classes}, details
        )

    @override
    def woken(self, calls: list[Call]) -> list[Call]:
        is_wanted = self.request.intent == "turn_on" or "source" in calls[-1].data
        is_asleep = self.state == "off" and self.entity.supports(Plays.TURN_ON)
        return [*_ON, *calls] if is_wanted and is_asleep and calls != list(_ON) else calls

    @override
    def undoing(self, call: Call) -> Call | None:
        if "source" in call.data and self.state == "off":
            return self.do("turn_off")
        return self.do("resume") if call.effect == "stop" else super().undoing(call)
