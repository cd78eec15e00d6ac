"""What synth warns of really fails on a node, and the fix that it names really works."""

import re

from tests.pods.apps import live_pods, program
from tests.support import eventually

PROGRAM = """
stack = AppStack(site, "warned")
secret = Secret(stack, "key", data={"key": "value"})
done = {"/done": EmptyDir()}

for name, mended in (("warned", False), ("mended", True)):
    job = Job(
        stack, f"{name}-job", image=BUSYBOX, command=["touch", "/done/work"], mounts=done, wait=mended, grace_period=0,
        sidecars=[Container("proxy", image=BUSYBOX, mounts=done, command=[
            "sh", "-c", "until test -e /done/work; do sleep 0.2; done" if mended else "sleep 3600",
        ])],
    )
    if mended:
        job.waive("job-sidecar", reason="The proxy exits when the work is done.")
    Deployment(
        stack, f"{name}-mode", mounts={"/secret": Mount(secret, mode=0o600)}, wait=mended,
        pod_security=PodSecurity(user=1000, fs_group=1000 if mended else None), **serving("cat /secret/key"),
    )
    # As Paperless-ngx does, it takes its port from a variable that is named after the app.
    Deployment(
        stack, f"{name}-link", image=BUSYBOX, port=8000, readiness=Probe.tcp(period=1), service_links=not mended,
        command=["sh", "-c", f"trap exit TERM; httpd -f -p ${{{name.upper()}_LINK_PORT:-8000}} -h /tmp & wait $!"],
    ).expose()
"""


def statuses(cluster, name):
    found = live_pods(cluster, "warned", name)
    return found[0]["status"].get("containerStatuses", []) if found else []


def has_crashed(cluster, name):
    return any(status["restartCount"] for status in statuses(cluster, name))


def test_each_warning_is_true_and_its_fix_works(pods, pod_project):
    project = pod_project(program(PROGRAM))
    printed = project.synth().stderr
    assert set(re.findall(r"home/warned/([\w-]+): .*\[([\w-]+)\]", printed)) == {
        ("job-warned-job", "job-sidecar"),
        ("deployment-warned-mode", "unreadable-mount"),
        ("deployment-warned-link", "service-link"),
    }
    project.apply("warned")
    pods.kubectl("delete", "pods", "--namespace=warned", "-l", "app.kubernetes.io/name in (warned-link, mended-link)")

    eventually(lambda: has_crashed(pods, "warned-mode"))
    eventually(lambda: has_crashed(pods, "warned-link"))
    for name in ("mended-mode", "mended-link"):
        eventually(lambda name=name: any(status["ready"] for status in statuses(pods, name)))
        assert not has_crashed(pods, name)
    # The work is done and the sidecar is not, so the Job stays active.
    eventually(
        lambda: [list(status["state"]) for status in statuses(pods, "warned-job")] == [["running"], ["terminated"]]
    )
    assert "succeeded" not in pods.get("Job", "warned-job", namespace="warned")["status"]
    assert pods.get("Job", "mended-job", namespace="warned")["status"]["succeeded"] == 1
