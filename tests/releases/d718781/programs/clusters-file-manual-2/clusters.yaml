x-node: &node {cpu_cores: 4, memory: 8Gi, disk_size: 40Gi}   # a key that starts with x- may hold anchors

prod:
  network: {bridge: br0, cidr: 192.0.2.0/24}
  vip: 192.0.2.10
  registry_mirrors:
    docker.io: https://mirror.example.com
  controlplane: {<<: *node, count: 3, addresses: [192.0.2.11, 192.0.2.12, 192.0.2.13]}
  pools:
    storage:
      <<: *node
      count: 2
      addresses: [192.0.2.31, 192.0.2.32]
      taints: ["dedicated=storage:NoSchedule"]
      disks:
        bulk: {size: 2Ti, tags: [volume]}
