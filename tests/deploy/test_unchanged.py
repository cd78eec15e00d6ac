"""`homelab up` skips a stack only when its plan would be empty. The real engine and API server say whether it is."""

import contextlib
import hashlib
import json
import os
import random
import re
import sys
from pathlib import Path

import pytest

from cdktf_homelab.deploy import project as projects
from cdktf_homelab.deploy.engine import Engine
from cdktf_homelab.deploy.unchanged.records import Records
from cdktf_homelab.terraform.folder import read
from cdktf_homelab.testing.client import Resource
from cdktf_homelab.testing.definitions import stand_in
from tests.deploy.commands import results
from tests.support import Project, require

SECRET = "hunter2"
PROGRAM = """
    import os
    from cdktf import App
    from cdktf_homelab import *
    from cdktf_homelab.core.component import declare

    edit = os.environ.get("EDIT", "")
    app = App()
    site = Site(app, "home", kubeconfig=os.environ["KUBECONFIG"], backend=LocalBackend())

    web = AppStack(site, "skip-web")
    page = ConfigMap(web, "page", data={"text": f"hello{edit}"})
    login = Secret(web, "login", data={"given": SensitiveVariable("given"), "made": GeneratedPassword(web, "made")})
    mounts = {"/page": page, "/login": login}
    Deployment(web, "web", image="example.com/web:1", port=80, mounts=mounts, wait=False).expose()
    declare(web, "terraform_data", "motd", {"input": '${file("../../../motd")}'}, provider=None)

    edge = AppStack(site, "skip-edge")
    edge.add_dependency(web)
    Manifest(edge, "limit", api_version="skip.example.com/v1", kind="Limit", spec={"note": f"a{edit}"})
    HelmRelease(edge, "board", chart="./chart", wait=False)
    app.synth()
"""
FILES = {
    "motd": "Welcome",
    "chart/Chart.yaml": "apiVersion: v2\nname: board\nversion: 0.1.0\n",
    "chart/templates/map.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: board}\n",
}
WEB, EDGE = STACKS = "skip-web", "skip-edge"


def planned(output):
    return set(re.findall(r"(?m)^([\w-]+): planning$", output))


@pytest.fixture(scope="module")
def site(sandbox, tmp_path_factory):
    """A real site on the sandbox's API server, whose every stack has had an empty plan."""
    require("tofu")
    sandbox.apply(stand_in(Resource("Limit", "skip.example.com", "v1", "limits", namespaced=True)))
    env = {"KUBECONFIG": str(sandbox.kubeconfig), "TF_VAR_given": SECRET}
    site = Project(tmp_path_factory.mktemp("unchanged"), PROGRAM, FILES, env=env)
    site.homelab("up", "--yes")
    assert planned(site.homelab("up", "--yes").stdout) == set(STACKS), "an apply is no proof of an empty plan"
    return site


@pytest.fixture(scope="module")
def stacks(site):
    return synthesized(site)


@pytest.fixture
def here(site, stacks, monkeypatch):
    """The site's stacks, with this process in the site's environment."""
    for name, value in site.env.items():
        monkeypatch.setenv(name, value)
    return stacks


def synthesized(site):
    return projects.Project(site.path, {"app": f"{sys.executable} main.py"}, print).synth(env=site.env)


def check(stack):
    """Do what `up` does for one stack, short of an apply. Returns whether it was skipped."""
    engine = Engine.find()
    records = Records(engine, full=False)
    skipped = records.skips(stack)
    if not skipped:
        with engine.plan(stack) as plan:
            assert not plan.raw, plan.changes
        records.note_empty_plan(stack)
        records.save()
    return skipped


def would_skip(stack):
    """Whether `up` would skip a stack. Its record stays."""
    with kept(stack.folder / ".terraform/homelab-empty-plan"):
        return Records(Engine.find(), full=False).skips(stack)


@contextlib.contextmanager
def kept(file):
    before = file.read_bytes() if file.exists() else None
    try:
        yield before
    finally:
        file.unlink(missing_ok=True) if before is None else file.write_bytes(before)


@contextlib.contextmanager
def written(file, text):
    with kept(file):
        file.write_text(text)
        yield


@contextlib.contextmanager
def variable(name, value):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(name, value)
        yield


class Changes:
    """Each method makes a change at random, yields the stack as it then is, and undoes the change."""

    OBJECTS = {  # noqa: RUF012
        WEB: [
            ("ConfigMap", "page", "/data/text", "edited"),
            ("Secret", "login", "/data/given", "ZWRpdGVk"),
            ("Secret", "login", "/data/made", "ZWRpdGVk"),
            ("Deployment", "web", "/spec/replicas", 3),
            ("Deployment", "web", "/spec/template/spec/containers/0/image", "example.com/web:2"),
            ("Service", "web", "/spec/ports/0/port", 81),
            ("Namespace", WEB, "/metadata/labels", {"edited": "yes"}),
        ],
        EDGE: [
            ("Limit.skip.example.com", "limit", "/spec/note", "edited"),
            ("Secret", "sh.helm.release.v1.board.v1", "/metadata/labels/owner", "nobody"),
            ("Namespace", EDGE, "/metadata/labels", {"edited": "yes"}),
        ],
    }

    def __init__(self, site, sandbox, chance):
        self.site, self.sandbox, self.chance = site, sandbox, chance

    def program(self, stack):
        with variable("EDIT", str(self.chance.random())):
            yield synthesized(self.site)[stack.name]

    def file(self, stack):
        name = "motd" if stack.name == WEB else "chart/Chart.yaml"
        with written(self.site.path / name, FILES[name].replace("0.1.0", "0.2.0") + "\n"):
            yield stack

    def variable(self, stack):
        value = str(self.chance.random())
        in_a_file = written(stack.folder / "my.auto.tfvars", f'given = "{value}"')
        with self.chance.choice([variable("TF_VAR_given", value), in_a_file]):
            yield stack

    def state(self, stack):
        file = self.site.path / f"state/home/{stack.name}.tfstate"
        state = json.loads(file.read_text())
        resource = self.chance.choice([item for item in state["resources"] if item["mode"] == "managed"])
        if self.chance.random() < 0.5:
            state["resources"].remove(resource)
        else:
            resource["instances"][0]["status"] = "tainted"
        with written(file, json.dumps(state)):
            yield stack

    def live(self, stack):
        kind, name, path, value = self.chance.choice(self.OBJECTS[stack.name])
        namespace = None if kind == "Namespace" else stack.name
        before = self.sandbox.get(kind, name, namespace=namespace)
        for step in path.split("/")[1:]:
            before = before[int(step) if step.isdigit() else step]
        self.sandbox.patch(kind, name, [{"op": "replace", "path": path, "value": value}], namespace=namespace)
        yield stack
        self.sandbox.patch(kind, name, [{"op": "replace", "path": path, "value": before}], namespace=namespace)

    def status(self, stack):
        kind, name = ("Deployment", "web") if stack.name == WEB else ("Limit.skip.example.com", "limit")
        status = {"status": {"replicas": self.chance.randrange(1, 99)}}
        self.sandbox.patch(kind, name, status, namespace=stack.name, status=True)
        yield stack


def test_no_stack_whose_plan_is_not_empty_is_ever_skipped(site, here, sandbox):
    chance = random.Random(int(os.environ.get("SEED", "17")))
    changes, outcomes = Changes(site, sandbox, chance), []
    kinds = ["program", *["file", "status"] * 2, *["variable", "state"] * 5, *["live"] * 10]
    for kind in chance.sample(kinds, len(kinds)):
        stack = here[chance.choice(STACKS)]
        assert check(stack) or would_skip(stack), "an unchanged stack is skipped, or this would prove nothing"
        with contextlib.contextmanager(getattr(changes, kind))(stack) as changed:
            outcomes.append((kind, would_skip(changed)))
            if outcomes[-1][1]:
                with Engine.find().plan(changed) as plan:
                    assert not plan.raw, f"{stack.name} was skipped after a change of its {kind}: {plan.changes}"
    assert ("status", False) not in outcomes


def test_up_skips_what_is_unchanged_checks_its_health_and_mends_what_is_not(site, here, sandbox):
    for stack in here.values():
        check(stack)
    ill = {"status": {"conditions": [{"type": "Ready", "status": "False", "message": "out of tea"}]}}
    sandbox.patch("Limit.skip.example.com", "limit", ill, namespace=EDGE, status=True)
    sandbox.delete("Service", "web", namespace=WEB)
    output = site.homelab("up", "--yes").stdout
    assert (planned(output), results(output)) == ({WEB}, {WEB: "applied", EDGE: "unchanged"})
    assert sandbox.get("Service", "web", namespace=WEB)
    assert "1 of 2 stacks needed no plan" in output
    assert "it is not Ready: out of tea" in output
    assert would_skip(here[EDGE])
    assert planned(site.homelab("up", "--yes", "--full").stdout) == set(STACKS)


def test_an_apply_is_seen_by_the_stacks_that_come_after_it(here, sandbox):
    for stack in here.values():
        check(stack)
    records = Records(Engine.find(), full=False)
    assert records.skips(here[WEB])  # This has listed the namespaces.
    sandbox.patch("Namespace", EDGE, {"metadata": {"labels": {"by": "web"}}})
    records.note_apply(here[WEB])
    assert not records.skips(here[EDGE])
    sandbox.patch("Namespace", EDGE, {"metadata": {"labels": {"by": None}}})


def test_a_plan_is_not_recorded_for_objects_that_it_may_not_have_seen(here, sandbox):
    def scale(replicas):
        sandbox.patch("Deployment", "web", {"spec": {"replicas": replicas}}, namespace=WEB)

    scale(5)
    records = Records(Engine.find(), full=False)
    assert not records.skips(here[WEB])
    scale(1)  # The plan runs now, and is empty.
    records.note_empty_plan(here[WEB])
    records.save()
    assert not (here[WEB].folder / ".terraform/homelab-empty-plan").exists()


def test_the_record_is_only_a_cache_and_tells_nothing_of_a_secret(site, here, tmp_path):
    stack = here[WEB]
    check(stack)
    data = stack.folder / ".terraform"
    record = (data / "homelab-empty-plan").read_text()
    assert re.fullmatch("[0-9a-f]{64}", record)
    assert record != hashlib.sha256(SECRET.encode()).hexdigest()
    engine = tmp_path / "tofu"
    engine.write_text(f'#!/bin/sh\nexec {require("tofu")} "$@"\n')
    engine.chmod(0o755)
    kubeconfig, lock = Path(site.env["KUBECONFIG"]), stack.folder / ".terraform.lock.hcl"
    doubts = {
        "a damaged record": written(data / "homelab-empty-plan", record[:-1]),
        "a killed apply": written(data / "homelab-applying.json", "{}"),
        "an apply under way": written(site.path / f"state/home/.{WEB}.tfstate.lock.info", "{}"),
        "a rescued state": written(stack.folder / "errored.tfstate", "{}"),
        "more code": written(stack.folder / "my_override.tf", ""),
        "other providers": written(lock, lock.read_text() + "\n"),
        "another engine": variable("TERRAFORM_BINARY_NAME", str(engine)),
        "more arguments": variable("TF_CLI_ARGS_plan", "-var=given=other"),
        "another context": variable("KUBE_CTX", "other"),
        "other credentials": written(kubeconfig, kubeconfig.read_text() + "\n"),
    }
    for what, doubt in doubts.items():
        with doubt:
            assert not would_skip(stack), what
    assert would_skip(stack)


def test_a_teammates_apply_to_a_remote_state_is_noticed(project, sandbox, monkeypatch):
    program = """
        import os
        from cdktf import App
        from cdktf_homelab import AppStack, GeneratedPassword, KubernetesBackend, Site

        app = App()
        site = Site(app, "home", kubeconfig=os.environ["KUBECONFIG"], backend=KubernetesBackend())
        GeneratedPassword(AppStack(site, "skip-shared"), "made")
        app.synth()
    """
    site = project(program, env={"KUBECONFIG": str(sandbox.kubeconfig)})
    site.homelab("up", "--yes")
    monkeypatch.setenv("KUBECONFIG", str(sandbox.kubeconfig))
    stack = projects.SynthesizedStack(
        "skip-shared", site.stack_dir("skip-shared"), {}, read(site.stack_dir("skip-shared"))
    )
    assert not check(stack)
    assert would_skip(stack)
    site.run("tofu", f"-chdir={stack.folder}", "taint", "random_password.made")  # Nothing on the cluster changes.
    assert not would_skip(stack)
