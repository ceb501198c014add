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

# Prints the first of the URLs at which a control plane answers. This sends no secret.
find_control_plane() {
  local url
  for url in $JOIN_URLS; do
    curl --fail --silent --insecure --max-time 5 --output /dev/null "$url/ping" && echo "$url" && return
  done
  return 1
}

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
JOIN_URL=$(retry 10 find_control_plane) || fail "No control plane answers at $JOIN_URLS"
# On the command line, a kubelet argument would replace those of the files.
write_file 600 "$K3S_DROP_INS/00-machine.yaml" <<END
server: $JOIN_URL
node-ip: $node_ip
kubelet-arg+: ["provider-id=hcloud://$server_id"]
END
install_k3s
start_k3s
sync
write_file 644 /var/lib/landfall/finished </dev/null
