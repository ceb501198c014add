"""Prints a Hetzner project as the official client sees it, with ids turned into names."""

import json
import sys

from hcloud import Client

url, token = sys.argv[1:]
client = Client(token, api_endpoint=url, api_endpoint_hetzner=url)
servers = client.servers.get_all()
server_names = {server.id: server.name for server in servers}


def private(resource):
    return {net.network.name: net.ip for net in resource.private_net}


def server(it):
    return {
        "status": it.status,
        "size": it.server_type.name,
        "image": it.image.name,
        "location": it.location.name,
        "public": it.public_net.ipv4.ip,
        "private": private(it),
        "group": it.placement_group and it.placement_group.name,
        "firewalls": sorted(
            applied.firewall.name for applied in it.public_net.firewalls
        ),
    }


def network(it):
    subnets = [[net.type, net.ip_range, net.network_zone] for net in it.subnets]
    return {"range": it.ip_range, "subnets": subnets}


def service(it):
    check = it.health_check
    timing = [check.interval, check.timeout, check.retries]
    return [it.protocol, it.listen_port, it.destination_port, check.port, timing]


def balancer(it):
    resolved = client.request("GET", f"/load_balancers/{it.id}")["load_balancer"][
        "targets"
    ]
    return {
        "type": it.load_balancer_type.name,
        "algorithm": it.algorithm.type,
        "public": it.public_net.ipv4.ip,
        "private": private(it),
        "services": [service(each) for each in it.services],
        "private_targets": all(target.use_private_ip for target in it.targets),
        "targets": sorted(
            server_names[found["server"]["id"]]
            for each in resolved
            for found in each["targets"]
        ),
    }


def firewall(it):
    return [[r.direction, r.protocol, r.port, sorted(r.source_ips)] for r in it.rules]


collections = {
    "servers": (servers, server),
    "networks": (client.networks.get_all(), network),
    "load_balancers": (client.load_balancers.get_all(), balancer),
    "firewalls": (client.firewalls.get_all(), firewall),
    "placement_groups": (client.placement_groups.get_all(), lambda it: it.type),
    "ssh_keys": (client.ssh_keys.get_all(), lambda it: it.public_key),
}
project = {
    kind: {it.name: describe(it) for it in items}
    for kind, (items, describe) in collections.items()
}
labels = [[it.name, it.labels] for items, _ in collections.values() for it in items]
print(json.dumps({"project": project, "labels": labels}))
