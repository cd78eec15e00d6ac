"""Finds pod-owning resources that will drift under Kyverno, in any Terraform repository. Needs no Node."""
