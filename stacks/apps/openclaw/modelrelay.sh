# Installs modelrelay on the shared volume once, then runs it.
set -eu
prefix=/tools/modelrelay
[ -x "${prefix}/node_modules/.bin/modelrelay" ] || npm install --prefix "${prefix}" modelrelay
exec "${prefix}/node_modules/.bin/modelrelay" --port 7352
