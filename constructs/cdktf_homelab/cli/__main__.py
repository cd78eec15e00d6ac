"""`python -m cdktf_homelab.cli` is the same as `homelab`."""

from cdktf_homelab.cli.main import main

main()
