"""Makes the edits arrive that the providers would lose, and refuses those that cannot."""
