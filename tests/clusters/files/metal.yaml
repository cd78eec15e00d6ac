rack:
  network: {bridge: br0, cidr: 192.0.2.0/24, dns: [192.0.2.53]}
  vip: 192.0.2.10
  controlplane:
    cpu_cores: 2
    memory: 4Gi
    disk_size: 20Gi
    addresses: [192.0.2.11]
    machines:
      - name: left
        address: 192.0.2.12
        maintenance_address: 192.0.2.112
        interface: 02:00:00:00:0A:12
        install_disk: {serial: 0012345}
      - {name: right, address: 192.0.2.13, interface: enp1s0, install_disk: {bus_path: "/pci0000:00/0000:00:17.0/ata1"}}
  worker_nodes:
    machines:
      - name: store
        address: 192.0.2.21
        interface: eno1
        install_disk: {wwid: eui.0025385b71b07e2f}
        disks:
          longhorn: {serial: WD-0001}
