apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
clusterDomain: cluster.local
clusterDNS: [10.244.0.1]
resolvConf: ""

# Open to all, in a network that only the tests can enter.
address: 10.244.0.1
authentication:
  anonymous: { enabled: true }
  webhook: { enabled: false }
authorization: { mode: AlwaysAllow }

# The node makes no cgroup and changes nothing on the machine, so CPU and memory limits have no effect.
featureGates: { KubeletInUserNamespace: true }
cgroupDriver: cgroupfs
cgroupsPerQOS: false
enforceNodeAllocatable: []
failCgroupV1: false
failSwapOn: false
makeIPTablesUtilChains: false

# A full machine must not evict pods, or delete images that cannot be pulled again.
localStorageCapacityIsolation: false
imageGCHighThresholdPercent: 100
evictionHard: { memory.available: 0%, nodefs.available: 0%, imagefs.available: 0% }
