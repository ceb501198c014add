"""Checking 10,000 deployments a minute: alone, beside clusters that hang, and with two replicas."""

import re
import time
from collections.abc import Iterator
from statistics import median

from copies import give_copies_access, store_copies
from figure import Figure
from rig import (
    BINARY,
    HTTP,
    Rig,
    announced_url,
    call,
    cpu_seconds,
    peak_megabytes,
    rig,
    running,
    sample,
    until,
    wait_for_status,
)

TENANTS = 10
CLUSTERS_PER_TENANT = 5
FLEET = 10_000
# Long enough for every deployment's `checkedAt` to be written once.
MINUTES = 6
LIST_NODES = "/kubernetes/api/v1/nodes"


def measure() -> Iterator[Figure]:
    with rig(speed=20, LANDFALL_DRIFT_SECONDS="0") as it:
        store_fleet(it)
        until(lambda: count(it, "healthy") == FLEET, pause=5)

        pids = (it.service_pid, it.postgres_pid)
        cpu, checks = sum(map(cpu_seconds, pids)), checks_by(it.url)
        time.sleep(60 * MINUTES)
        cores = (sum(map(cpu_seconds, pids)) - cpu) / (60 * MINUTES)
        rate = f"{(checks_by(it.url) - checks) / MINUTES:,.0f} checks a minute"
        yield Figure(
            "Cores that the service and Postgres use to watch 10,000 deployments",
            rate,
            cores,
            "at most",
            0.5,
        )

        calm, calm_megabytes = create_seconds(it), peak_megabytes(it.service_pid)
        rule = {
            "project": "token0",
            "path": LIST_NODES,
            "times": None,
            "effect": {"type": "holdRequest"},
        }
        call("POST", f"{it.simulator}/_sim/faults", body=rule)
        until(lambda: count(it, "unreachable") == FLEET // TENANTS, pause=5)

        before, started = sound_checks(it), time.monotonic()
        busy = create_seconds(it)
        time.sleep(60 - (time.monotonic() - started))
        checked, due = sound_checks(it) - before, FLEET - FLEET // TENANTS
        name = "While 1,000 of them hang, the share of the others checked in a minute"
        yield Figure(name, f"{checked:,} / {due:,}", checked / due, "at least", 0.97)
        yield Figure(
            "A create's time meanwhile, over its time before",
            f"{busy:.2f} s / {calm:.2f} s",
            busy / calm,
            "at most",
            1.2,
        )
        yield Figure(
            "The service's peak memory in all this, MB",
            f"{calm_megabytes:.0f} before any hung",
            peak_megabytes(it.service_pid),
            "at most",
            300,
        )

        with running(BINARY, "serve", env=it.settings) as other:
            url, first = announced_url(other), checks_by(it.url)
            time.sleep(60)
            shares = checks_by(it.url) - first, checks_by(url)
        name = "With two replicas, the busier one's share of the checks"
        yield Figure(
            name,
            f"{shares[0]:,} and {shares[1]:,}",
            max(shares) / sum(shares),
            "at most",
            0.7,
        )


def store_fleet(it: Rig) -> None:
    originals = []
    for tenant in range(TENANTS):
        key = it.tenant()
        for cluster in range(CLUSTERS_PER_TENANT):
            url = it.create(
                key, sample("minimal", f"token{tenant}", f"site{tenant}x{cluster}")
            )
            originals.append(url.rsplit("/", 1)[1])
    until(
        lambda: (
            it.sql("SELECT count(*) FROM deployments WHERE status <> 'ready'") == "0"
        ),
        pause=1,
    )
    store_copies(it, originals, FLEET // len(originals) - 1)
    give_copies_access(it)


def count(it: Rig, health: str) -> int:
    return int(
        it.sql(
            f"SELECT count(*) FROM deployments WHERE health_state(health, stale_at) = '{health}'"
        )
    )


def checks_by(url: str) -> int:
    with HTTP.open(f"{url}/metrics") as reply:
        return int(
            re.findall(
                r"(?m)^landfall_health_checks_total (\d+)", reply.read().decode()
            )[0]
        )


def sound_checks(it: Rig) -> int:
    """As the clusters that answer have seen them."""
    journals = (it.journal(f"token{tenant}") for tenant in range(1, TENANTS))
    return sum(
        request["path"] == LIST_NODES
        for journal in journals
        for request in journal["clusterRequests"]
    )


def create_seconds(it: Rig) -> float:
    """The median of three, for another tenant."""
    key, times = it.tenant(), []
    for _ in range(3):
        started = time.monotonic()
        url = it.create(key, sample("minimal", "newcomer", f"new{time.time_ns()}"))
        wait_for_status(url, key, "provisioning", "bootstrapping")
        wait_for_status(url, key, "bootstrapping", "ready")
        times.append(time.monotonic() - started)
    return median(times)
