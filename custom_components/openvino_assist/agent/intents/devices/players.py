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
        "turn_up": way("turn_up", "volume_up", Plays.VOLUME_STEP)
        + way("turn_up", "volume_up", Plays.VOLUME_SET),
        "turn_down": way("turn_down", "volume_down", Plays.VOLUME_STEP)
        + way("turn_down", "volume_down", Plays.VOLUME_SET),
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

    @override
    def do(self, verb: str) -> Call:
        if verb in ("shuffle", "repeat"):
            return self._order(verb)
        if verb == "resume" and self.is_now and self.state == "off":
            return self.first(_ON + _PLAY)
        return super().do(verb)

    def _order(self, verb: str) -> Call:
        is_on = self.request.state != "off"
        mode = "off" if not is_on else "one" if self.request.form == "track" else "all"
        key = (
            f"state_attributes.repeat.state.{mode}"
            if verb == "repeat"
            else f"state.{'on' if is_on else 'off'}"
        )
        value = self.say.translated(f"media_player.entity_component._.{key}") or mode
        details = {"aspect": self.say.word("aspects", verb), "value": value.lower()}
        data = {verb: mode if verb == "repeat" else is_on}
        return self.first(
            [Call("set_aspect", f"{verb}_set", Plays[f"{verb.upper()}_SET"], data, details)]
        )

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
        # Home Assistant makes a step of a level, so one of the two must be there.
        return self.first(self.ways["turn_up" if sign > 0 else "turn_down"][:1])

    def play(self) -> list[Call]:
        """Return the calls that play what is named: one of its sources, or what a search finds."""
        (title, *artists), form, terms = (
            self.request.texts,
            self.request.form,
            self.situation.home.terms,
        )
        for choice, option in self.options:
            if not choice.form and terms(option) == terms(self.request.text):
                return self.woken([self.choose(choice, option)], is_wanted=True)
        artist = " ".join(artists)
        details = {"item": self.say("by_artist", title=title, artist=artist) if artist else title}
        if self.is_music_assistant and (artist or form in (*_CLASSES, "radio")):
            sort = (
                form if form in (*_CLASSES, "radio") and not (artist and form == "artist") else ""
            )
            data = {"media_id": title, "artist": artist, "media_type": sort}
            filled = {key: value for key, value in data.items() if value}
            return [Call("play", "music_assistant.play_media", 0, filled, details)]
        query: dict[str, object] = {"search_query": self.request.text}
        if form in _CLASSES and not (artist and form == "artist"):
            query["media_filter_classes"] = [form]
        if not self.entity.supports(Plays.SEARCH_MEDIA | Plays.PLAY_MEDIA):
            raise Unmet("cannot_search")
        return [Call("play", "play_media", Plays.PLAY_MEDIA, query, details)]

    @override
    def woken(self, calls: list[Call], *, is_wanted: bool) -> list[Call]:
        is_wanted |= "source" in calls[-1].data
        if is_wanted and self.state in ("off", "standby") and self.entity.supports(Plays.TURN_ON):
            return [*_ON, *calls]
        return calls

    @override
    def undoing(self, call: Call) -> Call | None:
        if "source" in call.data and self.state in ("off", "standby"):
            return self.do("turn_off")
        return self.do("resume") if call.effect == "stop" else super().undoing(call)
