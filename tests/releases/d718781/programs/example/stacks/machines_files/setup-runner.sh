#!/bin/sh
# Usage: setup-runner REPOSITORY_URL VERSION SHA256. Each step does nothing when its work is there, so it is safe to
# run again. The runner updates itself, so VERSION matters only on an empty disk.
set -eu
repository=$1 version=$2 sha256=$3
root=${SETUP_ROOT:-}
token_file=$root/etc/actions-runner-token

cd "$root/opt/actions-runner"
chown runner:runner .

if [ ! -f .runner ]; then
    archive=$(mktemp)
    trap 'rm -f "$archive"' EXIT
    curl --fail --silent --show-error --location --retry 5 --output "$archive" \
        "https://github.com/actions/runner/releases/download/v$version/actions-runner-linux-x64-$version.tar.gz"
    echo "$sha256  $archive" | sha256sum --check --quiet
    runuser -u runner -- tar -xzf - <"$archive"

    # In the environment, the token stays out of the process list.
    ACTIONS_RUNNER_INPUT_TOKEN=$(cat "$token_file") \
        runuser -u runner -- ./config.sh --unattended --replace --url "$repository" --name "$(uname -n)"
fi
rm -f "$token_file"

if command -v restorecon >/dev/null; then
    restorecon -R .
fi
systemctl daemon-reload
systemctl enable --now actions-runner
