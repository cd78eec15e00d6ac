- id: homelab-audit
  name: Workloads ignore dns_config
  description: Finds pod-owning Terraform resources that lack the dns_config ignore or the KYVERNO_LIFECYCLE_V1 marker.
  entry: homelab audit
  language: python
  files: \.(tf|tofu)(\.json)?$
  require_serial: true
