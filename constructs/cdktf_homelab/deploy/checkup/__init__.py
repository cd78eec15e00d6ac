"""The checks of `homelab doctor`. None of them changes the project, a state or a cluster."""
