"""Runs a project's program and OpenTofu. It prints nothing itself, and needs no Node."""
