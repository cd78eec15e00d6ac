"""Stacks on a cluster, and the Kubernetes objects around workloads."""
