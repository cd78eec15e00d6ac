"""Lets ``homelab up`` skip a stack when it is certain that its plan would be empty."""
