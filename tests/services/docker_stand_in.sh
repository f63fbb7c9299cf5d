# Stands in for `docker compose`, with plain processes. A running service has a file NAME.pid.
docker() {
  shift
  echo "$*" >> docker.log
  case "$*" in
    "exec -T --env "*) variable=$4 && shift 5 && env "$variable" "$@" ;;
    stop*) for name in "$@"; do [ ! -f "$name.pid" ] || kill "$(cat "$name.pid")"; done ;;
  esac
}
