"""The largest deployment that can be asked for, beside one of 40 nodes."""

import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Event

from figure import Figure
from rig import Rig, call, cpu_seconds, rig, sample, until

SPEED = 10
POLL_PAUSE = 0.1
LOCATIONS = ["fsn1", "nbg1", "hel1"]
# A project needs both raised by Hetzner to make so many servers without waiting for hours.
LIMITS = {"serverLimit": 2000, "rateLimit": 100_000}


@dataclass
class Cost:
    is_ready: bool
    seconds: float
    cpu_milliseconds: float
    wal_kilobytes: float
    poll_milliseconds: list[float]


def measure() -> Iterator[Figure]:
    small, large = create(regions=1, workers=37), create(regions=16, workers=96)
    result = f"after {large.seconds:.0f} s"
    yield Figure(
        "A create of 1,584 nodes is ready", result, large.is_ready, "at least", 1
    )
    for name, of_large, of_small, unit in [
        ("CPU", large.cpu_milliseconds, small.cpu_milliseconds, "ms"),
        ("WAL", large.wal_kilobytes, small.wal_kilobytes, "kB"),
    ]:
        result = f"{of_large:.1f} {unit} / {of_small:.1f} {unit}"
        name += " per node, at 1,584 nodes over at 40"
        yield Figure(name, result, of_large / of_small, "at most", 1.3)
    polls = large.poll_milliseconds
    name = "Another tenant's polls meanwhile, 99th percentile in ms"
    result = f"{len(polls):,} polls, the slowest {max(polls):.0f} ms"
    yield Figure(name, result, statistics.quantiles(polls, n=100)[98], "at most", 250)


def create(regions: int, workers: int) -> Cost:
    with rig(SPEED) as it, ThreadPoolExecutor(1) as pool:
        other_key = it.tenant()
        other_url = it.create(other_key, sample("minimal", "other", "other"))
        until(lambda: call("GET", other_url, other_key)["status"] == "ready")

        call("PUT", f"{it.simulator}/_sim/projects/large", body=LIMITS)
        request = sample("minimal", "large", "large")
        request["region"] = None
        request["regions"] = [
            {
                "cloudRegion": LOCATIONS[index % len(LOCATIONS)],
                "workerCount": workers,
                "haEnabled": True,
            }
            for index in range(regions)
        ]
        key, is_over = it.tenant(), Event()
        cpu, wal, started = used_cpu(it), written_wal(it), time.monotonic()
        polling = pool.submit(poll, other_url, other_key, is_over)
        try:
            url = it.create(key, request)
            # The list of operations is as cheap for a large deployment as for a small one.
            until(lambda: operation_state(url, key) != "running", pause=0.5)
        finally:
            is_over.set()

        nodes = regions * (workers + 3)
        return Cost(
            seconds=time.monotonic() - started,
            cpu_milliseconds=(used_cpu(it) - cpu) * 1000 / nodes,
            wal_kilobytes=(written_wal(it) - wal) / 1000 / nodes,
            is_ready=call("GET", url, key)["status"] == "ready",
            poll_milliseconds=polling.result(),
        )


def operation_state(url: str, key: str) -> str:
    return str(call("GET", f"{url}/operations", key)["items"][0]["state"])


def poll(url: str, key: str, is_over: Event) -> list[float]:
    milliseconds = []
    while not is_over.wait(POLL_PAUSE):
        sent = time.monotonic()
        call("GET", url, key)
        milliseconds.append((time.monotonic() - sent) * 1000)
    return milliseconds


def used_cpu(it: Rig) -> float:
    return cpu_seconds(it.service_pid) + cpu_seconds(it.postgres_pid)


def written_wal(it: Rig) -> int:
    return int(it.sql("SELECT pg_current_wal_insert_lsn() - '0/0'"))
