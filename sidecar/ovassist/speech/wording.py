"""What the number and unit libraries do not know about each language."""

from collections.abc import Mapping
from dataclasses import dataclass

UNITS = {
    "%": "concentr-percent",
    "°": "angle-degree",
    "°C": "temperature-celsius",
    "°F": "temperature-fahrenheit",
    "K": "temperature-kelvin",
    "km/h": "speed-kilometer-per-hour",
    "m/s": "speed-meter-per-second",
    "kn": "speed-knot",
    "mph": "speed-mile-per-hour",
    "mm": "length-millimeter",
    "cm": "length-centimeter",
    "m": "length-meter",
    "km": "length-kilometer",
    "ft": "length-foot",
    "mi": "length-mile",
    "m²": "area-square-meter",
    "m³": "volume-cubic-meter",
    "ml": "volume-milliliter",
    "mL": "volume-milliliter",
    "l": "volume-liter",
    "L": "volume-liter",
    "gal": "volume-gallon",
    "µg": "mass-microgram",
    "μg": "mass-microgram",
    "mg": "mass-milligram",
    "g": "mass-gram",
    "kg": "mass-kilogram",
    "oz": "mass-ounce",
    "lb": "mass-pound",
    "lbs": "mass-pound",
    "ms": "duration-millisecond",
    "s": "duration-second",
    "min": "duration-minute",
    "h": "duration-hour",
    "W": "power-watt",
    "kW": "power-kilowatt",
    "kWh": "energy-kilowatt-hour",
    "V": "electric-volt",
    "mA": "electric-milliampere",
    "A": "electric-ampere",
    "Hz": "frequency-hertz",
    "GHz": "frequency-gigahertz",
    "hPa": "pressure-hectopascal",
    "mbar": "pressure-millibar",
    "inHg": "pressure-inch-ofhg",
    "lx": "light-lux",
    "MB": "digital-megabyte",
    "GB": "digital-gigabyte",
    "Mbit": "digital-megabit",
}
"""The CLDR unit behind each symbol."""

SPACED_UNITS = frozenset({"K", "s", "A"})
"""Symbols that mean something else when they touch the number: 4K, the 70s, room 2A."""

CURRENCY_CODES = {"USD": "$", "US$": "$", "EUR": "€", "GBP": "£"}


@dataclass(frozen=True, kw_only=True)
class Wording:
    """One language's words; a pair is the singular and the plural."""

    language: str
    number: str
    """A pattern for an unsigned number, with the groups `whole` and `fraction`."""
    decimal_mark: str
    point: str
    to: str
    per: str
    conjunction: str
    about: str
    operators: Mapping[str, str]
    units: Mapping[str, tuple[str, str]]
    money: Mapping[str, tuple[tuple[str, str], tuple[str, str]]]
    scales: str
    """A pattern for the words that stand between an amount and its currency."""
    year_cues: str
    """A pattern for the words after which a number is a year."""
    year_ends: str
    """A pattern for words that cannot be counted, so that the number before one is a year."""
    decade: str
    fractions: Mapping[str, str]
    abbreviations: Mapping[str, str]
    """Words after a number, and the unit's symbol or the word that each stands for."""


ENGLISH = Wording(
    language="en",
    number=r"(?P<whole>[1-9]\d{0,2}(?:,\d{3}){1,4}(?!\d)|\d+|(?=\.\d))(?:\.(?P<fraction>\d+))?",
    decimal_mark=".",
    point="point",
    to="to",
    per="per",
    conjunction="and",
    about="about",
    operators={
        "*": "times",
        "×": "times",
        "+": "plus",
        "÷": "divided by",
        "=": "equals",
        "^": "to the power of",
    },
    units={
        "Wh": ("watt hour", "watt hours"),
        "dB": ("decibel", "decibels"),
        "dBm": ("D B M", "D B M"),
        "ppm": ("part per million", "parts per million"),
    },
    money={
        "$": (("dollar", "dollars"), ("cent", "cents")),
        "€": (("euro", "euros"), ("cent", "cents")),
        "£": (("pound", "pounds"), ("penny", "pence")),
    },
    scales="thousand|million|billion|trillion",
    year_cues="in|since|until|year",
    year_ends=(
        "a|an|the|and|or|but|to|at|by|for|from|in|on|with|when|while|until|as|that|which"
        "|is|was|were|has|had|will|I|we|you|he|she|it|they"
    ),
    decade="['’]?s",
    fractions={
        "1/2": "one half",
        "1/3": "one third",
        "2/3": "two thirds",
        "1/4": "one quarter",
        "3/4": "three quarters",
    },
    abbreviations={"hr": "h", "hrs": "h", "mins": "min", "sec": "s", "secs": "s"},
)

GERMAN = Wording(
    language="de",
    # Home Assistant's states keep their decimal point in German sentences too.
    number=r"(?P<whole>[1-9]\d{0,2}(?:\.\d{3}){1,4}(?!\d| ?[°%])|\d+)(?:[.,](?P<fraction>\d+))?",
    decimal_mark=",",
    point="Komma",
    to="bis",
    per="pro",
    conjunction="und",
    about="etwa",
    operators={
        "*": "mal",
        "×": "mal",
        "+": "plus",
        "÷": "geteilt durch",
        "=": "gleich",
        "^": "hoch",
    },
    units={
        "Wh": ("Wattstunde", "Wattstunden"),
        "dB": ("Dezibel", "Dezibel"),
        "ppm": ("P P M", "P P M"),
    },
    money={
        "$": (("Dollar", "Dollar"), ("Cent", "Cent")),
        "€": (("Euro", "Euro"), ("Cent", "Cent")),
        "£": (("Pfund", "Pfund"), ("Penny", "Pence")),
    },
    scales="Millionen|Million|Milliarden|Milliarde",
    year_cues="seit|Jahr|Jahre",
    # Nouns are capitalised.
    year_ends="[a-zäöü]+",
    decade="ern?",
    fractions={
        "1/2": "einhalb",
        "1/3": "ein Drittel",
        "2/3": "zwei Drittel",
        "1/4": "ein Viertel",
        "3/4": "drei Viertel",
    },
    abbreviations={"Std.": "h", "Min.": "min", "Sek.": "s", "Mio.": "Millionen"},
)

WORDINGS = {wording.language: wording for wording in (ENGLISH, GERMAN)}
