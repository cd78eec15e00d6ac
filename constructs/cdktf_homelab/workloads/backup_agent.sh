# Backs up and restores one volume with restic. Usage: sh backup.sh restore|serve|dumper|now|list|stage ID
# $HOMELAB_VOLUME is the claim. $HOMELAB_WORK is a folder that the pod's backup containers share.
set -u
volume=${HOMELAB_VOLUME:-} work=$HOMELAB_WORK
marker=$volume/.homelab-restore # Holds the id of a backup until all of it is in the volume.
PAUSE=300                       # Seconds before the first backup, so that the app can start, and between tries.

fail() {
  echo "$1" >&2
  exit "${2:-1}"
}

# A folder that cannot be read counts as data.
holds_data() {
  [ -n "$(find "$1" \( -path "$1/lost+found" -o -path "$marker" \) -prune -o ! -type d -print 2>&1 | head -n 1)" ]
}

# Sets $latest and $taken. Both are empty only if the store itself says that it has no backup.
read_store() {
  latest='' taken=''
  # restic would retry for a quarter of an hour, in silence.
  ids=$(timeout 30 restic list snapshots --no-lock 2>"$work/said")
  case $? in
  0) ;;
  10) restic init >/dev/null || fail "Cannot make a repository at $RESTIC_REPOSITORY." ;;
  12) fail "The password does not open the backups at $RESTIC_REPOSITORY." 12 ;;
  *) fail "Cannot read the backup store at $RESTIC_REPOSITORY: $(grep . "$work/said" | head -n 1 | grep . || echo no answer)" ;;
  esac
  [ -n "$ids" ] || return 0
  found=$(restic snapshots latest --json --no-lock)
  latest=$(echo "$found" | sed -n 's/.*"id":"\([0-9a-f]*\)".*/\1/p')
  taken=$(echo "$found" | sed -n 's/.*"time":"\([0-9-]*\)T\([0-9:]*\).*/\1 \2/p')
  [ -n "$latest" ] || fail "Cannot read the latest backup at $RESTIC_REPOSITORY."
}

restore() {
  if [ ! -e "$marker" ] && holds_data "$volume"; then
    echo "The volume holds data, and is left as it is."
    return
  fi
  trap '[ $? = 0 ] || echo "The app waits until its volume can be restored. It does not start empty." >&2' EXIT
  # Pods that share the volume take turns, and the later ones find it filled.
  exec 9>>"$marker"
  flock 9 || fail "Cannot lock $marker."
  if [ -s "$marker" ]; then
    read_store
  elif ! holds_data "$volume"; then
    read_store
    [ -z "$latest" ] || echo "$latest" >"$marker" || fail "Cannot write to the volume."
    [ -n "$latest" ] || echo "There is no backup yet, so the app starts empty."
  fi
  if [ -s "$marker" ]; then
    sync "$marker"
    restic restore "$(cat "$marker")" --no-lock --target "$volume" --delete \
      --exclude /lost+found --exclude "/${marker##*/}" || fail "The restore did not finish."
    sync -f "$volume"
  fi
  rm -f "$marker"
}

# Runs in the app's own image, and makes a dump whenever one is asked for.
dumper() {
  trap exit TERM
  export DUMP="$work/dump"
  while :; do
    if [ -e "$work/dump-wanted" ]; then
      rm -rf "$work/dump-wanted" "$DUMP"
      mkdir "$DUMP" && sh -ec "$1" &
      wait $!
      echo $? >"$work/dump-ending" && mv "$work/dump-ending" "$work/dump-ended"
    fi
    sleep 1
  done
}

dump() {
  rm -f "$work/dump-ended"
  : >"$work/dump-wanted"
  deadline=$(($(date +%s) + 21600))
  until [ -e "$work/dump-ended" ]; do
    [ "$(date +%s)" -lt "$deadline" ] || fail "The dump did not end within six hours."
    sleep 1
  done
  status=$(cat "$work/dump-ended")
  [ "$status" = 0 ] || fail "The dump command failed with exit code $status. See the log of the container $DUMPER."
  holds_data "$work/dump" || fail "The dump command wrote no file into \$DUMP."
}

report_latest() {
  echo "Latest backup: ${taken:-none}"
  date -u -d "${taken:-1970-01-01 00:00:00}" +%s >"$work/taken"
}

is_due() {
  [ $(($(date +%s) - $(cat "$work/taken"))) -ge "$EVERY" ]
}

# $1 is "look", "if-due", "now", or "keep-all", which removes no old backup.
back_up() {
  read_store
  report_latest
  [ "$1" != look ] || return 0
  [ "$1" != if-due ] || is_due || return 0 # Another pod that mounts the claim has made it.
  [ ! -s "$marker" ] || fail "A restore waits for the pod to start again."
  if ! holds_data "$volume"; then
    echo "The volume is empty, so there is nothing to back up."
    return
  fi
  source=$volume
  if [ -n "${DUMPER:-}" ]; then
    dump
    source=$work/dump
  fi
  restic unlock --quiet
  (cd "$source" && restic backup . --quiet --retry-lock 5m --host homelab --exclude "$source/lost+found" --exclude "$marker")
  case $? in
  0) ;;
  3) fail "The backup lacks files that could not be read." ;;
  *) fail "The backup did not finish." ;;
  esac
  rm -rf "$work/dump"
  taken=$(date -u '+%Y-%m-%d %H:%M:%S')
  report_latest
  [ "$1" != keep-all ] || return 0
  restic forget --quiet --prune --retry-lock 1m --group-by '' $KEEP || fail "Old backups could not be removed."
}

# `homelab status` reads the lines "Latest backup:", "Failed:" and "Done." from the log.
attempt() {
  (back_up "$1") >"$work/output" 2>&1 &
  if wait $!; then
    echo Done. >>"$work/output"
  else
    reason=$(tail -n 1 "$work/output")
    echo "Failed: $reason" >>"$work/output"
  fi
  cat "$work/output"
}

# It never ends by itself, since a pod with a container that has ended gets no traffic.
serve() {
  trap exit TERM
  echo 0 >"$work/taken"
  attempt look
  pause=$((EVERY < PAUSE ? EVERY : PAUSE))
  next=$(($(date +%s) + pause))
  while :; do
    for request in "$work"/request.*; do
      [ -s "$request" ] || continue
      attempt "$(cat "$request")"
      rm -f "$request"
      mv "$work/output" "$work/answer.${request##*.}"
    done
    if [ "$(date +%s)" -ge "$next" ]; then
      ! is_due || attempt if-due
      next=$(($(date +%s) + pause))
    fi
    sleep 1
  done
}

# Asks `serve`, so that two backups never run at once.
now() {
  answer=$work/answer.$$
  rm -f "$answer"
  echo "${1:-now}" >"$work/request.$$"
  until [ -e "$answer" ]; do sleep 1; done
  said=$(cat "$answer")
  rm -f "$answer"
  [ "$(echo "$said" | tail -n 1)" = Done. ] || fail "$(echo "$said" | grep -v '^Failed: \|^Latest backup: ')"
  echo "$said"
}

list() {
  read_store
  restic snapshots --json --no-lock
}

# The next pod that starts puts this backup in the place of what the volume holds.
stage() {
  echo "$1" >"$marker" && sync "$marker"
}

"$@"
