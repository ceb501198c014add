# etcd admits one new member at a time, so Landfall refuses this report until it is this node's turn.
wait_for_turn() {
  echo "$NODE_NAME: waiting for its turn to join"
  write_report start running
  while true; do
    case $(send_report --write-out '%{http_code}') in
      204) return ;;
      408 | 429) ;;
      4??) fail "Landfall has refused this node's report" ;;
    esac
    sleep 2
  done
}

start_control_plane() {
  if [[ $HAS_JOINED == true && -z $JOIN_URL && ! -d /var/lib/rancher/k3s/server/db/etcd ]]; then
    fail "This node has lost its etcd data. Starting k3s would make a second, empty cluster."
  fi
  # A host that has once been taken out of etcd, and is enrolled again, starts afresh.
  if [[ $HAS_JOINED == false && -e /var/lib/rancher/k3s/server/db/etcd/tombstone ]]; then
    rm -rf /var/lib/rancher/k3s/server/db/etcd
  fi
  start_k3s
  # The API is ready only once this node is a voting member of etcd.
  wait_for_k3s 10 "the Kubernetes API" k3s kubectl get --raw /readyz --request-timeout 5s
}

# Cilium looks for these only when it starts.
apply_gateway_api() {
  download "$GATEWAY_API_URL" "$WORK/gateway-api.yaml"
  retry 5 timeout 300 k3s kubectl apply --server-side --force-conflicts \
    --filename "$WORK/gateway-api.yaml"
  retry 3 k3s kubectl wait crd --all --for condition=Established --timeout 120s
}

put_kubeconfig() {
  local status
  sed "s|https://127.0.0.1:6443|$API_URL|" /etc/rancher/k3s/k3s.yaml >"$WORK/kubeconfig"
  # Without --fail, a refusal is final; a lost reply or a 5xx is tried again.
  status=$(call_landfall "kubeconfig?region=$LANDFALL_REGION" --request PUT \
    --retry 8 --retry-all-errors --output "$WORK/reply" --write-out '%{http_code}' \
    --header 'Content-Type: application/yaml' --data-binary "@$WORK/kubeconfig")
  [[ $status == 204 ]] || fail "Landfall answered $status to the kubeconfig: $(<"$WORK/reply")"
}
