"""A marked secret stands beside awkward text, the run fails at each step, and the mark is in no output."""

import base64
import json
import random
import sys

import pytest

from cdktf_homelab.deploy.changes import Redactor
from cdktf_homelab.deploy.engine import Engine
from cdktf_homelab.deploy.project import SynthesizedStack
from cdktf_homelab.errors import CommandError
from tests.support import require

pytestmark = pytest.mark.live

AWKWARD = [
    "\x85",
    "\u2028",
    "\u2029",
    "\x1c",
    "\x0b",
    "\x0c",
    "\r",
    "\n",
    "\n\n",
    '"',
    "\\",
    "<&>",
    "é",
    "😀",
    "{",
    " ",
]
# The real engine, except that one of its commands ends badly after it has done its work.
FAILING_ENGINE = """#!{python}
import os, subprocess, sys
step, how = os.environ["FAIL"].split()
done = subprocess.run([{engine!r}, *sys.argv[1:]], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
output, status = done.stdout, done.returncode
if sys.argv[1] == step:
    middle = output.find(b"MARK") if b"MARK" in output else len(output) // 2
    broken = output[:middle] + b"\\nWarning: from a wrapper\\n" + output[middle:]
    output, status = {{"cut": (output[:-20], 1), "whole": (output, 1), "broken": (broken, 1)}}[how]
sys.stdout.buffer.write(output)
sys.exit(status)
"""


def awkward(chance):
    return "".join(chance.sample(AWKWARD, len(AWKWARD)))


def deploy(folder, binary, resources):
    """All that a deploy would print."""
    document = {
        "terraform": {"backend": {"local": {"path": "state"}}},
        "variable": {"secret": {"sensitive": True}},
        "resource": resources,
    }
    (folder / "cdk.tf.json").write_text(json.dumps(document))
    said, engine = [], Engine(str(binary))
    try:
        with engine.plan(SynthesizedStack("a", folder, {}), said.append) as plan:
            said.append(repr(plan.changes))
            engine.apply(plan, said.append)
    except CommandError as error:
        said.append(f"failed: {error}")
    return "\n".join(said)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_mark_is_in_no_output_wherever_the_run_fails(tmp_path, monkeypatch, seed):
    chance, binary = random.Random(seed), tmp_path / "tofu"
    binary.write_text(FAILING_ENGINE.format(python=sys.executable, engine=require("tofu")))
    binary.chmod(0o755)
    failures = [f"{step} {chance.choice(['cut', 'whole', 'broken'])}" for step in ("init", "plan", "apply")]
    for failure in [*failures, "show cut", "show whole", "show broken", "nowhere -"]:
        monkeypatch.setenv("FAIL", failure)
        monkeypatch.setenv(
            "TF_VAR_secret", f"MARK{chance.getrandbits(40)}{awkward(chance)}MARK{chance.getrandbits(40)}"
        )
        monkeypatch.setenv("TF_LOG", "trace")
        inputs = [awkward(chance), "${var.secret}", awkward(chance)]
        output = deploy(tmp_path, binary, {"terraform_data": {"a": {"input": inputs}}})
        assert "MARK" not in output, failure
        assert ("failed: " in output) == (failure != "nowhere -"), output


def test_a_password_is_hidden_in_the_apply_that_makes_it_and_in_a_plan_that_fails(tmp_path, monkeypatch):
    monkeypatch.setenv("TF_VAR_secret", "unused")
    told = "${nonsensitive(random_password.a.result)}"
    check = {
        "lifecycle": {"precondition": [{"condition": f'${{"{told}" == ""}}', "error_message": f"Refused {told}."}]}
    }
    resources = {"random_password": {"a": {"length": 30, "special": False}}, "terraform_data": {"a": check}}
    for _ in range(2):
        assert "Refused (secret)." in deploy(tmp_path, require("tofu"), resources)


@pytest.mark.parametrize("seed", range(20))
def test_a_secret_is_hidden_however_a_provider_spells_it(seed):
    chance = random.Random(seed)
    secret = f"MARK{''.join(chance.sample(AWKWARD, 3)).replace(chr(10), '')}MARK-and-more"
    redact = Redactor([secret])
    as_go_json = json.dumps(secret, ensure_ascii=False).translate(
        {c: f"\\u{c:04x}" for c in map(ord, "<&>\u2028\u2029")}
    )
    for spelling in (secret, json.dumps(secret), json.dumps(secret, ensure_ascii=False), as_go_json):
        assert "MARK" not in redact(f"refused {spelling}")
    for prefix in ("", "a", "a:"):
        assert "(secret)" in redact(base64.b64encode(f"{prefix}{secret}@db".encode()).decode())
