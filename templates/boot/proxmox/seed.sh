# Landfall takes the seed image away after this boot, and cloud-init cannot work without it.
install_for_proxmox() {
  grow_disk_at_each_boot
  keep_network_on_a_new_card
  # Left on, some images' cloud-init would replace the VM's network settings and SSH host keys.
  write_file 644 /etc/cloud/cloud-init.disabled </dev/null
  install_k3s
}

grow_disk_at_each_boot() {
  command -v growpart >/dev/null || install_packages cloud-guest-utils
  write_file 755 /usr/local/sbin/landfall-grow <<'END'
{% include "boot/proxmox/grow.sh" %}
END
  write_file 644 /etc/systemd/system/landfall-grow.service <<'END'
[Unit]
Description=Grow the root file system to the size of its disk
Before=k3s.service k3s-agent.service

[Service]
Type=oneshot
ExecStart=/usr/local/sbin/landfall-grow

[Install]
WantedBy=multi-user.target
END
  systemctl enable landfall-grow.service
}

# The seed names the card by its MAC address, which a restore from a backup can change. Where
# netplan and systemd-networkd configure a VM's only card, its settings now go to any card.
keep_network_on_a_new_card() {
  local cards=(/sys/class/net/*/device) settings=10-netplan-eth0.network
  if [[ -z ${cards[1]-} && -e /run/systemd/network/$settings ]]; then
    write_file 644 "/etc/systemd/network/$settings.d/landfall.conf" <<'END'
[Match]
MACAddress=
PermanentMACAddress=
Name=
Name=e*
END
  fi
}
