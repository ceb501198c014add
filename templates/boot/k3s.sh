install_binary() {
  local architecture file expected
  case $(uname -m) in
    x86_64) architecture=amd64 file=k3s ;;
    aarch64) architecture=arm64 file=k3s-arm64 ;;
    *) fail "There is no k3s for $(uname -m)" ;;
  esac
  local release=$K3S_RELEASES_URL/${K3S_VERSION/+/%2B}
  download "$release/sha256sum-$architecture.txt" "$WORK/checksums"
  expected=$(sed -n "s/^\([0-9a-f]\{64\}\) [ *]$file\$/\1/p" "$WORK/checksums")
  [[ -n $expected ]] || fail "The checksums of k3s $K3S_VERSION do not list $file"
  if sha256sum --check --status <<<"$expected  /usr/local/bin/k3s" 2>/dev/null; then
    return
  fi
  download "$release/$file" "$WORK/k3s"
  sha256sum --check --status <<<"$expected  $WORK/k3s" ||
    fail "The download of k3s $K3S_VERSION does not match its checksum"
  write_file 755 /usr/local/bin/k3s <"$WORK/k3s"
}

K3S_DROP_INS=/etc/rancher/k3s/config.yaml.d

# A share of the memory, and at most 2 GiB, so that a small machine still has room for pods.
reserve_memory() {
  ((RESERVED_MEMORY_PERCENT > 0)) || return 0
  local mib=$(($(getconf _PHYS_PAGES) * $(getconf PAGE_SIZE) * RESERVED_MEMORY_PERCENT / 100 >> 20))
  echo "kubelet-arg+: [system-reserved=memory=$((mib < 2048 ? mib : 2048))Mi]" |
    write_file 600 "$K3S_DROP_INS/10-memory.yaml"
}

# k3s renews its one-year certificates only when it starts, in their last 90 days. Pods run on
# meanwhile, and the random delay keeps the control planes from restarting together.
install_renewal_timer() {
  write_file 755 /usr/local/sbin/landfall-renew <<'END'
#!/bin/sh
for certificate in /var/lib/rancher/k3s/agent/*kubelet.crt /var/lib/rancher/k3s/server/tls/*kube-apiserver.crt; do
  if [ -f "$certificate" ] && ! openssl x509 -noout -checkend $((60 * 86400)) -in "$certificate"; then
    exec systemctl try-restart "$1"
  fi
done
END
  write_file 644 /etc/systemd/system/landfall-renew.service <<END
[Unit]
Description=Restart k3s if its certificates are about to expire

[Service]
Type=oneshot
ExecStart=/usr/local/sbin/landfall-renew $K3S_UNIT
END
  write_file 644 /etc/systemd/system/landfall-renew.timer <<'END'
[Timer]
OnCalendar=daily
RandomizedDelaySec=23h

[Install]
WantedBy=timers.target
END
}

install_k3s() {
  install_binary
  ln -sf k3s /usr/local/bin/kubectl
  ln -sf k3s /usr/local/bin/crictl
  printf '%s' "$K3S_CONFIG" | write_file 600 /etc/rancher/k3s/config.yaml
  printf '%s' "$K3S_REGISTRIES" | write_file 600 /etc/rancher/k3s/registries.yaml
  if [[ -n $K3S_FIRST_START_CONFIG ]]; then
    printf '%s' "$K3S_FIRST_START_CONFIG" | write_file 600 "$K3S_DROP_INS/20-first-start.yaml"
  fi
  reserve_memory
  # A platform of a few dozen controllers runs out of the default.
  write_file 644 /etc/sysctl.d/90-landfall.conf <<'END'
fs.inotify.max_user_instances = 8192
fs.inotify.max_user_watches = 1048576
END
  sysctl --quiet --load /etc/sysctl.d/90-landfall.conf
  write_file 644 "/etc/systemd/system/$K3S_UNIT.service" <<END
[Unit]
Description=k3s $K3S_COMMAND
Wants=network-online.target
After=network-online.target

[Service]
Type=notify
# etcd leaves this file when it is taken out of its cluster. k3s would join again, or found another.
ExecCondition=/usr/bin/test ! -e /var/lib/rancher/k3s/server/db/etcd/tombstone
ExecStart=/usr/local/bin/k3s $K3S_COMMAND
Restart=always
RestartSec=5
TimeoutStartSec=0
# Containers outlive a restart of k3s, and have limits of their own.
KillMode=process
Delegate=yes
LimitNOFILE=1048576
LimitNPROC=infinity
TasksMax=infinity

[Install]
WantedBy=multi-user.target
END
  install_renewal_timer
  systemctl daemon-reload
  systemctl enable --now landfall-renew.timer
}

# wait_for_k3s MINUTES WHAT COMMAND...
wait_for_k3s() {
  wait_for "$1" "${@:3}" && return
  journalctl --unit "$K3S_UNIT" --lines 40 --no-pager --output cat || true
  fail "Waited $1 minutes for $2"
}

# Leaves a k3s that already runs alone.
start_k3s() {
  systemctl enable --now --no-block "$K3S_UNIT"
  wait_for_k3s 15 "k3s to start${JOIN_URL:+ and join $JOIN_URL}" \
    systemctl is-active --quiet "$K3S_UNIT"
  rm -f "$K3S_DROP_INS/20-first-start.yaml"
}
