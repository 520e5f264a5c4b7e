"""Builds all that training needs into one folder: the data as ids, and the base."""

import argparse
import gc
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from huggingface_hub import snapshot_download
from sentencepiece import SentencePieceProcessor

from ovassist.families.parser.encoding import Tokenizer
from ovassist.models.catalogue import CATALOGUE, PARSER
from training.base import save_base
from training.exclusion import Exclusion
from training.generator import Generator, is_held_out
from training.packing import Packer
from training.patterns import Corpus, read_corpus
from training.public import Sentence, read_public, vocabulary
from training.table import ROOT
from training.templates import Templates
from training.utterance import Utterance

_CASES = (ROOT.parent / "benchmarks/accuracy/cases", ROOT.parent / "tests/integration")
_MAIN_LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pl", "pt", "sv", "ru"]
# Of the public sentences that are not about the home, the share that is used.
_MAIN_SHARE, _OTHER_SHARE = 0.75, 0.15
_ROWS_FOR_A_HELD_PATTERN = 4

Row = tuple[Utterance, str, bool]
"""An utterance, its source, and whether it is held out."""


def _rows(
    corpus: Corpus, count: int, public: list[Sentence], arguments: argparse.Namespace
) -> Iterator[Row]:
    code = corpus.language
    is_main = code in _MAIN_LANGUAGES
    rng = random.Random(f"{arguments.seed} {code} public")
    generator = Generator(
        corpus, arguments.seed, arguments.held_out, vocabulary(public), arguments.favour
    )
    yield from ((each, "corpus", False) for each in generator.training(count))
    yield from ((each, "corpus", True) for each in generator.validation(_ROWS_FOR_A_HELD_PATTERN))

    draws = arguments.rows // (120 if is_main else 400)
    for each in Templates(code, rng, generator.any_name).sample(draws):
        yield generator.as_heard(each, 0.04), "templates", False

    for sentence in public:
        held, weight = is_held_out(sentence.key, arguments.held_out), sentence.rule.weight
        if weight == 1:
            times = int(rng.random() < (_MAIN_SHARE if is_main else _OTHER_SHARE))
        else:
            times = 1 if held else weight if is_main else weight // 2
        for _ in range(times):
            utterance = generator.as_heard(sentence.utterance(code, rng), 0.04)
            yield utterance, sentence.source, held


def _pack(packer: Packer, arguments: argparse.Namespace) -> None:
    exclusion = Exclusion([*_CASES, *arguments.exclude])
    public = read_public(arguments.public) if arguments.public else {}
    corpora = {code: Corpus(code) for code in public}
    corpora |= {path.name: read_corpus(path) for path in sorted((ROOT / "corpus").iterdir())}
    sizes = {code: len(corpus.patterns) ** 0.6 for code, corpus in corpora.items()}
    dropped = 0
    gc.freeze()
    for code, corpus in sorted(corpora.items()):
        count = round(arguments.rows * sizes[code] / sum(sizes.values()))
        sources: Counter[str] = Counter()
        for utterance, source, held in _rows(corpus, count, public.get(code, []), arguments):
            if utterance in exclusion:
                dropped += 1
            else:
                packer.add(utterance, code, source, held)
                sources["held out" if held else source] += 1
        patterns = f"{len(corpus.patterns)} patterns, {len(corpus.faults)} faults"
        print(f"{code}: {patterns}; rows:", ", ".join(f"{n} {s}" for s, n in sources.items()))
    print(f"Dropped {dropped} rows that equal one of {len(exclusion)} sentences of benchmarks")


def main() -> None:
    """Build the folder."""
    parser = argparse.ArgumentParser(prog="python -m training.build", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--public", type=Path, help="the folder of MASSIVE and CLINC150")
    parser.add_argument("--exclude", type=Path, nargs="*", default=[], help="more folders of cases")
    parser.add_argument("--rows", type=int, default=720_000, help="how many the corpus gives")
    parser.add_argument("--held-out", type=float, default=0.04, help="the share for validation")
    parser.add_argument("--favour", nargs="*", default=[], help="batches to draw thrice as often")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for folder in arguments.exclude:
        if not folder.is_dir():
            parser.error(f"there is no folder {folder}")

    (source,) = CATALOGUE[PARSER].sources
    base = Path(
        snapshot_download(
            source.repository, revision=source.revision, allow_patterns=list(source.files)
        )
    )
    packer = Packer(Tokenizer(base / "sentencepiece.bpe.model"))
    _pack(packer, arguments)
    model = SentencePieceProcessor(model_file=str(base / "sentencepiece.bpe.model"))
    dataset, tokens = packer.finish(
        ["", "", "", "?", *model.id_to_piece(list(range(3, len(model))))]
    )
    arguments.folder.mkdir(parents=True, exist_ok=True)
    dataset.save(arguments.folder)
    save_base(base / "model.safetensors", tokens, arguments.folder)
    rows, size = len(dataset.arrays["held"]), len(dataset.arrays["token"])
    print(f"Wrote {rows} rows of {size} tokens, {len(tokens)} of them different")


if __name__ == "__main__":
    main()
