"""`homelab clusters` in a project whose states are encrypted."""

import json

import pytest

from tests.deploy.commands import steps
from tests.secrets.helpers import files_holding, keyed, put

# What a cluster's stack leaves in its state for `destroy`, with no machine behind it.
CLUSTER = """
    import json

    stack = Stack(app, "cluster-lab")
    settings = {
        "terraform": {"required_providers": {"terraform": {"source": "terraform.io/builtin/terraform"}}},
        "provider": {"terraform": [{"//": "It stands for one that signs in with $${var.host_token}"}]},
        "variable": {"host_token": {"type": "string", "sensitive": True}},
    }
    declare(stack, "terraform_data", "teardown", {"input": json.dumps({"settings": settings})}, provider=None)
    declare(stack, "terraform_data", "node", {"input": "node-marker"}, provider=None)
"""


@pytest.mark.live
def test_a_cluster_with_an_encrypted_state_is_destroyed_with_a_secret_from_the_file(project):
    site = keyed(project, steps(CLUSTER))
    site.homelab("secrets", "init")
    site.homelab("up", "--yes")
    state = site.path / "state" / "cluster-lab.tfstate"
    assert "encrypted_data" in json.loads(state.read_text())

    assert "TF_VAR_host_token" in site.homelab("clusters", "destroy", "--yes", "lab", check=False).stderr
    assert not files_holding(state.parent, "node-marker")
    put(site, "host_token", b"made-up")
    assert "is destroyed" in site.homelab("clusters", "destroy", "--yes", "lab").stdout
    assert not state.exists()
