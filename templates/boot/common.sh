export LC_ALL=C

fail() {
  echo "$*" >&2
  exit 1
}

# retry TIMES COMMAND...
retry() {
  local times=$1 try
  shift
  for ((try = 1; try < times; try++)); do
    "$@" && return
    sleep $((try * 3))
  done
  "$@"
}

# wait_for MINUTES COMMAND...: asks every five seconds. The command must bound its own time.
wait_for() {
  local tries=$(($1 * 12))
  shift
  while ((tries-- > 0)); do
    "$@" &>/dev/null && return
    sleep 5
  done
  "$@"
}

# download URL FILE
download() {
  retry 6 curl --fail --silent --show-error --location --connect-timeout 15 --max-time 600 \
    --output "$2" "$1" || fail "Could not download $1"
}

# write_file MODE PATH: from standard input, all or nothing, even if the power fails.
write_file() {
  mkdir -p "$(dirname "$2")"
  (umask 077 && cat >"$2.new")
  chmod "$1" "$2.new"
  sync "$2.new"
  mv "$2.new" "$2"
}

# install_packages NAME...
install_packages() {
  DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 retry 5 try_to_install "$@"
}

# Only the last command decides: the others can fail for reasons that do not concern these packages.
try_to_install() {
  local apt=(timeout 600 apt-get --quiet --yes -o DPkg::Lock::Timeout=300)
  # After a reboot in the middle of an installation, apt refuses to work until this has run.
  timeout 600 dpkg --force-confdef --force-confold --configure --pending || true
  "${apt[@]}" update || true
  "${apt[@]}" install --no-install-recommends --fix-broken --no-remove "$@"
}
