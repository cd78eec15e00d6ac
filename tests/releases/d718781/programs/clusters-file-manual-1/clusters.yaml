home:
  controlplane: {count: 3, cpu_cores: 2, memory: 4Gi, disk_size: 20Gi}
  worker_nodes: {count: 2, cpu_cores: 4, memory: 8Gi, disk_size: 40Gi}
