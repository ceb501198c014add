"""Polling, listing and idling, with many stored deployments: copies of one that became ready."""

import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from copies import store_copies
from figure import Figure
from rig import (
    BINARY,
    ROOT,
    Rig,
    announced_url,
    call,
    cpu_seconds,
    output,
    postgres_program,
    rig,
    running,
    sample,
    until,
)

CONNECTIONS = 32
SECONDS = 10
ROUNDS = 5
IDLE_SECONDS = 30


def measure() -> Iterator[Figure]:
    with rig(speed=100, LANDFALL_HEALTH_SECONDS="0") as it:
        key = it.tenant()
        url = it.create(key, sample("minimal", "token", "acme"))
        until(lambda: call("GET", url, key)["status"] == "ready")
        until(
            lambda: (
                it.sql("SELECT count(*) FROM queue WHERE due_at < now() + '1 day'")
                == "0"
            )
        )
        original = url.rsplit("/", 1)[1]
        store_copies(it, [original], 10_000 - 1)

        pids = (it.service_pid, it.postgres_pid)
        before = sum(map(cpu_seconds, pids))
        time.sleep(IDLE_SECONDS)
        idle = (sum(map(cpu_seconds, pids)) - before) / IDLE_SECONDS * 100
        name = "Percent of a core that the service and Postgres use beside 10,000 ready deployments, with health checks off"
        yield Figure(name, "", idle, "at most", 1)

        yield from measure_polls(it, key)

        small = page_milliseconds(it, key)
        store_copies(it, [original], 90_000)
        large = page_milliseconds(it, key)
        name = "A list page at 100,000 deployments, over at 10,000"
        yield Figure(
            name, f"{large:.2f} ms / {small:.2f} ms", large / small, "at most", 1.5
        )


def measure_polls(it: Rig, key: str) -> Iterator[Figure]:
    """The machine's speed drifts, so the four rates are taken in turn, several times over."""
    initialize = [str(postgres_program("pgbench")), "--initialize", it.database]
    subprocess.run(initialize, check=True, capture_output=True)
    rounds = []
    for _ in range(ROUNDS):
        with running(BINARY, "serve", env=it.settings) as replica:
            url = announced_url(replica)
            selects = pgbench_rate(it)
            fresh, at_rest = poll_rate(it, url, key), poll_rate(it, url, key)
            with changing(it):
                rounds.append((selects, fresh, at_rest, poll_rate(it, url, key)))
        it.sql("VACUUM deployments")
    selects, fresh, at_rest, busy = map(median, zip(*rounds))

    name, result = "Status polls, over `pgbench -S`", rates(fresh, selects)
    yield Figure(name, result, fresh / selects, "at least", 0.25)
    name = "The same at rest, once each has been polled"
    yield Figure(name, rates(at_rest, selects), at_rest / selects)
    name = "Status polls while a tenth change each second, over those at rest"
    yield Figure(name, rates(busy, at_rest), busy / at_rest)


def rates(measured: float, basis: float) -> str:
    return f"{measured:,.0f} / {basis:,.0f} a second"


def poll_rate(it: Rig, url: str, key: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        ids = Path(folder, "ids")
        ids.write_text(it.sql("SELECT id FROM deployments"))
        script = ROOT / "benchmarks/poll.lua"
        load = [
            "-t1",
            f"-c{CONNECTIONS}",
            f"-d{SECONDS}",
            f"-HAuthorization: Bearer {key}",
        ]
        report = output("wrk", *load, "-s", script, url, "--", ids)
    if "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(report)
    return float(re.findall(r"Requests/sec: +([\d.]+)", report)[0])


@contextmanager
def changing(it: Rig) -> Iterator[None]:
    """Each second, a tenth of the deployments get the new time of change that any write gives them."""
    statement = "UPDATE deployments SET updated_at = now() WHERE random() < 0.1"
    stop = threading.Event()

    def change() -> None:
        while not stop.wait(1 - time.monotonic() % 1):
            it.sql(statement)

    with ThreadPoolExecutor() as pool:
        writer = pool.submit(change)
        try:
            yield
        finally:
            stop.set()
        writer.result()


def pgbench_rate(it: Rig) -> float:
    pgbench = postgres_program("pgbench")
    report = output(
        pgbench, "-S", "-Mprepared", f"-c{CONNECTIONS}", f"-T{SECONDS}", it.database
    )
    return float(re.findall(r"tps = ([\d.]+)", report)[0])


def page_milliseconds(it: Rig, key: str) -> float:
    """The median over the first hundred pages, read three times."""
    times = []
    for _ in range(3):
        query = ""
        for _ in range(100):
            started = time.perf_counter()
            page = call("GET", f"{it.url}/v1/deployments?limit=50{query}", key)
            times.append(time.perf_counter() - started)
            query = f"&cursor={page['nextCursor']}"
    return median(times) * 1000
