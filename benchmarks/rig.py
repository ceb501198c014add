"""A fresh Postgres, simulator and replica, all on loopback."""

import getpass
import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BINARY = os.environ["LANDFALL_BINARY"]
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def call(method: str, url: str, token: str = "", body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    with HTTP.open(urllib.request.Request(url, data, headers, method=method)) as reply:
        return json.load(reply)


def output(*command: str | Path, given: str | None = None) -> str:
    return subprocess.run(
        command, input=given, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def until(condition: Callable[[], object], pause: float = 0.05) -> None:
    deadline = time.monotonic() + 3600
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(pause)


def sample(name: str, token: str, subdomain: str) -> dict[str, Any]:
    request = json.loads((ROOT / "examples/requests" / f"{name}.json").read_text())
    return {**request, "hetznerToken": token, "sovereignSubdomain": subdomain}


def cpu_seconds(pid: int) -> float:
    """Of the process, and of its children that run or have ended."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:15]
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    try:
        running = sum(cpu_seconds(int(child)) for child in children)
    except (FileNotFoundError, ProcessLookupError):
        # A child has just ended, and its time has gone to the parent's count.
        return cpu_seconds(pid)
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + running


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def postgres_program(name: str) -> Path:
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb")
    )
    return Path(initdb).resolve().with_name(name)


@dataclass
class Rig:
    url: str
    simulator: str
    database: str
    settings: dict[str, str]
    service_pid: int
    postgres_pid: int

    def sql(self, statement: str, rows: str | None = None) -> str:
        psql = postgres_program("psql")
        return output(
            psql,
            "-XqAt",
            "-vON_ERROR_STOP=1",
            "-c",
            statement,
            self.database,
            given=rows,
        ).strip()

    def tenant(self) -> str:
        tenant = call(
            "POST",
            f"{self.url}/v1/admin/tenants",
            self.settings["LANDFALL_ADMIN_TOKEN"],
            {"name": "Bench"},
        )
        return str(tenant["apiKey"])

    def create(self, key: str, request: dict[str, Any]) -> str:
        """The new deployment's URL."""
        created = call("POST", f"{self.url}/v1/deployments", key, request)
        return f"{self.url}/v1/deployments/{created['id']}"

    def journal(self, token: str) -> Any:
        return call("GET", f"{self.simulator}/_sim/projects/{token}")


def wait_for_status(url: str, key: str, passing: str, wanted: str) -> None:
    until(lambda: call("GET", url, key)["status"] != passing)
    deployment = call("GET", url, key)
    if deployment["status"] != wanted:
        raise RuntimeError(
            f"{deployment['status']}, not {wanted}: {deployment['error']}"
        )


@contextmanager
def running(*command: str | Path, **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)


def announced_url(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return process.stdout.readline().removeprefix("listening on ").strip()


def start_postgres(stack: ExitStack) -> tuple[str, int]:
    """With its default settings, so every commit waits for the disk."""
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    user = "nobody" if os.geteuid() == 0 else getpass.getuser()
    shutil.chown(folder, user)
    initdb = [str(postgres_program("initdb")), "-Ubench", "-Atrust", "-EUTF8", folder]
    subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, user=user, cwd=folder)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = ["-h127.0.0.1", f"-p{port}", f"-k{folder}", "-clog_min_messages=panic"]
    settings.append("-cshared_preload_libraries=pg_stat_statements")
    postgres = running(
        postgres_program("postgres"), "-D", folder, *settings, user=user, cwd=folder
    )
    pid = stack.enter_context(postgres).pid
    url = f"postgres://bench@127.0.0.1:{port}/postgres"
    until(lambda: subprocess.call([postgres_program("pg_isready"), "-qd", url]) == 0)
    return url, pid


@contextmanager
def rig(speed: int, **more_settings: str) -> Iterator[Rig]:
    with ExitStack() as stack:
        database, postgres_pid = start_postgres(stack)
        simulating = running(
            BINARY, "simulator", "--listen=127.0.0.1:0", f"--speed={speed}"
        )
        simulator = announced_url(stack.enter_context(simulating))
        settings = {
            "DATABASE_URL": database,
            "LANDFALL_LISTEN": "127.0.0.1:0",
            "LANDFALL_ADMIN_TOKEN": secrets.token_hex(),
            "LANDFALL_ENCRYPTION_KEYS": output(BINARY, "keys", "generate"),
            "LANDFALL_POOL_DOMAINS": "pool.example",
            "LANDFALL_HETZNER_URL": f"{simulator}/hetzner/v1",
            "LANDFALL_S3_URL": f"{simulator}/s3",
            "LANDFALL_RATE_LIMIT": "0",
            "LANDFALL_PACE": str(speed),
            "LANDFALL_LOG": "warn",
            **more_settings,
        }
        service = stack.enter_context(running(BINARY, "serve", env=settings))
        url = announced_url(service)
        yield Rig(url, simulator, database, settings, service.pid, postgres_pid)
