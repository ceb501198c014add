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

# write_file MODE PATH: from standard input, all or nothing.
write_file() {
  mkdir -p "$(dirname "$2")"
  (umask 077 && cat >"$2.new")
  chmod "$1" "$2.new"
  mv "$2.new" "$2"
}
