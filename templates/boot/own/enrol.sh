#!/bin/bash
# Installs the unit that boots this host into its cluster. Its settings come in the environment.
set -euo pipefail
umask 077

fail() {
  echo "$*" >&2
  exit 1
}

((EUID == 0)) || fail "Run this as root."
for program in apt-get curl ip systemctl; do
  command -v "$program" >/dev/null || fail "This host needs $program, as Debian and Ubuntu have it."
done
if [[ -e /var/lib/rancher/k3s ]] && ! grep -qsF "$LANDFALL_DEPLOYMENT" /etc/landfall/node.env; then
  fail "This host holds another cluster's data in /var/lib/rancher/k3s. Nothing was changed."
fi

mkdir -p /etc/landfall
for name in LANDFALL_URL LANDFALL_DEPLOYMENT LANDFALL_REGION LANDFALL_TOKEN; do
  printf '%s=%q\n' "$name" "${!name}"
done >/etc/landfall/node.env
cat >/usr/local/sbin/landfall-boot <<'END'
{% include "boot/fetch.sh" %}
END
cat >/etc/systemd/system/landfall-boot.service <<'END'
{% include "boot/landfall-boot.service" %}
END
chmod 700 /usr/local/sbin/landfall-boot
chmod 644 /etc/systemd/system/landfall-boot.service
rm -f /var/lib/landfall/finished
systemctl daemon-reload
systemctl enable landfall-boot.service
sync
systemctl restart --no-block landfall-boot.service
echo "Enrolled. Follow the boot with: journalctl --follow --unit landfall-boot"
