"""Talos clusters from one YAML file, and GitOps for them."""
