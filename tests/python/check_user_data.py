"""Checks a cloud-config file with cloud-init's own schema, and prints what cloud-init would read."""

import json
import sys
from pathlib import Path

import yaml  # type: ignore[import-untyped]
from cloudinit.config import schema  # type: ignore[import-not-found]


def main(path: str) -> None:
    full = schema.get_schema()
    schema.validate_cloudconfig_file(path, full)
    config = yaml.safe_load(Path(path).read_text())
    # The schema lets a misspelt top-level key pass.
    known = {
        key for part in full["$defs"].values() for key in part.get("properties", {})
    }
    if unknown := sorted(set(config) - known):
        sys.exit(f"unknown keys: {unknown}")
    print(json.dumps(config))


if __name__ == "__main__":
    main(sys.argv[1])
