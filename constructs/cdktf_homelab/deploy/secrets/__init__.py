"""The secrets file: its key, its values, and the states and passwords that depend on it."""
