"""A thousand live log streams, ten on each of a hundred creates."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPResponse
from time import sleep
from urllib.request import Request

from figure import Figure
from rig import HTTP, call, rig, sample

DEPLOYMENTS = 100
STREAMS_EACH = 10
# The default pool, and the three for leases and notifications.
MOST_CONNECTIONS = 10 + 3


def event_ids(stream: HTTPResponse) -> list[int]:
    with stream:
        return [int(line[3:]) for line in stream if line.startswith(b"id:")]


def measure() -> Iterator[Figure]:
    with rig(speed=10) as it:
        keys = {}
        for number in range(DEPLOYMENTS):
            key, token = it.tenant(), f"token{number}"
            # No create ends before every stream is open.
            call("PUT", f"{it.simulator}/_sim/projects/{token}", body={"boot": False})
            keys[it.create(key, sample("minimal", token, f"site{number}"))] = key
        urls = list(keys) * STREAMS_EACH
        with ThreadPoolExecutor(len(urls)) as pool:
            readers = []
            for url in urls:
                request = Request(
                    f"{url}/logs", headers={"Authorization": f"Bearer {keys[url]}"}
                )
                readers.append(pool.submit(event_ids, HTTP.open(request)))
            for number in range(DEPLOYMENTS):
                call(
                    "PUT",
                    f"{it.simulator}/_sim/projects/token{number}",
                    body={"boot": True},
                )
            ours = "SELECT count(*) FROM pg_stat_activity WHERE application_name ^@ 'landfall'"
            connections = 0
            while not all(reader.done() for reader in readers):
                connections = max(connections, int(it.sql(ours)))
                sleep(0.5)

        # A stream ends with its operation, though a node may still report after that.
        last = "SELECT deployment_id, id FROM events WHERE message LIKE '%.pool.example is ready'"
        ends = dict(row.split("|") for row in it.sql(last).splitlines())
    whole = 0
    for url, reader in zip(urls, readers, strict=True):
        ids = reader.result()
        whole += ids == list(
            range(1, max(len(ids), int(ends[url.rsplit("/", 1)[1]])) + 1)
        )
    name = "Of 1,000 log streams, the share that got every event once"
    yield Figure(name, "", whole / len(urls), "at least", 1)
    yield Figure(
        "Database connections meanwhile", "", connections, "at most", MOST_CONNECTIONS
    )
