"""Signs Schemathesis's requests in, points them at real objects, and keeps them on loopback."""

import json
import os

import schemathesis

WORLD = json.loads(os.environ["WORLD"])


def confine(value):
    """Landfall may look up or dial a `url`, or a kubeconfig's server."""
    if isinstance(value, list):
        return [confine(item) for item in value]
    if not isinstance(value, dict):
        return value
    replaced = {"url": WORLD["url"], "kubeconfig": "none"}
    return {key: replaced.get(key) or confine(item) for key, item in value.items()}


def real_id(case, scheme):
    if case.path.startswith("/v1/admin/tenants"):
        return WORLD["tenant"]
    if not case.path.startswith("/v1/deployments"):
        return WORLD["webhook"]
    if scheme == "node":
        return WORLD["booting"]
    return WORLD["ready" if case.method.upper() == "GET" else "queued"]


@schemathesis.hook
def before_call(context, case, kwargs):
    security = case.operation.definition.raw.get("security") or [{None: []}]
    scheme = next(iter(security[0]))
    if scheme:
        case.headers["Authorization"] = f"Bearer {WORLD['tokens'][scheme]}"
    case.body = confine(case.body)
    # Malformed ids stay as they are.
    if len(str(case.path_parameters.get("id"))) == 36:
        case.path_parameters["id"] = real_id(case, scheme)
    if "domain" in case.path_parameters:
        case.path_parameters["domain"] = "pool.example"
