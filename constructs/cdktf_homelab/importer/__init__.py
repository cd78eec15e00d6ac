"""Turns what already runs, or its YAML, into a program that adopts it."""
