"""What ``app.synth()`` does."""
