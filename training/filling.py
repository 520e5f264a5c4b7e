"""Fills a pattern with words."""

import random

from training.patterns import Choice, Corpus, Entry, Label, Number, Pattern, Sequence
from training.utterance import Request, Utterance, words_of


class Filler:
    """Fills the patterns of one language."""

    def __init__(self, corpus: Corpus, rng: random.Random) -> None:
        self._lists, self._rng = corpus.lists, rng

    def fill(self, pattern: Pattern) -> Utterance:
        """Return one wording of a pattern."""
        requests: list[Request] = []
        self._text((pattern.label, *pattern.body), requests)
        return Utterance(requests)

    def _text(self, nodes: Sequence, requests: list[Request], top: bool = True) -> str:
        text = ""
        todo = list(reversed(nodes))
        while todo:
            node = todo.pop()
            if isinstance(node, str):
                text += node
            elif isinstance(node, Choice):
                todo += reversed(self._rng.choice(node.options))
            elif isinstance(node, Entry):
                todo += reversed(self._rng.choice(self._lists[node.name]))
            elif isinstance(node, Number):
                text += str(self._rng.randint(node.low, node.high)).zfill(2 * node.padded)
            else:
                if requests:
                    requests[-1].words += words_of(text)
                text = ""
                if isinstance(node, Label):
                    requests += [Request((node.intent,))] if node.intent else []
                    requests[-1].traits.update(node.traits)
                else:
                    requests[-1].words += words_of(self._text(node.body, [], False), node.name)
        if top:
            requests[-1].words += words_of(text)
        return text
