# The admin kubeconfig stays here, for root alone. Everyone else logs in through OIDC.
write-kubeconfig-mode: "0600"
selinux: true
# Volumes are pinned to the node's name, so it must not follow the VM's.
node-name: k3s
tls-san:
  - k3s.example.com
kube-apiserver-arg:
  - "oidc-issuer-url=https://auth.example.com"
  - "oidc-client-id=kubernetes"
  - "oidc-username-claim=email"
  - "oidc-username-prefix=oidc:"
  - "oidc-groups-claim=groups"
  - "oidc-groups-prefix=oidc:"
