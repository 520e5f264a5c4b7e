"""The English words for kinds of device and place."""

from .text import terms

_WINDOW = "blind shade curtain shutter window covering"
_SOUND = (
    "music song tune track audio sound volume media player playing playback podcast album "
    "playlist loud"
)
_WARMTH = "temperature temp degree warm warmer warmest hot hotter cold colder coldest cool cooler"
_PRESENCE = "motion movement occupancy presence anyone anybody someone somebody"

# By domain or by domain and device class: what a thing is called, and what else may mean it.
_KINDS = {
    "light": ("light", "lamp lighting bulb brightness bright color colour"),
    "switch": ("", "switch plug outlet socket power"),
    "switch.outlet": ("plug outlet socket", ""),
    "input_boolean": ("", "switch mode"),
    "fan": ("fan", "speed ventilation ventilator"),
    "cover": ("cover", "position"),
    "cover.": ("", _WINDOW),
    "cover.awning": ("awning", "shade"),
    "cover.blind": ("blind", _WINDOW),
    "cover.curtain": ("curtain", _WINDOW),
    "cover.shade": ("shade", _WINDOW),
    "cover.shutter": ("shutter", _WINDOW),
    "cover.window": ("window", ""),
    "cover.door": ("door", ""),
    "cover.garage": ("garage door", "opener"),
    "cover.gate": ("gate", ""),
    "valve": ("valve", "position"),
    "valve.": ("", "water tap"),
    "valve.water": ("", "water tap"),
    "valve.gas": ("", "gas"),
    "lock": ("lock", ""),
    "lock.": ("door", "deadbolt"),
    "climate": ("", f"{_WARMTH} thermostat heat heating heater cooling ac climate hvac target"),
    "climate.": ("thermostat heat heating", ""),
    "water_heater": ("boiler", "water heater"),
    "humidifier": ("humidifier", "humidity"),
    "media_player": ("", _SOUND),
    "media_player.": ("", "tv speaker stereo radio movie show video"),
    "media_player.tv": ("tv", "movie film show video episode"),
    "media_player.speaker": ("speaker music", "stereo radio display"),
    "media_player.receiver": ("receiver music", "speaker stereo radio"),
    "vacuum": ("vacuum", "robot robo cleaner vacuuming cleaning carpet rug"),
    "lawn_mower": ("mower", "robot lawn lawnmower mowing grass"),
    "scene": ("", "scene mode"),
    "script": ("", "script routine mode"),
    "automation": ("", "automation"),
    "button": ("", "button"),
    "input_button": ("", "button"),
    "siren": ("siren", "alarm"),
    "todo": ("list", "item"),
    "calendar": ("calendar", "schedule agenda appointment event meeting plan diary"),
    "weather": (
        "weather forecast",
        f"{_WARMTH} outside humidity humid rain raining rainy sunny cloudy snow snowing wind "
        "windy speed storm umbrella jacket coat",
    ),
    "sensor": ("", "sensor"),
    "sensor.temperature": (_WARMTH, ""),
    "sensor.humidity": ("humidity humid", "damp"),
    "sensor.battery": ("battery", "charge charged"),
    "sensor.power": ("power", "watt electricity energy usage consumption"),
    "sensor.energy": ("energy", "kwh electricity power usage consumption"),
    "sensor.water": ("water", "meter usage consumption"),
    "sensor.illuminance": ("illuminance lux", "brightness bright"),
    "sensor.carbon_dioxide": ("co 2", "carbon dioxide air quality"),
    "binary_sensor": ("", "sensor"),
    "binary_sensor.door": ("door", ""),
    "binary_sensor.garage_door": ("garage door", ""),
    "binary_sensor.window": ("window", ""),
    "binary_sensor.battery": ("battery", ""),
    "binary_sensor.motion": (_PRESENCE, ""),
    "binary_sensor.occupancy": (_PRESENCE, "occupied"),
    "binary_sensor.moisture": ("leak leaking", "water moisture wet"),
    "binary_sensor.smoke": ("smoke", "fire alarm detector"),
}
KINDS = {key: (terms(called), terms(related)) for key, (called, related) in _KINDS.items()}
SHADING = terms("blind shade curtain shutter")
KIND_WORDS = frozenset(word for pair in KINDS.values() for words in pair for word in words)

# What a word in a name adds: a plug called "Lamp" is one of the lights.
IMPLIED = {
    word: terms(implied)
    for words, implied in (
        ("lamp chandelier spotlight floodlight nightlight", "light"),
        ("sprinkler irrigation", "water watering sprinkler irrigation flow plant lawn grass"),
        ("heater radiator", "heat heating heater"),
        ("front entry entrance entryway foyer", "front entry entrance entryway foyer main"),
        ("backyard", "back yard garden lawn grass outside"),
        ("garden yard lawn", "garden yard lawn grass outside"),
        ("patio terrace porch balcony deck driveway", "outside"),
    )
    for word in terms(words)
}
SHOPPING, TASKS = terms("shopping grocery"), terms("task todo chore reminder")

# A word that no name has stands for one of its group that some name has.
SYNONYMS = tuple(
    map(
        terms,
        (
            "tv television telly",
            "outside outdoor exterior",
            "inside indoor interior",
            "back rear",
            "backyard garden",
            "coffee espresso",
            "exhaust extractor vent",
            "curtain drape",
            "shopping grocery",
            "task todo",
            "hall hallway corridor",
            "bathroom washroom restroom bath",
            "living lounge sitting",
            "office study",
            "kitchen kitchenette",
            "master main primary",
            "kid child children",
            "basement cellar",
            "vacuum hoover vac roomba",
            "ac aircon conditioner conditioning",
            "fridge refrigerator",
            "maker machine",
            "bedside nightstand",
            "christmas xmas",
        ),
    )
)

# A lock with such a name is no door, and a thermostat with such a name no heating.
UNLIKE = {
    "lock": terms("gate safe cabinet cupboard drawer window car bike child mailbox"),
    "climate": terms("ac aircon conditioner conditioning cooler"),
}

# A switch or button with such a name lets people or water in, like a lock or a valve.
OPENINGS = terms("door gate garage lock unlock valve opener barrier")
