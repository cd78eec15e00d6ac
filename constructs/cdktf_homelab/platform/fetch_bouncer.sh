# Puts the source of the CrowdSec plugin in $FOLDER, where Traefik loads it from. The folder outlives a reboot.
# If it cannot be had, a plugin that passes every request on takes its place, so that the routes still work.
# With the argument "watch", it keeps trying, and then has Traefik start again.

is_whole() {
  [ "$(cd "$1" && find . -type f \( -name '*.go' -o -name .traefik.yml \) | LC_ALL=C sort | xargs sha256sum | sha256sum)" \
    = "$CHECKSUM  -" ]
}

fetch() {
  new="$FOLDER.new"
  rm -rf "$new" && mkdir -p "$new" &&
    timeout 30 wget -q -O - "$SOURCE" | tar -xz -C "$new" --strip-components=1 && is_whole "$new" &&
    mkdir -p "$FOLDER" && rm -f "$FOLDER/stand_in.go" && cp -R "$new/." "$FOLDER" && sync && rm -rf "$new"
}

if [ "$1" = watch ]; then
  trap 'exit 0' TERM
  until is_whole "$FOLDER"; do
    echo "CrowdSec's bans are not enforced: $SOURCE could not be fetched."
    sleep "$RETRY" & wait
    fetch && kill $(pidof traefik)
  done
  while :; do sleep 3600 & wait; done
fi

mkdir -p "$FOLDER"
if ! is_whole "$FOLDER" && ! fetch; then
  rm -rf "$FOLDER" && mkdir "$FOLDER"
  printf %s "$STAND_IN" > "$FOLDER/stand_in.go"
  printf %s "$STAND_IN_MANIFEST" > "$FOLDER/.traefik.yml"
fi
