# yaml-language-server: $schema=constructs/cdktf_homelab/clusters/clusters.schema.json
# Check it with `homelab clusters check`. Every key is described in docs/reference/clusters-file.md.
home:
  versions: {talos: v1.12.6, k8s: v1.34.3}
  network:
    cidr: 10.80.0.0/24
  controlplane:
    count: 3
    cpu_cores: 2
    memory: 4Gi
    disk_size: 20Gi
  worker_nodes:
    count: 2
    cpu_cores: 4
    memory: 8Gi
    disk_size: 40Gi
    disks:
      longhorn: 200Gi
