"""The `homelab` command: options and printing, in one file for each command."""
