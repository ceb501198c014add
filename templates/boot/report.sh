# call_landfall PATH CURL-OPTION...
call_landfall() {
  # The token goes through a pipe: any user can read a process's arguments.
  curl --silent --show-error --connect-timeout 10 --max-time 30 \
    --header @<(printf 'Authorization: Bearer %s\n' "$LANDFALL_TOKEN") \
    "${@:2}" "$LANDFALL_URL/v1/deployments/$LANDFALL_DEPLOYMENT/$1"
}

# Prints the end of a log as plain ASCII. Secrets go before any line is cut, so no half of one stays.
excerpt() {
  local text secret
  text=$(tail -n 60 "$1" | tr -d '\0')
  while IFS= read -r secret; do
    [[ -z $secret ]] || text=${text//"$secret"/[redacted]}
  done <<<"$LANDFALL_TOKEN"$'\n'"$JOIN_TOKEN"$'\n'"$OTHER_SECRETS"
  printf '%s\n' "$text" | tail -c 4000 | tr '\t\r' '  ' | tr -c '\n -~' '?'
}

# The last step that has succeeded. The next report tells of it.
DONE=

# write_report STEP STATE [LOG-FILE]
write_report() {
  local log=''
  if [[ -n ${3-} ]]; then
    log=$(excerpt "$3" | sed -e 's/[\\"]/\\&/g' -e 's/$/\\n/' | tr -d '\n')
  fi
  printf '{"step":"%s","state":"%s","log":"%s"%s}' "$1" "$2" "$log" "${DONE:+,\"after\":\"$DONE\"}" \
    >"$WORK/report.json"
}

# send_report CURL-OPTION...
send_report() {
  call_landfall bootstrap/progress --output /dev/null "$@" \
    --header 'Content-Type: application/json' --data-binary "@$WORK/report.json"
}

# report STEP STATE [LOG-FILE]
report() {
  write_report "$@"
  retry 4 send_report --fail
}

# step NAME FUNCTION: a report that is lost stops nothing.
step() {
  local log=/var/log/landfall/$1.log status
  install -d -m 700 /var/log/landfall
  echo "$NODE_NAME: $1"
  report "$1" running || true
  # As the test of an `if` or before `||`, the function would run on past its own errors.
  set +e
  (
    set -e
    "$2"
  ) </dev/null &>"$log"
  status=$?
  set -e
  if ((status != 0)); then
    excerpt "$log" >&2
    report "$1" failed "$log" || true
    exit 1
  fi
  DONE=$1
}
