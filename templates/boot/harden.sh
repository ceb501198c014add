apt_get() {
  DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 \
    retry 5 timeout 600 apt-get --quiet --yes -o DPkg::Lock::Timeout=300 "$@"
}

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
  local packages=() upgrade=0
  if [[ $FAIL2BAN == true ]]; then
    packages+=(fail2ban python3-systemd)
    write_file 644 /etc/fail2ban/jail.d/landfall.local <<'END'
[sshd]
enabled = true
backend = systemd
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
    apt_get update
    apt_get install --no-install-recommends "${packages[@]}"
  fi
  if [[ $FAIL2BAN == true ]]; then
    systemctl enable --now fail2ban
  fi
}
