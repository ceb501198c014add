#!/bin/bash
# Makes a server that the cluster autoscaler created a worker. It never calls Landfall.
# shellcheck disable=SC2016
{{ variables }}
set -euo pipefail
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT

{% include "boot/common.sh" %}

{% include "boot/harden.sh" %}

{% include "boot/hetzner/network.sh" %}

{% include "boot/k3s.sh" %}

harden
wait_for_network
if [[ $MESHED == true ]]; then
  # Only asks the routing table; no packet is sent.
  node_ip=$(ip -4 route get 192.0.2.1 | sed -n 's/.* src \([0-9.]*\).*/\1/p')
else
  node_ip=$(private_address)
fi
# On Hetzner, cloud-init's instance id is the server's id.
server_id=$(</var/lib/cloud/data/instance-id)
K3S_COMMAND+=" --node-ip=$node_ip --kubelet-arg=provider-id=hcloud://$server_id"
install_k3s
start_k3s
sync
write_file 644 /var/lib/landfall/finished </dev/null
