# Uses every key of the format.
x-small: &small
  cpu_cores: 2
  memory: 4096
  disk_size: 20

prod:
  versions:
    talos: v1.12.6
    k8s: v1.34.3
  network:
    bridge: br0
    cidr: 192.0.2.0/24
    gateway: 192.0.2.254
    dns: [192.0.2.53]
    range: 192.0.2.128/26
  vip: 192.0.2.10
  extensions: [intel-ucode]
  registry_mirrors:
    docker.io: https://mirror.example.com
    "*": ["http://192.0.2.4:6000", "https://mirror.example.com/all"]
  patches:
    - machine:
        sysctls:
          vm.max_map_count: "262144"
        files:
          - {path: /var/motd, op: create, permissions: 0o644, content: "café at ${HOME}"}
  controlplane:
    <<: *small
    count: 3
    addresses: [192.0.2.11, 192.0.2.12, 192.0.2.13]
  worker_nodes:
    <<: *small
    count: 2
    memory: 8Gi
  pools:
    storage:
      <<: *small
      addresses:
        - 192.0.2.31
        - 192.0.2.32
      labels:
        example.com/tier: 1.10
        topology.kubernetes.io/zone: cellar
      taints:
        - node-role.kubernetes.io/storage:NoSchedule
        - dedicated=storage:NoExecute
      disks:
        fast: {size: 100Gi, tags: [local]}
        scratch: 10
      extensions: [siderolabs/i915]
      patches:
        - machine:
            kubelet:
              extraConfig:
                maxPods: 200
