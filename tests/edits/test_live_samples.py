"""Edits whose right result the oracle cannot see, since a fresh deploy is no measure of it."""

import base64
import json

import pytest

from tests.helpers import program

pytestmark = pytest.mark.live

STACK = "edit-samples"
PROGRAM = """
    from cdktf import TerraformVariable

    stack = AppStack(site, "edit-samples")
    config = ConfigMap(stack, "config", data={"a": "two" if EDITED else "one"})
    secret = Secret(stack, "token", data={"token": SensitiveVariable("token")})
    Secret(stack, "whole", data={}).resource.add_override("data", "${{token = var.token}}")
    each = Secret(stack, "each", data={"a": "" if EDITED else "full"}).resource
    pinned = Deployment(stack, "each", image=IMAGE, node_name=None if EDITED else "a").resource
    for resource in (each, pinned):
        resource.add_override("count", 2)
        resource.add_override("metadata.name", "each-${count.index}")
    Deployment(stack, "on-config", image=IMAGE, mounts={"/etc/app": config})
    Deployment(stack, "on-secret", image=IMAGE, env={"TOKEN": secret["token"]})
    Deployment(stack, "bystander", image=IMAGE, node_name="a" if EDITED else None)
    Job(stack, "on-config", image=IMAGE, env_from=[config])
    Job(stack, "bystander", image=IMAGE)

    added = [8080] if EDITED else []
    Service(stack, "pinned", target={"a": "b"}, type="NodePort", ports=[*added, Port(8443, node_port=30043)])
    Service(stack, "chosen", target={"a": "b"}, type="NodePort", ports=[*added, 8443])
    sidecars = [Container("proxy", image="proxy:1"), Container("worker", image="worker:1")]
    Deployment(stack, "keel", image="app:2" if EDITED else "app:1", sidecars=sidecars[1:] if EDITED else sidecars,
               drift=[DriftRule.keel()])
    StatefulSet(stack, "queue", image=IMAGE, min_ready=20)
    PriorityClass(stack, "edit-samples", value=0, default=not EDITED)
    VolumeClaim(stack, "fixed", size=SIZE, storage_class="slow")

    values = {"list": "a,b", "dotted.key": "true", "flag": True, "text": "${x} \\\\ \\U0001F600 \\x85\\n", "none": None}
    greeting = TerraformVariable(stack, "greeting", default='say "hi"')
    HelmRelease(stack, "echo", chart="./chart", values=values | {"token": f"<{greeting.string_value}>"})
"""


def source(*, edited, size="1Gi"):
    return program(f"    EDITED, SIZE = {edited}, {size!r}{PROGRAM}")


def chart(motd):
    return {
        "chart/Chart.yaml": "apiVersion: v2\nname: echo\nversion: 0.1.0\n",
        "chart/templates/echo.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: echo}\n"
        f"data: {{motd: {motd}}}\n"
        "binaryData: {values: {{ toJson .Values | b64enc }} }\n",
    }


def test_edits_arrive_and_keep_what_the_cluster_chose(project, sandbox):
    def get(kind, name):
        return sandbox.get(kind, name, namespace=STACK)

    def stamps():
        pods = {name: get("Deployment", name)["spec"]["template"]["metadata"] for name in ("on-config", "on-secret")}
        objects = ("Job", "on-config"), ("Job", "bystander"), ("Deployment", "bystander"), ("Deployment", "keel")
        return pods | {f"{kind} {name}": get(kind, name)["metadata"]["uid"] for kind, name in objects}

    def node_ports(name):
        return {port["port"]: port["nodePort"] for port in get("Service", name)["spec"]["ports"]}

    site = project(source(edited=False), files=chart("morning"), sandbox=sandbox, env={"TF_VAR_token": "first-hunter2"})
    site.synth()
    output = site.apply(STACK).stdout
    queue = get("StatefulSet", "queue")["spec"]
    assert (queue["minReadySeconds"], queue["revisionHistoryLimit"]) == (20, 10)
    assert sandbox.get("PriorityClass", STACK)["globalDefault"]
    before, chosen = stamps(), node_ports("chosen")[8443]
    update = [{"op": "replace", "path": "/spec/template/spec/containers/2/image", "value": "worker:7"}]
    sandbox.patch("Deployment", "keel", update, namespace=STACK)

    site.write(source(edited=True), chart("evening"))
    site.env["TF_VAR_token"] = ""
    site.synth()
    output += site.apply(STACK).stdout

    changed = {name for name, stamp in stamps().items() if stamp != before[name]}
    assert changed == {"on-config", "on-secret", "Job on-config"}
    assert get("Secret", "token")["data"] == get("Secret", "whole")["data"] == {"token": ""}
    assert get("Secret", "each-1")["data"] == {"a": ""}
    assert "nodeName" not in get("Deployment", "each-1")["spec"]["template"]["spec"]
    assert "hunter2" not in output + json.dumps(site.document(STACK)) + json.dumps(stamps())
    assert (node_ports("pinned")[8443], node_ports("chosen")[8443]) == (30043, chosen)
    containers = get("Deployment", "keel")["spec"]["template"]["spec"]["containers"]
    assert {container["name"]: container["image"] for container in containers} == {
        "keel": "app:1",
        "worker": "worker:7",
    }
    assert "globalDefault" not in sandbox.get("PriorityClass", STACK)
    assert get("ConfigMap", "echo")["data"] == {"motd": "evening"}
    assert json.loads(base64.b64decode(get("ConfigMap", "echo")["binaryData"]["values"])) == {
        "list": "a,b",
        "dotted.key": "true",
        "flag": True,
        "text": "${x} \\ \U0001f600 \x85\n",
        "none": None,
        "token": '<say "hi">',
    }

    # `homelab` takes an empty variable for one that is missing.
    site.env["TF_CLI_ARGS_plan"] = "-var=token="
    up = site.homelab("up", "--yes")
    said = " ".join((up.stdout + up.stderr).split())
    assert "unchanged" in said
    assert "runs app:1, not app:2, because of the drift rule KEEL_IMAGE_V1" in said

    site.run("helm", f"--namespace={STACK}", "upgrade", "echo", "./chart", "--set=flag=false")
    drift = site.homelab("drift", check=False)
    assert drift.returncode == 2
    assert f"`helm -n {STACK} rollback echo 2`" in drift.stdout
    site.homelab("up", "--yes")
    assert json.loads(base64.b64decode(get("ConfigMap", "echo")["binaryData"]["values"]))["flag"] is True

    site.write(source(edited=True, size="2Gi"))
    site.synth()
    refused = site.tofu(STACK, "plan", "-no-color", check=False)
    assert refused.returncode == 1
    assert f"The claim {STACK}/fixed cannot grow to 2Gi" in refused.stderr
