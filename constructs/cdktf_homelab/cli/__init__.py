"""The `homelab` command: what stock `cdktf` cannot do."""
