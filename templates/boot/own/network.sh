has_address() {
  ip -4 -oneline address show to "$PRIVATE_RANGE" | grep .
}

wait_for_network() {
  if ! wait_for 5 has_address; then
    ip -oneline address show
    fail "Waited 5 minutes for this machine to have the address ${PRIVATE_RANGE%/*}"
  fi
  forward_ports
  [[ -z $KUBE_VIP ]] || install_kube_vip
}

# No load balancer stands in front, so each node passes the web's ports on to the Gateway's.
forward_ports() {
  if ! command -v nft >/dev/null; then
    apt_get update
    apt_get install --no-install-recommends nftables
  fi
  # A table of its own, replaced as a whole, leaves the host's other rules alone.
  write_file 644 /etc/landfall/ports.nft <<'END'
table ip landfall
delete table ip landfall
table ip landfall {
  chain prerouting {
    type nat hook prerouting priority -100;
    fib daddr type local tcp dport 80 redirect to :30080
    fib daddr type local tcp dport 443 redirect to :30443
  }
}
END
  write_file 644 /etc/systemd/system/landfall-ports.service <<END
[Unit]
Description=Forward ports 80 and 443 to the cluster's Gateway
After=nftables.service
PartOf=nftables.service

[Service]
Type=oneshot
RemainAfterExit=yes
ExecStart=$(command -v nft) --file /etc/landfall/ports.nft

[Install]
WantedBy=multi-user.target
END
  systemctl daemon-reload
  systemctl enable --now landfall-ports.service
}

# A static pod needs neither the CNI nor the address that it is about to announce.
install_kube_vip() {
  printf '%s' "$KUBE_VIP" | write_file 600 /var/lib/rancher/k3s/agent/pod-manifests/kube-vip.yaml
}
