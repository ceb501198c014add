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
  command -v nft >/dev/null || install_packages nftables
  # A table of its own, replaced as a whole, leaves the host's other rules alone. `redirect` would
  # need an address on the incoming device, and a pod's device has none.
  write_file 644 /etc/landfall/ports.nft <<'END'
table ip landfall
delete table ip landfall
table ip landfall {
  chain web {
    ip daddr 127.0.0.0/8 return
    fib daddr type local tcp dport 80 dnat to ip daddr : 30080
    fib daddr type local tcp dport 443 dnat to ip daddr : 30443
  }
  chain prerouting {
    type nat hook prerouting priority -100;
    jump web
  }
  chain output {
    type nat hook output priority -100;
    jump web
  }
}
END
  local load
  load="$(command -v nft) --file /etc/landfall/ports.nft"
  write_file 644 /etc/systemd/system/landfall-ports.service <<END
[Unit]
Description=Forward ports 80 and 443 to the cluster's Gateway
After=nftables.service

[Service]
Type=oneshot
RemainAfterExit=yes
ExecStart=$load

[Install]
WantedBy=multi-user.target
END
  # The host's own firewall flushes every table whenever it is loaded.
  write_file 644 /etc/systemd/system/nftables.service.d/landfall.conf <<END
[Service]
ExecStartPost=-$load
ExecReload=-$load
END
  systemctl daemon-reload
  systemctl enable landfall-ports.service
  systemctl restart landfall-ports.service
}

# A static pod needs neither the CNI nor the address that it is about to announce.
install_kube_vip() {
  printf '%s' "$KUBE_VIP" | write_file 600 /var/lib/rancher/k3s/agent/pod-manifests/kube-vip.yaml
}
