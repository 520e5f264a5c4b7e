"""Run with `scripts/bench malformed`. Exits with 1 if malformed requests leave a mark."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import psutil

from devkit.hub import running_hub
from devkit.malformed import exchange, malformed_requests
from devkit.models import model_path
from devkit.sidecar import RunningSidecar, running_sidecar

REQUESTS = 1000
SEEDS = (1, 2)
REPEATS = 3
# The allocator's own noise; a leak of 1 KB a request would exceed it.
MAX_GROWTH_MB = 2


@dataclass(frozen=True)
class Round:
    """The answers to some requests, and what the sidecar held after them."""

    statuses: list[int]
    server_mb: float
    workers_mb: float
    descriptors: int
    restarts: int


def run_round(sidecar: RunningSidecar, label: str, requests: Sequence[bytes]) -> Round:
    """Send the requests, and print a row."""
    statuses = [exchange(sidecar.url, request)[0] for request in requests]
    models = sidecar.request("GET", "/api/status")["models"].values()
    server = psutil.Process(sidecar.process.pid)
    result = Round(
        statuses,
        server.memory_info().rss / 1e6,
        sum(worker.memory_info().rss for worker in server.children()) / 1e6,
        server.num_fds() - len(server.net_connections()),
        sum(model["restarts"] for model in models),
    )
    classes = json.dumps(Counter(f"{status // 100}xx" for status in sorted(statuses)))
    print(
        f"{label:9}  {result.server_mb:9.1f}  {result.workers_mb:10.1f}  "
        f"{result.descriptors:11}  {result.restarts:8}  {classes}",
        flush=True,
    )
    return result


def run(sidecar: RunningSidecar) -> dict[str, bool]:
    """Send new requests, of which some are still valid, and then a thousand refused ones again."""
    print("round      server MB  workers MB  descriptors  restarts  statuses")
    rounds, refused = [run_round(sidecar, "start", ())], []
    for seed in SEEDS:
        requests = list(malformed_requests(sidecar.token, REQUESTS, seed))
        rounds.append(run_round(sidecar, f"new {seed}", requests))
        answered = zip(requests, rounds[-1].statuses, strict=True)
        refused += [request for request, status in answered if status >= 400]
    before = rounds[-1]
    rounds += [run_round(sidecar, f"refused {n + 1}", refused[:REQUESTS]) for n in range(REPEATS)]
    after = rounds[-1]
    growth = after.server_mb + after.workers_mb - before.server_mb - before.workers_mb
    return {
        "Every request was answered, none with a 5xx": all(
            200 <= status < 500 for each in rounds for status in each.statuses
        ),
        "No worker was restarted": after.restarts == 0,
        "No descriptor leaked": after.descriptors <= before.descriptors,
        f"Refused requests added under {MAX_GROWTH_MB} MB": growth < MAX_GROWTH_MB,
    }


def main() -> int:
    """Start a sidecar with its models, and say what held."""
    models = map(model_path, ("smollm2-135m", "whisper-tiny", "en_US-ljspeech-medium"))
    # Valid requests fill the cache pool, so it is one that is soon full.
    options = ["--pool-tokens=1024"]
    with running_hub() as hub, running_sidecar(*models, env=hub.env, options=options) as sidecar:
        promises = run(sidecar)
    for promise, held in promises.items():
        print(f"{'ok' if held else 'FAILED':6} {promise}")
    return int(not all(promises.values()))


if __name__ == "__main__":
    sys.exit(main())
