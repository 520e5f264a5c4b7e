"""Scores weights on the held-out rows of a built folder, as the sidecar would decode them."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from ovassist.families.parser.decoding import Labels, decode
from training.base import load_base
from training.batches import Batches
from training.dataset import Dataset
from training.network import Network
from training.scoring import Verdict, judge, labelled

ACTING_CONFIDENCE = 0.7


def report(network: Network, metadata: str, batches: Batches, failures: Path | None) -> None:
    """Print the scores and the commonest confusions, and list the failures in a file."""
    labels, dataset = Labels.from_json(metadata), batches.dataset
    groups: dict[str, list[Verdict]] = defaultdict(list)
    taken_as_finished: dict[bool, list[bool]] = {True: [], False: []}
    failed: list[tuple[str, Verdict]] = []
    for row, verdict, seems_finished in _verdicts(network, labels, batches):
        is_finished = bool(dataset.arrays["finished"][row])
        taken_as_finished[is_finished].append(seems_finished)
        if is_finished:
            source = dataset.index["sources"][dataset.arrays["source"][row]]
            name = f"{source} {dataset.index['languages'][dataset.arrays['language'][row]]}"
            groups[name].append(verdict)
            groups[f"{source}, all"].append(verdict)
            failed += [(name, verdict)] if verdict.fault else []

    print(f"{'':14}  rows intent +spans  whole | sure: share, wrong intent, wrong move")
    for name, verdicts in sorted(groups.items()):
        print(f"{name:14}{len(verdicts):6}", _scores(verdicts))
    whole, cut = (np.mean(taken_as_finished[each]) for each in (True, False))
    print(f"Taken as finished: {whole:.1%} of whole rows, {cut:.1%} of cut ones")
    print("Temperatures:", labels.temperature)
    for fault in ("split", "intent", "spans", "traits"):
        counts = Counter(verdict.confusion for _, verdict in failed if verdict.fault == fault)
        commonest = ", ".join(f"{what} {count}" for what, count in counts.most_common(15))
        print(f"{fault}, {counts.total()}: {commonest}")
    if failures:
        lines = sorted(
            f"{v.fault}\t{v.confusion}\t{name}\t{v.confidence:.2f}\t{v.wanted}\t{v.read}\n"
            for name, v in failed
        )
        failures.write_text("".join(lines), encoding="utf-8")


def _verdicts(
    network: Network, labels: Labels, batches: Batches
) -> Iterator[tuple[int, Verdict, bool]]:
    dataset = batches.dataset
    groups = batches.plan(np.flatnonzero(dataset.arrays["held"]), 8192, np.random.default_rng(0))
    for rows, batch in zip(groups, batches.load(groups), strict=True):
        scores = {head: logits.cpu().numpy() for head, logits in network.scores(batch).items()}
        finished = scores.pop("finished")[:, 0]
        for at, row in enumerate(rows):
            wanted = labelled(dataset, row)
            count = len(wanted.words)
            own = {head: logits[at, :count] for head, logits in scores.items()}
            words = [(word, word + 1) for word in range(count)]
            reply = decode("a" * count, words, own, finished[at], labels)
            yield row, judge(dataset, row, wanted, reply), reply["finished"] > 0.5


def _scores(verdicts: list[Verdict]) -> str:
    sure = [verdict for verdict in verdicts if verdict.confidence >= ACTING_CONFIDENCE]
    faults = Counter(verdict.fault for verdict in verdicts)
    counts = (
        faults[""] + faults["traits"] + faults["spans"],
        faults[""] + faults["traits"],
        faults[""],
        len(sure),
        sum(verdict.fault in ("split", "intent") for verdict in sure),
        sum(verdict.moves_wrongly for verdict in sure),
    )
    return "{:6.1%} {:6.1%} {:6.1%} | {:11.1%} {:13.1%} {:11.1%}".format(
        *(count / len(verdicts) for count in counts)
    )


def main() -> None:
    """Score a file of weights."""
    parser = argparse.ArgumentParser(prog="python -m training.evaluate", description=__doc__)
    parser.add_argument("folder", type=Path, help="what training.build wrote")
    parser.add_argument("weights", type=Path)
    parser.add_argument("--failures", type=Path, help="a file to list the failures in")
    arguments = parser.parse_args()
    batches = Batches(Dataset.load(arguments.folder))
    network = Network(load_base(arguments.folder), load_file(arguments.weights), batches.device)
    file: Any = safe_open(arguments.weights, "numpy")
    report(network, file.metadata()["labels"], batches, arguments.failures)


if __name__ == "__main__":
    main()
