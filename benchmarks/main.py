"""Takes the measures of docs/performance.md, and prints them as a Markdown table."""

import argparse
import os
import signal
from pathlib import Path

import health
import many
import provisioning
import reading
import size
import streams

MEASURES = {
    "provisioning": provisioning.measure,
    "many": many.measure,
    "fleet": many.measure_fleet,
    "size": size.measure,
    "reading": reading.measure,
    "health": health.measure,
    "streams": streams.measure,
}


def main() -> None:
    # A background job starts with SIGINT ignored. Its children would inherit that, and never stop.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("measures", nargs="*", choices=MEASURES, help="default: all")
    chosen = parser.parse_args().measures or MEASURES

    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next(
        (line.split(": ")[1] for line in lines if line.startswith("model name")), ""
    )
    print(f"{os.cpu_count()} cores of {model}\n")
    print(
        "| Measure | Result | Figure | Target | Met |\n| --- | --- | --- | --- | --- |"
    )
    for name in chosen:
        for figure in MEASURES[name]():
            print(figure.row(), flush=True)


main()
