"""The base constructs: sites, stacks, and what every other construct is built from."""
