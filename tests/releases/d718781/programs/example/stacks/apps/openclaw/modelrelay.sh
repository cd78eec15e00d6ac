# Installs modelrelay on the shared volume once, then runs it. It listens on port 7352.
set -eu
prefix=/tools/modelrelay
[ -x "${prefix}/node_modules/.bin/modelrelay" ] || npm install --prefix "${prefix}" modelrelay
exec "${prefix}/node_modules/.bin/modelrelay"
