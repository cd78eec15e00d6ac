"""Reads Terraform resources as the Kubernetes objects that they manage."""
