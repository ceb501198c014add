# Prints the first of this machine's addresses that is in PRIVATE_RANGE.
private_address() {
  ip -4 -oneline address show to "$PRIVATE_RANGE" | sed -n '1s/.* inet \([0-9.]*\).*/\1/p' | grep .
}

# The private interface can appear late, or without an address.
wait_for_network() {
  wait_for 1 private_address && return
  local interface
  # Hetzner's private interfaces have such hardware addresses, whatever their names.
  interface=$(ip -oneline link show | sed -n 's/^[0-9]*: \([^:@]*\): .* link\/ether 86:.*/\1/p')
  if [[ -n $interface ]]; then
    # A static address would lack the routes that DHCP brings.
    netplan set --origin-hint 60-landfall "ethernets.${interface%%$'\n'*}.dhcp4=true"
    timeout 120 netplan apply
  fi
  wait_for 4 private_address && return
  ip -oneline address show
  fail "Waited 5 minutes for the private address $PRIVATE_RANGE"
}
