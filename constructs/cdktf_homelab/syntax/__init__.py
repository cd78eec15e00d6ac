"""Whether a string is a valid name, quantity, taint, URL or schedule."""
