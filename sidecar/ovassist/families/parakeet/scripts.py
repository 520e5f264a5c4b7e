"""Parakeet's languages, and the letters in which each is written."""

import unicodedata
from enum import Enum

from ...models.catalogue import PARAKEET_LANGUAGES


class Script(Enum):
    """A script, by the word that begins the Unicode names of its letters."""

    LATIN = "LATIN"
    CYRILLIC = "CYRILLIC"
    GREEK = "GREEK"

    def writes(self, text: str) -> bool:
        """Tell whether all letters of the text are of this script."""
        letters = filter(str.isalpha, text)
        return all(unicodedata.name(letter, "").startswith(self.value) for letter in letters)


LANGUAGES = {
    **dict.fromkeys(PARAKEET_LANGUAGES, Script.LATIN),
    **dict.fromkeys(("bg", "ru", "uk"), Script.CYRILLIC),
    "el": Script.GREEK,
}
