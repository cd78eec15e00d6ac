"""The wait for a custom resource, against a real API server."""

import json

import pytest

PROGRAM = """
    from cdktf import App
    from cdktf_homelab import AppStack, ExternalSecret, Site

    app = App()
    ExternalSecret(AppStack(Site(app, "home", kubeconfig="unused"), "gate-again"), "keys", extract="shop")
    app.synth()
"""
GATE = "terraform_data.ready_externalsecret_keys"


@pytest.mark.live
def test_the_wait_runs_again_when_its_object_is_made_anew(project, sandbox):
    site = project(PROGRAM, sandbox=sandbox)
    site.synth()
    file = site.stack_dir("gate-again") / "cdk.tf.json"
    today = file.read_text()
    earlier = json.loads(today)
    del earlier["resource"]["terraform_data"][GATE.partition(".")[2]]["triggers_replace"]  # As in the first release.
    file.write_text(json.dumps(earlier))
    site.apply("gate-again")
    file.write_text(today)
    assert site.changes("gate-again") == {}

    sandbox.delete("ExternalSecret", "keys", namespace="gate-again")
    assert site.changes("gate-again")[GATE] == ["delete", "create"]
    assert f"{GATE}: Provisioning" in site.apply("gate-again").stdout
    assert site.changes("gate-again") == {}

    # External Secrets would back off for minutes. A change to the object has it try at once.
    sandbox.delete("ExternalSecret", "keys", namespace="gate-again")
    file.write_text(today.replace('"TIMEOUT": "120"', '"TIMEOUT": "1"'))
    sandbox.seal()
    try:
        assert "is not Ready after 1 s" in " ".join(site.apply("gate-again", check=False).stderr.split())
    finally:
        sandbox.unseal()
    assert "force-sync" in sandbox.get("ExternalSecret", "keys", namespace="gate-again")["metadata"]["annotations"]
    assert site.changes("gate-again") == {GATE: ["delete", "create"]}
