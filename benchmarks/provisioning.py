"""One large deployment at the simulator's real speed, beside Hetzner's Ansible collection."""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from figure import Figure
from rig import ROOT, Rig, call, rig, sample, wait_for_status

# From docs/simulator.md.
CREATE_PATH = 20 + 5 + 8  # Create, attach, power on.
# Then the founder boots and takes four steps, each of the other two control planes starts and joins
# etcd in turn, and a round of the cluster's controllers calls the last one Ready.
READY_PATH = CREATE_PATH + 30 + 4 * 2 + 2 * (2 + 10) + 3
DELETE_PATH = (
    12 + 3
)  # Delete a server, then wait until its firewall is no longer in use.


def measure() -> Iterator[Figure]:
    with rig(speed=1) as it:
        key, request = it.tenant(), sample("large", "landfall", "acme")
        started = time.monotonic()
        url = it.create(key, request)
        wait_for_status(url, key, "provisioning", "bootstrapping")
        seconds, journal = time.monotonic() - started, it.journal("landfall")
        wait_for_status(url, key, "bootstrapping", "ready")
        to_ready = time.monotonic() - started

        started = time.monotonic()
        call("DELETE", url, key)
        wait_for_status(url, key, "deleting", "deleted")
        deletion = time.monotonic() - started

        peer_seconds = run_peer(it, request)
        peer_journal = it.journal("peer")
    if standing(journal) != standing(peer_journal):
        raise RuntimeError(
            f"the peer made {standing(peer_journal)}, not {standing(journal)}"
        )

    calls, peer_calls = len(journal["requests"]), len(peer_journal["requests"])
    for name, ours, other, unit, target in [
        (
            "Time until the resources stand, over the critical path",
            seconds,
            CREATE_PATH,
            " s",
            1.1,
        ),
        ("The same, over the peer's", seconds, peer_seconds, " s", 1 / 3),
        ("Provider requests, over the peer's", calls, peer_calls, "", 1 / 5),
        ("POST to `ready`, over its critical path", to_ready, READY_PATH, " s", 1.1),
        ("Deletion, over its critical path", deletion, DELETE_PATH, " s", 1.25),
    ]:
        yield Figure(
            name,
            f"{ours:.4g}{unit} / {other:.4g}{unit}",
            ours / other,
            "at most",
            target,
        )
    yield Figure("Provider requests, polls included", "", calls, "at most", 220)


def standing(journal: Any) -> Counter[str]:
    return Counter(made["kind"] for made in journal["created"] if made["exists"])


def inventory(request: dict[str, Any]) -> dict[str, Any]:
    """Each region and each server is a host, so that Ansible works on them in parallel."""
    regions, servers = {}, {}
    for region in request["regions"]:
        place = region["cloudRegion"]
        regions[place] = {"region": place}
        for role, size, first, count in [
            ("control-plane", region["controlPlaneSize"], 2, 3),
            ("worker", region["workerSize"], 10, region["workerCount"]),
        ]:
            for host in range(first, first + count):
                facts = {
                    "region": place,
                    "role": role,
                    "size": size,
                    "address": f"10.0.1.{host}",
                }
                servers[f"{place}-{host}"] = facts
    shared = {
        "ssh_public_key": request["sshPublicKey"],
        "ansible_connection": "local",
        "ansible_python_interpreter": sys.executable,
    }
    groups = {"regions": {"hosts": regions}, "servers": {"hosts": servers}}
    return {"all": {"vars": shared, "children": groups}}


def run_peer(it: Rig, request: dict[str, Any]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        hosts = Path(folder, "hosts.json")
        hosts.write_text(json.dumps(inventory(request)))
        settings = {
            "HOME": folder,
            "LC_ALL": "C.UTF-8",
            "PATH": "/usr/bin:/bin",
            "ANSIBLE_PIPELINING": "true",
            "HCLOUD_TOKEN": "peer",
            "HCLOUD_ENDPOINT": f"{it.simulator}/hetzner/v1",
            "HETZNER_ENDPOINT": f"{it.simulator}/hetzner/v1",
        }
        playbook = ROOT / "benchmarks/peer/playbook.yml"
        ansible = Path(sys.executable).with_name("ansible-playbook")
        started = time.monotonic()
        done = subprocess.run(
            [ansible, "--forks=10", "--inventory", hosts, playbook],
            check=False,
            env=settings,
            input="",
            capture_output=True,
            text=True,
        )
        if done.returncode != 0:
            raise RuntimeError(
                f"the peer failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}"
            )
        return time.monotonic() - started
