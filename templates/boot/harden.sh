harden() {
  # sshd keeps the first value that it reads, so this sorts before cloud-init's file.
  write_file 644 /etc/ssh/sshd_config.d/00-landfall.conf <<'END'
PasswordAuthentication no
KbdInteractiveAuthentication no
PermitRootLogin prohibit-password
END
  systemctl try-reload-or-restart ssh
  harden_packages
}

# All that is done to a host whose SSH settings are its owner's.
harden_packages() {
  local packages upgrade=0
  read -ra packages <<<"$NODE_PACKAGES"
  if [[ $FAIL2BAN == true ]]; then
    # Debian's fail2ban brings no firewall program, and without one it bans nobody.
    packages+=(fail2ban python3-systemd nftables)
    write_file 644 /etc/fail2ban/jail.d/landfall.local <<'END'
[sshd]
enabled = true
backend = systemd
banaction = nftables-multiport
END
  fi
  if [[ $UNATTENDED_UPGRADES == true ]]; then
    packages+=(unattended-upgrades)
    upgrade=1
  fi
  # All nodes get a kernel on the same day, so none may reboot by itself.
  write_file 644 /etc/apt/apt.conf.d/90landfall <<END
APT::Periodic::Update-Package-Lists "$upgrade";
APT::Periodic::Unattended-Upgrade "$upgrade";
Unattended-Upgrade::Automatic-Reboot "false";
END
  if [[ -n ${packages[*]} ]]; then
    install_packages "${packages[@]}"
  fi
  if [[ $FAIL2BAN == true ]]; then
    systemctl enable --now fail2ban
  fi
}
