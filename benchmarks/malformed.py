"""Memory under malformed requests: `scripts/bench malformed`."""

import json
from collections import Counter
from collections.abc import Iterable

import psutil

from tests.support.hub import running_hub
from tests.support.malformed import exchange, malformed_requests
from tests.support.models import model_path
from tests.support.sidecar import RunningSidecar, running_sidecar

REQUESTS = 1000
ROUNDS = 5


def run_round(sidecar: RunningSidecar, label: str, requests: Iterable[bytes]) -> list[bytes]:
    """Send the requests, print a row, and return those that were refused."""
    answered = [(request, exchange(sidecar.url, request)[0]) for request in requests]
    models = sidecar.request("GET", "/api/status")["models"].values()
    server = psutil.Process(sidecar.process.pid)
    workers = sum(worker.memory_info().rss for worker in server.children())
    statuses = Counter(f"{status // 100}xx" for _, status in answered)
    print(
        f"{label:9}  {server.memory_info().rss / 1e6:9.1f}  {workers / 1e6:10.1f}  "
        f"{server.num_fds():11}  {sum(model['restarts'] for model in models):8}  "
        f"{json.dumps(statuses, sort_keys=True)}",
        flush=True,
    )
    return [request for request, status in answered if status >= 400]


def main() -> None:
    """Send new requests, of which some are still valid, and then the refused ones alone."""
    models = map(model_path, ("smollm2-135m", "whisper-tiny", "en_US-ljspeech-medium"))
    # Valid requests fill the cache pool, so it is one that is soon full.
    options = ["--pool-tokens=1024"]
    with running_hub() as hub, running_sidecar(*models, env=hub.env, options=options) as sidecar:
        print("round      server MB  workers MB  descriptors  restarts  statuses")
        refused = run_round(sidecar, "start", ())
        for seed in range(1, ROUNDS + 1):
            requests = malformed_requests(sidecar.token, REQUESTS, seed)
            refused += run_round(sidecar, f"new {seed}", requests)
        for number in range(len(refused) // REQUESTS):
            again = refused[number * REQUESTS :][:REQUESTS]
            run_round(sidecar, f"refused {number + 1}", again)


if __name__ == "__main__":
    main()
