"""What every layer builds on: stacks, literal text, secrets, drift rules, checks and synthesis."""
