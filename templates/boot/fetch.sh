#!/bin/bash
# Waits for this node's boot script, then runs it. systemd starts it again after a failure.
set -euo pipefail

# shellcheck source=/dev/null
source /etc/landfall/node.env
install -d -m 700 /var/lib/landfall
cd /var/lib/landfall
trap 'rm -f boot.sh headers' EXIT

while true; do
  # Only asks the routing table; no packet is sent.
  address=$(ip -4 route get 192.0.2.1 | sed -n 's/.* src \([0-9.]*\).*/\1/p') || address=
  : >headers
  # The token goes through a pipe: any user can read a process's arguments.
  status=$(curl --silent --show-error --connect-timeout 10 --max-time 60 \
    --header @<(printf 'Authorization: Bearer %s\n' "$LANDFALL_TOKEN") \
    --dump-header headers --output boot.sh --write-out '%{http_code}' \
    "$LANDFALL_URL/v1/deployments/$LANDFALL_DEPLOYMENT/bootstrap${address:+?address=$address}") ||
    status=unreachable
  case $status in
    200) break ;;
    401)
      echo "Landfall refused this node's token" >&2
      exit 77
      ;;
  esac
  pause=$(sed -n 's/^retry-after: *\([1-9][0-9]\?\)\r\?$/\1/Ip' headers)
  echo "No boot script yet ($status)"
  sleep "${pause:-10}"
done

bash boot.sh
touch finished
