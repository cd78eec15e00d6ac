"""Reads from a live cluster whether things run, and why not. It changes nothing, and runs no engine."""
