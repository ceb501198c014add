"""Builds and removes a region with Hetzner's official client, and prints what it saw."""

import json
import sys
import time

from hcloud import APIException, Client
from hcloud.firewalls import FirewallResource, FirewallRule
from hcloud.load_balancers import (
    LoadBalancerService,
    LoadBalancerTarget,
    LoadBalancerTargetLabelSelector,
)
from hcloud.networks import NetworkSubnet

KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILM+rvN+ot98qgEN796jTiQfZfG1KaT0PtFDJ/XFSqti"
URL = sys.argv[1]

client = Client(
    "python",
    api_endpoint=URL,
    api_endpoint_hetzner=URL,
    poll_interval=0.02,
    poll_max_retries=6000,
)


def wait(*actions):
    for action in actions:
        action.wait_until_finished()


def rule(port):
    return FirewallRule("in", "tcp", ["0.0.0.0/0", "::/0"], port=port)


location = client.locations.get_by_name("fsn1")
size = client.server_types.get_by_name("cpx22")
image = client.images.get_by_name_and_architecture("ubuntu-24.04", size.architecture)
key = client.ssh_keys.get_by_fingerprint(client.ssh_keys.create("k", KEY).fingerprint)
duplicate = None
try:
    client.ssh_keys.create("again", KEY + " another comment")
except APIException as error:
    duplicate = error.code

network = client.networks.create("net", "10.0.0.0/16")
wait(network.add_subnet(NetworkSubnet("10.0.1.0/24", "cloud", location.network_zone)))
firewall = client.firewalls.create("fw", rules=[rule("22")]).firewall
group = client.placement_groups.create("group", "spread").placement_group
created = client.servers.create(
    "one",
    size,
    image,
    ssh_keys=[key],
    location=location,
    placement_group=group,
    start_after_create=False,
)
server = created.server
wait(created.action, *created.next_actions)
server.update(labels={"role": "node"})
wait(server.attach_to_network(network, ip="10.0.1.2"))
wait(server.power_on())
guarded = [FirewallResource("server", server=server)]
wait(*firewall.apply_to_resources(guarded), *firewall.set_rules([rule("80")]))
made = client.volumes.create(10, "data", location=location)
volume = made.volume
wait(made.action)
wait(volume.attach(server))

types = client.load_balancer_types
made = client.load_balancers.create("lb", types.get_by_name("lb11"), location=location)
balancer = made.load_balancer
wait(made.action)
wait(balancer.attach_to_network(network, ip="10.0.1.254"))
for port in (80, 443):
    wait(balancer.add_service(LoadBalancerService("tcp", port, 30000, False)))
wait(balancer.update_service(LoadBalancerService(listen_port=443, proxyprotocol=True)))
wait(balancer.delete_service(LoadBalancerService(listen_port=80)))
target = LoadBalancerTarget(
    "label_selector",
    label_selector=LoadBalancerTargetLabelSelector("role=node"),
    use_private_ip=True,
)
wait(balancer.add_target(target))
wait(balancer.change_type(types.get_by_name("lb21")))

[server] = client.servers.get_all(label_selector="role in (node,other)")
balancer.reload()
firewall.reload()
seen = {
    "privateIp": server.private_net[0].ip,
    "status": server.status,
    "volumes": len(server.volumes),
    "targets": len(balancer.targets[0].targets),
    "balancerType": balancer.load_balancer_type.name,
    "ports": [s.listen_port for s in balancer.services if s.proxyprotocol],
    "rules": [r.port for r in firewall.rules],
    "duplicate": duplicate,
    "cpx22": [entry.location.name for entry in size.locations if entry.available],
}

wait(*server.get_actions(), balancer.remove_target(target), volume.detach())
wait(*firewall.remove_from_resources(guarded))
wait(server.shutdown())
while client.servers.get_by_id(server.id).status != "off":
    time.sleep(0.02)
wait(server.detach_from_network(network))
wait(server.delete())
for resource in (balancer, volume, firewall, group, network, key):
    resource.delete()
print(json.dumps(seen))
