"""Many small deployments at once, beside a tenth as many."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from figure import Figure
from rig import (
    BINARY,
    Rig,
    call,
    cpu_seconds,
    peak_megabytes,
    rig,
    running,
    sample,
    until,
)

PER_TENANT = 10
SPEED = 2


@dataclass
class Cost:
    ready: int
    seconds: float
    peak_megabytes: float
    cpu_milliseconds: float
    statements: float


def measure() -> Iterator[Figure]:
    few, many = provision(100), provision(1000)
    yield Figure(
        "Of 1,000 at once, the share ready", "", many.ready / 1000, "at least", 1
    )
    yield Figure(
        "The service's peak memory for them, MB",
        "",
        many.peak_megabytes,
        "at most",
        300,
    )
    for name, at_1000, at_100, unit in [
        ("CPU", many.cpu_milliseconds, few.cpu_milliseconds, " ms"),
        ("SQL statements", many.statements, few.statements, ""),
    ]:
        result = f"{at_1000:.0f}{unit} / {at_100:.0f}{unit}"
        name += " per deployment, at 1,000 over at 100"
        yield Figure(name, result, at_1000 / at_100, "at most", 1.2)
    name = "SQL statements for one deployment"
    yield Figure(name, "", max(few.statements, many.statements), "at most", 400)


def measure_fleet() -> Iterator[Figure]:
    few, many = provision(1000), provision(10_000)
    name, result = "Of 10,000 at once, the share ready", f"after {many.seconds:.0f} s"
    yield Figure(name, result, many.ready / 10_000, "at least", 1)
    name = "The service's peak memory for them, GB"
    yield Figure(name, "", many.peak_megabytes / 1000, "at most", 1)
    at_10000, at_1000 = many.cpu_milliseconds, few.cpu_milliseconds
    name, result = (
        "CPU per deployment, at 10,000 over at 1,000",
        f"{at_10000:.0f} ms / {at_1000:.0f} ms",
    )
    yield Figure(name, result, at_10000 / at_1000, "at most", 1.2)


def provision(count: int) -> Cost:
    """One replica accepts them all. Only then does a worker start, and finds them all due."""
    with rig(SPEED, LANDFALL_ROLE="api", LANDFALL_HEALTH_SECONDS="0") as it:
        it.sql("CREATE EXTENSION pg_stat_statements")
        keys = [it.tenant() for _ in range(count // PER_TENANT)]
        it.sql("SELECT pg_stat_statements_reset()")
        cpu_before, started = cpu_seconds(it.service_pid), time.monotonic()

        def create(number: int) -> None:
            tenant = number % len(keys)
            it.create(
                keys[tenant], sample("minimal", f"token{tenant}", f"site{number}")
            )

        with ThreadPoolExecutor(32) as pool:
            list(pool.map(create, range(count)))

        settings = {"LANDFALL_ROLE": "worker", "LANDFALL_PUBLIC_URL": it.url}
        with running(BINARY, "serve", env=it.settings | settings) as worker:
            wait_for_all(it, len(keys))
            pids = (it.service_pid, worker.pid)
            cpu = sum(map(cpu_seconds, pids)) - cpu_before
            theirs = "SELECT sum(calls) FROM pg_stat_statements WHERE query NOT LIKE '% AS ours %'"
            return Cost(
                seconds=time.monotonic() - started,
                statements=int(it.sql(theirs)) / count,
                ready=int(
                    it.sql("SELECT count(*) FROM deployments WHERE status = 'ready'")
                ),
                peak_megabytes=sum(map(peak_megabytes, pids)),
                cpu_milliseconds=cpu * 1000 / count,
            )


def wait_for_all(it: Rig, tenants: int) -> None:
    unfinished = "SELECT count(*) AS ours FROM operations WHERE state = 'running'"
    retired: set[str] = set()

    def has_ended() -> bool:
        retire_ready(it, tenants, retired)
        return it.sql(unfinished) == "0"

    until(has_ended, pause=1)


def retire_ready(it: Rig, tenants: int, retired: set[str]) -> None:
    """Switches off the control planes of the deployments that have turned ready.

    A simulated cluster holds two sockets, and 10,000 of them would pass a usual limit of open files.
    """
    ready = it.sql(
        "SELECT split_part(fqdn, '.', 1) AS ours FROM deployments WHERE status = 'ready'"
    )
    servers = f"{it.simulator}/hetzner/v1/servers"
    for site in set(ready.split()) - retired:
        token = f"token{int(site.removeprefix('site')) % tenants}"
        for server in call("GET", f"{servers}?per_page=50", token)["servers"]:
            if server["name"].startswith(f"{site}-") and server["name"].endswith(
                "-cp1"
            ):
                call("POST", f"{servers}/{server['id']}/actions/poweroff", token, {})
        retired.add(site)
