"""Edits to a running stack take effect, and leave an empty plan."""

import base64
import json

import pytest

from tests.helpers import program

pytestmark = pytest.mark.live

SHARED = """
    from cdktf import TerraformVariable

    GREETING = 'say "hi"'
    stack = AppStack(site, "edits")
    config = ConfigMap(stack, "config", data={"a": TEXT})
    secret = Secret(stack, "token", data={"token": SensitiveVariable("token")})
    Deployment(stack, "on-config", image=IMAGE, mounts={"/etc/app": config})
    Deployment(stack, "on-secret", image=IMAGE, env={"TOKEN": secret["token"]})
    Deployment(stack, "bystander", image=IMAGE)
    Job(stack, "on-config", image=IMAGE, env_from=[config])
    Job(stack, "bystander", image=IMAGE)
    values = {"list": "a,b", "dotted.key": "true", "flag": True, "text": "${x} \\\\ \\U0001F600 \\x85\\n", "none": None}
    values["token"] = f"<{TerraformVariable(stack, 'greeting', default=GREETING).string_value}>"
    HelmRelease(stack, "echo", chart="./chart", values=values)
"""
BEFORE = """
    account = ServiceAccount(stack, "web")
    web = Deployment(stack, "web", image="busybox", port=80, replicas=3, cpu="10m", memory="64Mi",
                     service_account=account, security=Security(user=5), pod_security=PodSecurity(user=5))
    web.expose()
    Deployment(stack, "gains-claim", image=IMAGE)
    Deployment(stack, "loses-claim", image=IMAGE, mounts={"/data": Existing.claim("other")})
    StatefulSet(stack, "db", image=IMAGE, mounts={"/data": ClaimTemplate("data", size="1Gi")})
    DaemonSet(stack, "agent", image=IMAGE)
    CronJob(stack, "cron", image=IMAGE, schedule="@daily", memory="64Mi", deadline=60, time_zone="UTC", ttl=5)
    Job(stack, "tuned", image=IMAGE, backoff=1, deadline=100)
"""
AFTER = """
    Deployment(stack, "web", image=IMAGE, port=8080).expose()
    Deployment(stack, "gains-claim", image=IMAGE, mounts={"/data": Existing.claim("other")})
    Deployment(stack, "loses-claim", image=IMAGE)
    StatefulSet(stack, "db", image=IMAGE, strategy="OnDelete", mounts={"/data": ClaimTemplate("data", size="2Gi")})
    DaemonSet(stack, "agent", image=IMAGE, strategy="OnDelete")
    CronJob(stack, "cron", image=IMAGE, schedule="@hourly")
    Job(stack, "tuned", image=IMAGE, backoff=2, memory="64Mi")
"""
CHART = {
    "chart/Chart.yaml": "apiVersion: v2\nname: echo\nversion: 0.1.0\n",
    "chart/templates/echo.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: echo}\n"
    "binaryData: {values: {{ toJson .Values | b64enc }} }\n",
}


def test_edits_take_effect(project, sandbox):
    def get(kind, name):
        return sandbox.get(kind, name, namespace="edits")

    def stamps():
        deployments = {
            name: get("Deployment", name)["spec"]["template"] for name in ("on-config", "on-secret", "bystander")
        }
        return deployments | {f"job {name}": get("Job", name)["metadata"]["uid"] for name in ("on-config", "bystander")}

    site = project(program(f"    TEXT = 'one'{SHARED}{BEFORE}"), files=CHART, sandbox=sandbox)
    site.env["TF_VAR_token"] = "first-hunter2"
    site.synth()
    output = site.apply("edits").stdout
    before = stamps()

    site.write(program(f"    TEXT = 'two'{SHARED}{AFTER}"))
    site.env["TF_VAR_token"] = "second-hunter2"
    site.synth()
    output += site.apply("edits").stdout

    assert {name for name, stamp in stamps().items() if stamp != before[name]} == {
        "on-config",
        "on-secret",
        "job on-config",
    }
    assert "hunter2" not in output + json.dumps(site.document("edits")) + json.dumps(stamps())
    web = get("Deployment", "web")["spec"]
    pod = web["template"]["spec"]
    assert (web["replicas"], pod["serviceAccountName"], pod["containers"][0]["resources"]) == (1, "default", {})
    assert pod["containers"][0]["imagePullPolicy"] == "IfNotPresent"
    assert not pod["securityContext"]
    assert get("Service", "web")["spec"]["ports"][0]["targetPort"] == 8080
    assert get("Deployment", "gains-claim")["spec"]["strategy"] == {"type": "Recreate"}
    assert get("Deployment", "loses-claim")["spec"]["strategy"]["type"] == "RollingUpdate"
    assert get("StatefulSet", "db")["spec"]["updateStrategy"]["type"] == "OnDelete"
    cron = get("CronJob", "cron")["spec"]
    assert "timeZone" not in cron
    assert cron["jobTemplate"]["spec"]["template"]["spec"]["containers"][0]["resources"] == {}
    assert get("Job", "tuned")["spec"]["backoffLimit"] == 2
    assert json.loads(base64.b64decode(get("ConfigMap", "echo")["binaryData"]["values"])) == {
        "list": "a,b",
        "dotted.key": "true",
        "flag": True,
        "text": "${x} \\ \U0001f600 \x85\n",
        "none": None,
        "token": '<say "hi">',
    }
    assert site.plan("edits") == 0
