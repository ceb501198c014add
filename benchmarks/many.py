"""A thousand small deployments at once, beside a hundred."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from figure import Figure
from rig import cpu_seconds, peak_megabytes, rig, sample, until

PER_TENANT = 10
SPEED = 2


@dataclass
class Cost:
    ready: int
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


def provision(count: int) -> Cost:
    with rig(SPEED) as it:
        it.sql("CREATE EXTENSION pg_stat_statements")
        keys = [it.tenant() for _ in range(count // PER_TENANT)]
        it.sql("SELECT pg_stat_statements_reset()")
        cpu = cpu_seconds(it.service_pid)

        def create(number: int) -> None:
            tenant = number % len(keys)
            it.create(
                keys[tenant], sample("minimal", f"token{tenant}", f"site{number}")
            )

        with ThreadPoolExecutor(32) as pool:
            list(pool.map(create, range(count)))
        running = "SELECT count(*) AS ours FROM operations WHERE state = 'running'"
        until(lambda: it.sql(running) == "0", pause=1)

        cpu = cpu_seconds(it.service_pid) - cpu
        theirs = "SELECT sum(calls) FROM pg_stat_statements WHERE query NOT LIKE '% AS ours %'"
        return Cost(
            statements=int(it.sql(theirs)) / count,
            ready=int(
                it.sql("SELECT count(*) FROM deployments WHERE status = 'ready'")
            ),
            peak_megabytes=peak_megabytes(it.service_pid),
            cpu_milliseconds=cpu * 1000 / count,
        )
