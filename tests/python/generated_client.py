"""Creates, applies, bills and deletes a deployment through the client in the given folder."""

import json
import sys
import time

folder, url, key, request_text = sys.argv[1:]
sys.path.insert(0, folder)

from landfall_client import AuthenticatedClient
from landfall_client.api.deployments import (
    apply_request,
    create_deployment,
    delete_deployment,
    export_request,
    get_deployment,
)
from landfall_client.api.providers import (
    delete_saved_credentials,
    get_versions,
    list_saved_credentials,
    rotate_credentials,
    save_credentials,
)
from landfall_client.api.tenant import get_own_tenant, get_usage
from landfall_client.models import CreateRequest, SavedCredentialsRequest

client = AuthenticatedClient(base_url=url, token=key, raise_on_unexpected_status=True)


def settled(deployment_id):
    while True:
        deployment = get_deployment.sync(deployment_id, client=client)
        if deployment.operation.state != "running":
            return deployment
        time.sleep(0.1)


request = json.loads(request_text)
faulty = CreateRequest.from_dict(request | {"orgEmail": "nobody"})
refused = create_deployment.sync(client=client, body=faulty)
body = CreateRequest.from_dict(request)
created = create_deployment.sync(client=client, body=body, idempotency_key="once")
ready = settled(created.id)
secrets = SavedCredentialsRequest(name="main", hetzner_token=body.hetzner_token)
save_credentials.sync(client=client, body=secrets)
exported = export_request.sync(created.id, client=client)
same = apply_request.sync(client=client, body=exported)
exported.credentials = "main"
other = apply_request.sync(client=client, body=exported)
settled(created.id)
rotation = rotate_credentials.sync("main", client=client, body=secrets)
tenant = get_own_tenant.sync(client=client)
delete_deployment.sync(created.id, client=client, purge_bucket=True)
gone = settled(created.id)
before = list_saved_credentials.sync(client=client)
delete_saved_credentials.sync("main", client=client)
after = list_saved_credentials.sync(client=client)

report = {
    "faults": [fault.pointer for fault in refused.errors],
    "statuses": [created.status, ready.status, gone.status],
    "nodes": [len(region.nodes) for region in ready.regions],
    "actions": [same.action, other.action],
    "rotated": [deployment.rotated for deployment in rotation.deployments],
    "billed": len(get_usage.sync(client=client).items[0].resources),
    "inUse": tenant.used.deployments,
    "hasCharts": bool(get_versions.sync(client=client).charts),
    "saved": [len(before.items), len(after.items)],
}
print(json.dumps(report))
