"""What the tests of rollouts share. Each program reads its step from the variable STEP."""

import json
import re
import textwrap

from tests.pods.cluster import BUSYBOX, BUSYBOX_2, REGISTRY

TYPO = f"{REGISTRY}/busybox:99"

_HEAD = f"""
import os
from cdktf import App
from cdktf_homelab import *

STEP = int(os.environ.get("STEP", "1"))
GOOD, BETTER, TYPO = {BUSYBOX!r}, {BUSYBOX_2!r}, {TYPO!r}
SERVE = "echo ok > /tmp/index.html; trap exit TERM; httpd -f -p 8080 -h /tmp & wait"

def sh(script):
    return ["sh", "-c", script]

def web(stack, name, kind=Deployment, image=GOOD, before="true", path="/", **options):
    probe = Probe.http(path, period=1)
    return kind(stack, name, image=image, command=sh(f"{{before}}; {{SERVE}}"), port=8080, readiness=probe, **options)

app = App()
site = Site(app, "home", kubeconfig=os.environ["KUBECONFIG"])
"""

CHART = {
    "chart/Chart.yaml": "apiVersion: v2\nname: board\nversion: 0.1.0\n",
    "chart/values.yaml": f"image: {BUSYBOX}\nport: 80\n",
    "chart/templates/hook.yaml": textwrap.dedent("""\
        {{- with .Values.hookImage }}
        apiVersion: batch/v1
        kind: Job
        metadata: {name: hook, annotations: {helm.sh/hook: "pre-install,pre-upgrade"} }
        spec:
          template:
            spec: {restartPolicy: Never, containers: [{name: main, image: {{ . }}, command: ["true"]}]}
        {{- end }}
        """),
    "chart/templates/all.yaml": textwrap.dedent("""\
        apiVersion: v1
        kind: Service
        metadata: {name: {{ .Release.Name }} }
        spec: {ports: [{port: {{ .Values.port }} }]}
        ---
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: {{ .Release.Name }} }
        spec:
          selector: {matchLabels: {app: {{ .Release.Name }} }}
          template:
            metadata: {labels: {app: {{ .Release.Name }} }}
            spec:
              terminationGracePeriodSeconds: 0
              {{- with .Values.nodeSelector }}
              nodeSelector: {{ toJson . }}
              {{- end }}
              containers:
              - name: main
                image: {{ .Values.image }}
                command: [sleep, inf]
                readinessProbe: {exec: {command: ["true"]}, periodSeconds: 1}
        """),
}


def program(body):
    return f"{_HEAD}\n{textwrap.dedent(body)}\napp.synth()\n"


def up(site, *arguments, step=None):
    """The output of `homelab up --yes`, whatever its result."""
    if step:
        site.env["STEP"] = str(step)
    result = site.homelab("up", "--yes", "--parallel=8", *arguments, check=False)
    print(result.stdout, result.stderr)
    assert "Traceback" not in result.stdout + result.stderr
    return result.stdout


def status(site, *arguments):
    """What `homelab status --json` says, by stack."""
    result = site.homelab("status", "--json", *arguments, check=False)
    assert result.returncode in (0, 2), result.stderr
    reports = {report["stack"]: report for report in json.loads(result.stdout)}
    assert result.returncode == (2 if any(report["status"] != "healthy" for report in reports.values()) else 0)
    return reports


def report(output, subject):
    """The last thing that a failed stack said of an object, with its log and its fix."""
    return re.findall(rf"(?m)^  {re.escape(subject)}[:, ].*(?:\n      .*)+", output)[-1]


def uid(cluster, kind, namespace, name):
    return cluster.get(kind, name, namespace=namespace)["metadata"]["uid"]


def is_ready(cluster, kind, namespace, name):
    return bool(cluster.get(kind, name, namespace=namespace)["status"].get("readyReplicas"))


def assert_settled(site):
    """No lock is held, and the engine itself has nothing left to do."""
    assert not list(site.path.rglob("*.lock.info"))
    assert {stack: site.plan(stack) for stack in site.stacks()} == dict.fromkeys(site.stacks(), 0)
