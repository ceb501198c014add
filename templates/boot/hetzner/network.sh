# Prints the first of this machine's addresses that is in PRIVATE_RANGE.
private_address() {
  ip -4 -oneline address show to "$PRIVATE_RANGE" | sed -n '1s/.* inet \([0-9.]*\).*/\1/p' | grep .
}

# Hetzner's private interfaces have such hardware addresses, whatever their names.
private_interface() {
  ip -oneline link show | sed -n 's/^[0-9]*: \([^:@]*\): .* link\/ether 86:.*/\1/p' | grep -m 1 .
}

# The private interface can appear late, or without an address.
wait_for_network() {
  wait_for 1 private_address && return
  if wait_for 4 private_interface; then
    # A static address would lack the routes that DHCP brings.
    netplan set --origin-hint 60-landfall "ethernets.$(private_interface).dhcp4=true"
    timeout 120 netplan apply
    wait_for 1 private_address && return
  fi
  ip -oneline address show
  fail "Waited in vain for the private address $PRIVATE_RANGE"
}
