"""Terraform JSON: its blocks, templates, references and providers."""
