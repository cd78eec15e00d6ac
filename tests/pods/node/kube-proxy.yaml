apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
clientConnection: { kubeconfig: /etc/node/kubeconfig }
mode: nftables
clusterCIDR: 10.244.0.0/24
# With these at zero it tries to change no setting of the machine.
oomScoreAdj: 0
conntrack: { maxPerCore: 0, tcpEstablishedTimeout: 0s, tcpCloseWaitTimeout: 0s }
