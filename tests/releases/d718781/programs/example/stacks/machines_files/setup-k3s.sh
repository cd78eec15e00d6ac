#!/bin/sh
# Usage: setup-k3s VERSION. Each step does nothing when its work is there, so it is safe to run again.
set -eu
version=$1
root=${SETUP_ROOT:-}

# k3s knows a node by this password. On the data disk, it is the same after a rebuild.
mkdir -p "$root/var/lib/rancher/node" "$root/etc/rancher"
[ -e "$root/etc/rancher/node" ] || ln -s "$root/var/lib/rancher/node" "$root/etc/rancher/node"

if [ ! -f "$root/etc/systemd/system/k3s.service" ] ||
    ! "$root/usr/local/bin/k3s" --version 2>/dev/null | grep -qF " $version "; then
    installer=$(mktemp)
    trap 'rm -f "$installer"' EXIT
    curl --fail --silent --show-error --location --retry 5 --output "$installer" https://get.k3s.io
    INSTALL_K3S_VERSION=$version sh "$installer" server
fi

systemctl enable --now k3s
