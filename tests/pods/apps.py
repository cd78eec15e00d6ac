"""What the programs of the tests on real pods share."""

import textwrap

from tests.pods.cluster import BUSYBOX, BUSYBOX_2

_HEAD = f'''
import os
from cdktf import App
from cdktf_homelab import AppStack, ClaimTemplate, ConfigMap, Container, CronJob, DaemonSet, Deployment, EmptyDir
from cdktf_homelab import GeneratedPassword, Job, Mount, PodSecurity, Probe, Secret, Site, StatefulSet, VolumeClaim
from cdktf_homelab import move

BUSYBOX, BUSYBOX_2 = {BUSYBOX!r}, {BUSYBOX_2!r}
STEP = int(os.environ.get("STEP", 1))


def serving(page="echo ok", port=8080, image=BUSYBOX):
    """The arguments of a workload that serves what a shell command prints, and stops at once."""
    script = f"{{page}} > /tmp/index.html && {{{{ trap exit TERM; httpd -f -p {{port}} -h /tmp & wait $!; }}}}"
    return dict(image=image, command=["sh", "-c", script], port=port, readiness=Probe.http("/", period=1), timeout=240)


app = App()
site = Site(app, "home", kubeconfig=os.environ["KUBECONFIG"])
'''


def program(body):
    """The text of a main.py in which `body` sees `site`, `serving`, and the number `STEP` from the environment."""
    return f"{_HEAD}{textwrap.dedent(body)}\napp.synth()\n"


def live_pods(cluster, namespace, name):
    """The pods of a workload that are not on their way out."""
    found = cluster.list("Pod", namespace=namespace)
    ours = [pod for pod in found if pod["metadata"]["labels"].get("app.kubernetes.io/name") == name]
    return [pod for pod in ours if "deletionTimestamp" not in pod["metadata"]]
