#!/bin/bash
# Plays the programs that a sandbox cannot run, by the name that it is called with. Calls are
# listed in /run/calls, and the files in /machine say how the machine behaves.
set -euo pipefail
program=${0##*/}
echo "$program $*" >>/run/calls

unknown() {
  echo "$program: no stand-in for: $*" >&2
  exit 64
}

is_attached() {
  [[ ! -e /machine/attached-after-sleeps ]] ||
    (($(grep -c '^sleep' /run/calls) >= $(</machine/attached-after-sleeps)))
}

private_link='3: enp7s0: <BROADCAST,UP> mtu 1450 state UP\    link/ether 86:00:00:12:34:56 brd ff:ff:ff:ff:ff:ff'

case "$program $*" in
  'curl '*':6443/ping') ;;
  'curl '*) exec /usr/bin/curl "$@" ;;
  'sleep '* | 'sync '* | 'dpkg '*' --configure --pending') ;;
  'uname -m') cat /machine/architecture ;;
  'sysctl --quiet --load '*) test -f "$3" ;;
  'journalctl --unit '*) cat /machine/k3s-error ;;

  'apt-get '*)
    [[ -e /machine/apt-error ]] || exit 0
    cat /machine/apt-error >&2
    exit 100
    ;;

  'ip -4 route get '*) echo "$4 via 172.31.1.1 dev eth0 src $(</machine/public-ip) uid 0" ;;
  'ip -oneline link show') ! is_attached || echo "$private_link" ;;
  'ip -oneline address show') echo "2: eth0    inet $(</machine/public-ip)/32 scope global eth0" ;;
  'ip -4 -oneline address show to '*)
    address=$(</machine/private-ip)
    if is_attached && [[ ! -e /machine/unconfigured && ($6 == "$address/32" || $6 == 10.0.0.0/16) ]]; then
      echo "3: enp7s0    inet $address/32 metric 100 scope global dynamic enp7s0"
    fi
    ;;
  'netplan set '*' ethernets.enp7s0.dhcp4=true') touch /run/dhcp ;;
  'netplan apply') [[ ! -e /run/dhcp ]] || rm /machine/unconfigured ;;

  'systemctl enable --now --no-block '*)
    read -ra start <<<"$(sed -n 's/^ExecStart=//p' "/etc/systemd/system/$4.service")"
    if [[ ! -e /run/$4.active ]] && "${start[@]}"; then touch "/run/$4.active"; fi
    ;;
  'systemctl is-active --quiet '*) test -e "/run/$3.active" ;;
  'systemctl daemon-reload' | 'systemctl try-restart k3s-agent' | 'systemctl try-reload-or-restart ssh') ;;
  'systemctl enable --now fail2ban') ;;
  'systemctl enable --now landfall-renew.timer') test -f "/etc/systemd/system/$3" ;;
  'systemctl enable landfall-ports.service' | 'systemctl enable landfall-boot.service')
    test -f "/etc/systemd/system/${*: -1}"
    ;;
  'systemctl restart --no-block landfall-boot.service' | 'systemctl restart landfall-ports.service') ;;

  'k3s kubectl '*) KUBECONFIG=/etc/rancher/k3s/k3s.yaml exec /opt/kubectl "${@:2}" ;;
  'k3s agent'*) [[ -s /etc/rancher/k3s/config.yaml && ! -e /machine/k3s-error ]] ;;
  'k3s server --cluster-reset '*)
    [[ ! -e /machine/k3s-error ]] || { cat /machine/k3s-error >&2 && exit 1; }
    grep -q '^token: ' /etc/rancher/k3s/config.yaml
    ! grep '^server: ' /etc/rancher/k3s/config.yaml || exit 1
    [[ ! -e /machine/k3s-is-stopped ]] || exit 0
    echo "$AWS_ACCESS_KEY_ID $AWS_SECRET_ACCESS_KEY" >/run/restore-keys
    mkdir -p /var/lib/rancher/k3s/server/db/etcd
    touch /var/lib/rancher/k3s/server/db/reset-flag
    ;;
  'k3s server'*)
    [[ -s /etc/rancher/k3s/config.yaml && ! -e /machine/k3s-error ]] || exit 1
    mkdir -p /var/lib/rancher/k3s/server/db/etcd
    cp /machine/k3s.yaml /etc/rancher/k3s/k3s.yaml
    ;;

  *) unknown "$@" ;;
esac
