"""Creates, polls and deletes a deployment through the client generated into the given folder."""

import json
import sys
import time

folder, url, key, request_text = sys.argv[1:]
sys.path.insert(0, folder)

from landfall_client import AuthenticatedClient
from landfall_client.api.deployments import (
    create_deployment,
    delete_deployment,
    get_deployment,
)
from landfall_client.models import CreateRequest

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
delete_deployment.sync(created.id, client=client, purge_bucket=True)
gone = settled(created.id)

report = {
    "faults": [fault.pointer for fault in refused.errors],
    "statuses": [created.status, ready.status, gone.status],
    "nodes": [len(region.nodes) for region in ready.regions],
}
print(json.dumps(report))
