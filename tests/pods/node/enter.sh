# Process 1 of a node, in its new namespaces: builds the file system and the network, then leaves the machine's root.
# Paths are relative, because this user may be unable to reach the checkout from /.
set -eu
root=$1 system=$2
busybox=$system/bin/busybox
attach() { mount --no-canonicalize --no-mtab "$@"; }

attach --bind "$root" "$root"
for folder in bin lib lib64; do attach --bind -o ro "$system/$folder" "$root/$folder"; done
attach -t proc proc "$root/proc"
attach -t sysfs -o ro sysfs "$root/sys"
attach -t tmpfs tmpfs "$root/run"
attach -t tmpfs -o mode=755 tmpfs "$root/dev"
for device in null zero full random urandom tty; do
    : >"$root/dev/$device"
    attach --bind "/dev/$device" "$root/dev/$device"
done

# kubelet does not start unless it sees cgroups. It may only read them.
cgroups=$root/sys/fs/cgroup
if [ -e /sys/fs/cgroup/cgroup.controllers ]; then
    attach -t cgroup2 -o ro cgroup2 "$cgroups"
else
    attach -t tmpfs tmpfs "$cgroups"
    for hierarchy in $("$busybox" awk '$3 == "cgroup" { print $2 }' /proc/self/mounts); do
        mkdir "$cgroups/${hierarchy##*/}"
        attach --bind -o ro,nosuid,nodev,noexec "$hierarchy" "$cgroups/${hierarchy##*/}"
    done
fi

# One bridge, which is also the node's address. No link and no route leads anywhere else.
"$busybox" hostname node
"$busybox" ip link set lo up
"$busybox" ip link add cni0 type bridge
# Otherwise the bridge takes the address of a pod's link, and changes it as pods come and go.
"$busybox" ip link set cni0 address 02:00:00:00:00:01
"$busybox" ip address add 10.244.0.1/24 dev cni0
"$busybox" ip link set cni0 up
"$busybox" ip route add 10.96.0.0/16 dev cni0

"$busybox" pivot_root "$root" "$root/old"
export PATH=/bin HOME=/tmp
exec /bin/sh /etc/node/boot.sh
