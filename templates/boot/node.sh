#!/bin/bash
# Makes this machine a node of its cluster. It can be run again at any point.
# shellcheck disable=SC2016
{{ variables }}
set -euo pipefail
# shellcheck source=/dev/null
source /etc/landfall/node.env
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT

{% include "boot/common.sh" %}

{% include "boot/report.sh" %}

{% include "boot/harden.sh" %}

{{ profile.network.trim_end() }}

{% include "boot/k3s.sh" %}

{% include "boot/control-plane.sh" %}
{%- if restores %}

{% include "boot/restore.sh" %}
{%- endif %}
{%- if !profile.functions.is_empty() %}

{{ profile.functions }}
{%- endif %}

step harden {{ profile.harden }}
step network wait_for_network
step install {{ profile.install }}
{%- if restores %}
step restore restore_snapshot
{%- endif %}
if [[ $NODE_ROLE == control-plane ]]; then
  [[ -z $JOIN_URL ]] || wait_for_turn
  step start start_control_plane
else
  step start start_k3s
fi
if [[ $CLUSTER_INIT == true ]]; then
  step gateway-api apply_gateway_api
  step kubeconfig put_kubeconfig
fi
# The last report spends the token, so nothing that a power cut takes could be made again.
sync
# Until the report arrives, systemd runs the script again.
report finished 'done'
