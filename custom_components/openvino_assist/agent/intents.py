"""Home Assistant's intents in our verbs: to read its sentences, and to find its responses."""

# For each intent: our verb, and the domain that it is for when it names none.
INTENTS = {
    "HassTurnOn": ("turn_on", ""),
    "HassTurnOff": ("turn_off", ""),
    "HassLightSet": ("set", "light"),
    "HassSetPosition": ("set", ""),
    "HassFanSetSpeed": ("set", "fan"),
    "HassClimateSetTemperature": ("set", "climate"),
    "HassSetVolume": ("set", "media_player"),
    "HassSetVolumeRelative": ("increase", "media_player"),
    "HassMediaPause": ("pause", "media_player"),
    "HassMediaUnpause": ("resume", "media_player"),
    "HassMediaNext": ("next", "media_player"),
    "HassMediaPrevious": ("previous", "media_player"),
    "HassMediaPlayerMute": ("mute", "media_player"),
    "HassMediaPlayerUnmute": ("unmute", "media_player"),
    "HassMediaSearchAndPlay": ("play", "media_player"),
    "HassVacuumStart": ("start", "vacuum"),
    "HassVacuumCleanArea": ("clean", "vacuum"),
    "HassVacuumReturnToBase": ("dock", "vacuum"),
    "HassLawnMowerStartMowing": ("start", "lawn_mower"),
    "HassLawnMowerDock": ("dock", "lawn_mower"),
    "HassListAddItem": ("add", "todo"),
    "HassListCompleteItem": ("complete", "todo"),
    "HassListRemoveItem": ("remove", "todo"),
    "HassShoppingListAddItem": ("add", "todo"),
    "HassShoppingListCompleteItem": ("complete", "todo"),
    "HassGetState": ("check", ""),
    "HassGetWeather": ("check", "weather"),
    "HassClimateGetTemperature": ("check", "climate"),
}
# What turning on and turning off are to some domains.
SWITCHING = {"lock": ("lock", "unlock"), "cover": ("open", "close"), "valve": ("open", "close")}


def intent_for(verb: str, domain: str) -> str:
    """Return the intent that does a verb to a domain, if there is one."""
    if verb in SWITCHING.get(domain, ()):
        return "HassTurnOn" if verb == SWITCHING[domain][0] else "HassTurnOff"
    fitting = ((verb, domain), (verb, ""))
    return next((name for key in fitting for name in INTENTS if INTENTS[name] == key), "")
