# Process 1 of a node, on its own root: starts the servers. When it ends, the kernel ends all the others.
set -eu
cd /etc/node
busybox umount -l /old
/bin/mount --make-rshared /
mkdir -p /dev/shm /var/lib/registry
ln -s /proc/self/fd /dev/fd
ln -sfn /run /var/run
ln -sf /proc/self/mounts /etc/mtab
echo '127.0.0.1 localhost node' >/etc/hosts
echo 'root:x:0:0::/:/bin/sh' >/etc/passwd
echo 'root:x:0:' >/etc/group
: >/etc/resolv.conf
hostname | md5sum | cut -c -32 >/etc/machine-id
echo 1 >/proc/sys/net/ipv4/ip_forward # This belongs to the node's network namespace.
echo booted

# Starts a server again when it stops, as it may if another that it needs is slow to start.
serve() { while :; do "$@" >>"/var/log/$1.log" 2>&1 || sleep 1; done & }

serve etcd --data-dir=/var/lib/etcd --unsafe-no-fsync
serve containerd --config containerd.toml
# A registry with no images: every pull from localhost:5000 gets "not found".
serve httpd -f -p 127.0.0.1:5000 -h /var/lib/registry
serve kube-apiserver --etcd-servers=http://127.0.0.1:2379 --advertise-address=10.244.0.1 \
    --service-cluster-ip-range=10.96.0.0/16 --tls-cert-file=certificate --tls-private-key-file=key \
    --token-auth-file=tokens.csv --authorization-mode=RBAC --allow-privileged \
    --service-account-key-file=certificate --service-account-signing-key-file=key \
    --service-account-issuer=https://kubernetes.default.svc --kubelet-preferred-address-types=InternalIP \
    --feature-gates=MutatingAdmissionPolicy=true --runtime-config=admissionregistration.k8s.io/v1beta1=true

read -r _ # The API server is ready.
serve kube-controller-manager --kubeconfig=kubeconfig --leader-elect=false --secure-port=0 \
    --root-ca-file=certificate --service-account-private-key-file=key --kube-api-qps=200 --kube-api-burst=400 \
    --flex-volume-plugin-dir=/var/lib/flex --pvclaimbinder-sync-period=2s
serve kube-scheduler --kubeconfig=kubeconfig --leader-elect=false --secure-port=0
serve kubelet --config=kubelet.yaml --kubeconfig=kubeconfig --node-ip=10.244.0.1 --volume-plugin-dir=/var/lib/flex
serve kube-proxy --config=kube-proxy.yaml
serve coredns -conf Corefile

# The input ends when the process that started the node dies, however that happens.
cat >/dev/null
