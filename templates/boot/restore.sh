# k3s restores in a run of its own, which ends when etcd has this node as its one member. It takes
# the cluster's token from config.yaml. A second restore would undo what has happened since the first.
restore_snapshot() {
  local restored=/var/lib/landfall/restored flags
  [[ ! -e $restored ]] || return 0
  read -ra flags <<<"$RESTORE_FLAGS"
  AWS_ACCESS_KEY_ID=$RESTORE_ACCESS_KEY AWS_SECRET_ACCESS_KEY=$RESTORE_SECRET_KEY \
    timeout 1800 k3s server --cluster-reset "${flags[@]}"
  # k3s also exits with 0 when it is told to stop. It writes this file only after a restore.
  [[ -e /var/lib/rancher/k3s/server/db/reset-flag ]] || fail "k3s has not restored the snapshot"
  sync
  write_file 600 "$restored" </dev/null
}
