"""State stays private, and one that could not be saved comes back. The engine is real."""

import json
import shutil

import pytest

from tests.deploy.commands import log, results, steps
from tests.support import require

pytestmark = pytest.mark.live


@pytest.fixture(autouse=True)
def _engine():
    require("tofu")


def modes(*paths):
    return [oct(path.stat().st_mode & 0o777) for path in paths]


def test_state_is_private_under_up_and_out_of_reach_under_the_plain_engine(project):
    site = project(steps('step("a", input=1)'))
    site.synth()
    assert modes(site.path / "state", site.stack_dir("a")) == ["0o700"] * 2
    site.homelab("up", "--yes")
    assert modes(*(site.path / "state").iterdir()) == ["0o600"]
    (site.path / "state/a.tfstate").chmod(0o644)  # As the first release left it.
    site.write(steps('step("a", input=2)'))
    site.homelab("up", "--yes")
    assert modes(*(site.path / "state").iterdir()) == ["0o600"] * 2


def test_a_state_that_a_full_disk_cut_short_is_put_back_or_the_steps_are_given(project):
    site = project(steps('step("a")'))
    site.homelab("up", "--yes")
    state, rescued = site.path / "state/a.tfstate", site.stack_dir("a") / "errored.tfstate"
    whole = state.read_text()

    rescued.write_text(whole)
    state.write_text(whole[:200])
    assert "homelab up a" in site.synth().stderr
    output = site.homelab("up", "--yes").stdout
    assert ("put back the state" in output, results(output), log(site)) == (True, {"a": "unchanged"}, ["a"])
    assert (state.read_text(), rescued.exists(), modes(state)) == (whole, False, ["0o600"])

    rescued.write_text(json.dumps(json.loads(whole) | {"lineage": "of-a-sandbox", "serial": 9}))
    output = site.homelab("up", "--yes", check=False).stdout
    assert f"cp {rescued} {state}" in output
    assert (state.read_text(), modes(rescued)) == (whole, ["0o600"])

    rescued.unlink()
    shutil.copy(state, f"{state}.backup")
    for rest in (whole[:200], ""):
        state.write_text(rest)
        output = site.homelab("up", "--yes", check=False).stdout
        assert f"cp {state}.backup {state}" in output
        assert ("force-unlock" in output, log(site)) == (False, ["a"])


def test_a_state_that_cannot_be_written_during_the_apply_is_rescued(project):
    # The engine writes its backup just before the state, and a folder of that name stops even root.
    site = project(steps('step("a")'))
    site.homelab("up", "--yes")
    site.write(steps('step("a", triggers_replace=1)'))
    (site.path / "state/a.tfstate.backup").mkdir()
    failed = site.homelab("up", "--yes", check=False)
    rescued = site.stack_dir("a") / "errored.tfstate"
    assert f"Keep {rescued}" in failed.stdout
    assert modes(rescued) == ["0o600"]
    (site.path / "state/a.tfstate.backup").rmdir()
    assert "put back the state" in site.homelab("up", "--yes").stdout
    assert not rescued.exists()


def test_a_remote_state_that_could_not_be_saved_is_put_back(project, sandbox):
    # The step makes the Secret that holds the state immutable, so the engine cannot save.
    secret = "tfstate-default-home--rescued-state"
    freeze = f"kubectl patch secret {secret} --namespace=default --patch='{json.dumps({'immutable': True})}'"
    body = {"provisioner": [{"local-exec": {"command": freeze}}]}
    text = f"""
        from cdktf import App
        from cdktf_homelab import KubernetesBackend, Site
        from cdktf_homelab.core.component import declare
        from cdktf_homelab.core.stack import Stack
        app = App()
        site = Site(app, "home", kubeconfig="{sandbox.kubeconfig}", backend=KubernetesBackend(namespace="default"))
        declare(Stack(site, "rescued"), "terraform_data", "freeze", {body!r}, provider=None)
        app.synth()
    """
    site = project(text, env={"KUBECONFIG": str(sandbox.kubeconfig)})
    rescued = site.stack_dir("rescued") / "errored.tfstate"
    assert f"Keep {rescued}" in site.homelab("up", "--yes", check=False).stdout
    sandbox.delete("Secret", secret, namespace="default")
    output = site.homelab("up", "--yes").stdout
    assert ("put back the state" in output, results(output)) == (True, {"rescued": "unchanged"})
    assert not rescued.exists()
