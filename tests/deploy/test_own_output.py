"""A run applies what it synthesized, and a sandbox's never reaches the site, whatever is synthesized meanwhile."""

import json

import pytest

from cdktf_homelab.environment import IN_SANDBOX
from tests.deploy.commands import start
from tests.support import require

pytestmark = pytest.mark.live

PROGRAM = """
import os
from cdktf import App
from cdktf_homelab import Site
from cdktf_homelab.core.component import declare
from cdktf_homelab.core.stack import Stack

app = App()
site = Site(app, "home", kubeconfig="kubeconfig")
first, second = Stack(site, "first"), Stack(site, "second")
second.add_dependency(first)
for stack in (first, second):
    declare(stack, "terraform_data", "note", {"input": os.environ["WORD"]}, provider=None)
app.synth()
"""


def word_in(state):
    [resource] = json.loads(state.read_text())["resources"]
    return resource["instances"][0]["attributes"]["input"]["value"]


@pytest.mark.parametrize(("ours", "theirs"), [("box", ""), ("", "box")], ids=["sandbox", "site"])
def test_a_synth_during_the_question_changes_nothing_of_the_run(project, ours, theirs):
    require("tofu")
    site = project(PROGRAM, env={"WORD": "ours", "HOMELAB_SANDBOX": ours})
    process = start(site, "up")
    assert any("to create" in line for line in process.stdout)
    site.run("python", "main.py", env={"WORD": "theirs", "HOMELAB_SANDBOX": theirs, "HOMELAB_STACKS": "second"})
    later = site.document("second")
    output, _ = process.communicate("a\n")
    assert process.returncode == 0, output
    for name in ("first", "second"):
        assert word_in(site.path / ours / f"state/home/{name}.tfstate") == "ours"
    assert not list((site.path / theirs / "state").rglob("*.tfstate"))
    assert site.document("second") == later


def test_the_engine_refuses_the_sites_output_in_a_sandboxs_shell(project, sandbox):
    site = project(PROGRAM, env={"WORD": "real"})
    site.synth()
    site.env[IN_SANDBOX] = sandbox.env[IN_SANDBOX]
    engine = "tofu", f"-chdir={site.stack_dir('first')}"
    site.run(*engine, "init", check=False)
    assert "set up for a sandbox" in site.run(*engine, "apply", "-auto-approve", "-no-color", check=False).stderr
    assert not [state for state in site.path.rglob("first.tfstate") if "real" in state.read_text()]

    site.env |= {"HOMELAB_SANDBOX": "box", "TF_DATA_DIR": ".box"}
    site.synth()
    site.apply("first")
    assert word_in(site.path / "box/state/home/first.tfstate") == "real"

    del site.env[IN_SANDBOX]
    assert "synthesized for a sandbox" in " ".join(site.apply("second", check=False).stderr.split())
    assert not [state for state in site.path.rglob("second.tfstate") if "real" in state.read_text()]
