"""Home Assistant's intents as ours: to read its sentences, and to find its responses."""

# For each: our intent, and the kind of thing that it is for when it names none.
BUILT_IN = {
    "HassTurnOn": ("turn_on", ""),
    "HassTurnOff": ("turn_off", ""),
    "HassLightSet": ("set", "light"),
    "HassSetPosition": ("set", ""),
    "HassFanSetSpeed": ("set", "fan"),
    "HassClimateSetTemperature": ("set", "climate"),
    "HassClimateSetFanMode": ("set", "climate"),
    "HassSetVolume": ("set", "media"),
    "HassSetVolumeRelative": ("increase", "media"),
    "HassMediaPause": ("pause", "media"),
    "HassMediaUnpause": ("resume", "media"),
    "HassMediaNext": ("next", "media"),
    "HassMediaPrevious": ("previous", "media"),
    "HassMediaPlayerMute": ("mute", "media"),
    "HassMediaPlayerUnmute": ("unmute", "media"),
    "HassMediaSearchAndPlay": ("play", "media"),
    "HassVacuumStart": ("turn_on", "vacuum"),
    "HassVacuumCleanArea": ("turn_on", "vacuum"),
    "HassVacuumReturnToBase": ("dock", "vacuum"),
    "HassLawnMowerStartMowing": ("turn_on", "mower"),
    "HassLawnMowerDock": ("dock", "mower"),
    "HassListAddItem": ("add", "list"),
    "HassListCompleteItem": ("complete", "list"),
    "HassListRemoveItem": ("remove", "list"),
    "HassShoppingListAddItem": ("add", "list"),
    "HassShoppingListCompleteItem": ("complete", "list"),
    "HassGetState": ("check", ""),
    "HassClimateGetTemperature": ("check", "temperature"),
    "HassGetWeather": ("weather", ""),
    "HassGetCurrentTime": ("time", ""),
    "HassGetCurrentDate": ("date", ""),
    "HassBroadcast": ("announce", ""),
    "HassNevermind": ("call_off", ""),
    "HassStartTimer": ("timer_start", "timer"),
    "HassIncreaseTimer": ("timer_extend", "timer"),
    "HassDecreaseTimer": ("timer_shorten", "timer"),
    "HassCancelTimer": ("timer_cancel", "timer"),
    "HassCancelAllTimers": ("timer_cancel", "timer"),
    "HassPauseTimer": ("timer_pause", "timer"),
    "HassUnpauseTimer": ("timer_resume", "timer"),
    "HassTimerStatus": ("progress", "timer"),
}
# What turning on and turning off are to some domains.
SWITCHING = {"lock": ("lock", "unlock"), "cover": ("open", "close"), "valve": ("open", "close")}


def built_in_for(effect: str, domain: str) -> str:
    """Return Home Assistant's intent that has an effect on a domain, if there is one."""
    if effect in SWITCHING.get(domain, ()):
        return "HassTurnOn" if effect == SWITCHING[domain][0] else "HassTurnOff"
    return next((name for name, (ours, _) in BUILT_IN.items() if ours == effect != "set"), "")
