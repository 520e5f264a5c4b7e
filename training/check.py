"""Reports the faults of a language's files, counts its patterns and prints samples."""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

from training.filling import Filler
from training.patterns import Corpus, read_corpus
from training.table import ROOT, table

NEEDED_LISTS = ("_before", "_after", "_reason", "_and", "_when", "_for")


def gaps(corpus: Corpus) -> list[str]:
    """Return what a language still lacks."""
    written = {pattern.label.intent for pattern in corpus.patterns}
    lacking = {
        "missing lists": [name for name in NEEDED_LISTS if name not in corpus.lists],
        "intents with no patterns": [name for name in table().intents if name not in written],
    }
    return [f"{what}: {', '.join(names)}" for what, names in lacking.items() if names]


def main() -> int:
    """Check the folders named, and return 1 if any has a fault."""
    parser = argparse.ArgumentParser(prog="python -m training.check", description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="such as corpus/en")
    parser.add_argument("--samples", type=int, default=12)
    arguments = parser.parse_args()
    failed = False
    for given in arguments.folders:
        folder = given if given.is_dir() else ROOT / given
        if not folder.is_dir():
            parser.error(f"there is no folder {given}")
        corpus = read_corpus(folder)
        counts = Counter(pattern.label.intent for pattern in corpus.patterns)
        print(f"{corpus.language}: {counts.total()} patterns, {len(corpus.lists)} lists")
        print(", ".join(f"{intent} {count}" for intent, count in counts.most_common()))
        filler = Filler(corpus, random.Random())
        for pattern in random.sample(corpus.patterns, min(arguments.samples, counts.total())):
            print("  ", filler.fill(pattern))
        faults = corpus.faults + gaps(corpus)
        print(*faults, f"{len(faults)} faults", sep="\n")
        failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
