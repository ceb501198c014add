"""Many small deployments at once, beside a tenth as many."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from figure import Figure
from rig import Rig, call, cpu_seconds, peak_megabytes, rig, sample, until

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
    with rig(SPEED, LANDFALL_HEALTH_SECONDS="0") as it:
        it.sql("CREATE EXTENSION pg_stat_statements")
        keys = [it.tenant() for _ in range(count // PER_TENANT)]
        it.sql("SELECT pg_stat_statements_reset()")
        cpu, started = cpu_seconds(it.service_pid), time.monotonic()

        def create(number: int) -> None:
            tenant = number % len(keys)
            it.create(
                keys[tenant], sample("minimal", f"token{tenant}", f"site{number}")
            )

        with ThreadPoolExecutor(32) as pool:
            list(pool.map(create, range(count)))
        busy = dict(
            zip(
                it.sql("SELECT id AS ours FROM tenants ORDER BY id").split(),
                range(len(keys)),
                strict=True,
            )
        )
        until(lambda: not retire_finished(it, busy), pause=1)

        cpu = cpu_seconds(it.service_pid) - cpu
        theirs = "SELECT sum(calls) FROM pg_stat_statements WHERE query NOT LIKE '% AS ours %'"
        return Cost(
            seconds=time.monotonic() - started,
            statements=int(it.sql(theirs)) / count,
            ready=int(
                it.sql("SELECT count(*) FROM deployments WHERE status = 'ready'")
            ),
            peak_megabytes=peak_megabytes(it.service_pid),
            cpu_milliseconds=cpu * 1000 / count,
        )


def retire_finished(it: Rig, busy: dict[str, int]) -> int:
    """Switches off the clusters of tenants whose creates have ended, and returns how many are left.

    A simulated cluster holds two sockets, and 10,000 of them would pass a usual limit of open files.
    """
    running = it.sql(
        "SELECT DISTINCT tenant_id AS ours FROM operations WHERE state = 'running'"
    )
    for tenant in busy.keys() - running.split():
        token, servers = (
            f"token{busy.pop(tenant)}",
            f"{it.simulator}/hetzner/v1/servers",
        )
        for server in call("GET", f"{servers}?per_page=50", token)["servers"]:
            if server["name"].endswith("-cp1"):
                call("POST", f"{servers}/{server['id']}/actions/poweroff", token, {})
    return len(busy)
