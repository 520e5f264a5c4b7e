"""The home's words as a reward for a transcript, since Parakeet takes no prompt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from .scripts import Script

# In nats, for each letter of a word up to `_MOST_LETTERS`.
_REWARD = 0.6
_MOST_LETTERS = 8
# "On" must not gain on "off", so a shorter word counts only beside its neighbour in a name.
_FEWEST_LETTERS = 4
_FOREIGN_COST = 30
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Spelling:
    """How far a transcript has come: its reward so far, its last word, and the one under way."""

    reward: float = 0
    last: str = ""
    last_counted: bool = False
    word: str = ""


class Names:
    """Rewards whole words of a prompt, in any letter case and however they are cut into tokens."""

    def __init__(self, prompt: str, script: Script | None) -> None:
        self._script = script
        phrases = [_WORD.findall(phrase) for phrase in re.split(r"[.,;!?\n]", prompt.lower())]
        self._words = {word for phrase in phrases for word in phrase}
        self._pairs = {pair for phrase in phrases for pair in pairwise(phrase)}
        self._openers = {first for first, _ in self._pairs}
        self._beginnings = {start for word in self._words for start in _beginnings(word)}

    def __bool__(self) -> bool:
        return bool(self._words)

    def after(self, spelling: Spelling, text: str) -> Spelling:
        """Return the spelling once it has gone on with `text`."""
        for letter in text.lower():
            if letter.isalpha():
                word = spelling.word + letter
                spelling = Spelling(spelling.reward, spelling.last, spelling.last_counted, word)
            elif spelling.word:
                spelling = self._ended(spelling)
        return spelling

    def on_the_way(self, spelling: Spelling) -> bool:
        """Tell whether the word under way may yet become one of the prompt's."""
        return spelling.word in self._beginnings

    def promise(self, spelling: Spelling) -> float:
        """Return the reward, with an advance on an unfinished name that keeps it in the search."""
        if not self.on_the_way(spelling):
            return spelling.reward - self._cost(spelling.word)
        opened = spelling.last in self._openers and not spelling.last_counted
        return spelling.reward + _worth(spelling.word) + opened * _worth(spelling.last)

    def final(self, spelling: Spelling) -> float:
        """Return the reward of a transcript that ends here."""
        return self.after(spelling, " ").reward

    def occur_in(self, text: str) -> bool:
        """Tell whether a text has a word that earns a reward."""
        return self.final(self.after(Spelling(), text)) > 0

    def _ended(self, spelling: Spelling) -> Spelling:
        word, reward = spelling.word, spelling.reward
        paired = (spelling.last, word) in self._pairs
        counts = paired or (word in self._words and len(word) >= _FEWEST_LETTERS)
        if paired and not spelling.last_counted:
            reward += _worth(spelling.last)
        if word not in self._words:
            reward -= self._cost(word)
        return Spelling(reward + counts * _worth(word), word, counts)

    def _cost(self, word: str) -> float:
        """Only a name may be in another script, so one that was begun must be finished."""
        return _FOREIGN_COST if self._script and not self._script.writes(word) else 0


def _worth(word: str) -> float:
    return _REWARD * min(len(word), _MOST_LETTERS)


def _beginnings(word: str) -> Iterator[str]:
    return (word[:length] for length in range(1, min(len(word), 60) + 1))
