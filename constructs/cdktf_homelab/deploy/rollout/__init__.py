"""Waits for rollouts, as a gate inside an apply or beside one, and clears what a failed one left in the way."""
