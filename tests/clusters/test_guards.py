"""What a plain plan of a cluster refuses, with the real engine and stand-ins for the providers' resources."""

import json

import pytest
from cdktf import App

from cdktf_homelab import Clusters, EtcdSnapshots, SensitiveVariable
from cdktf_homelab.clusters.reboots import read_at_boot
from cdktf_homelab.clusters.versions import Version
from cdktf_homelab.errors import SynthError
from tests.clusters.helpers import SMALL, synth_file
from tests.clusters.test_life_cycle import join, new_project  # noqa: F401
from tests.clusters.test_machine_config import generate, nodes, secrets  # noqa: F401

LAB = SMALL.replace("count: 2", "count: 2, disks: {data: 5}") + "  versions: {talos: v1.9.6}\n"
POOL = "  pools: {extra: {cpu_cores: 1, memory: 2048, disk_size: 10}}\n"
STACK = "cluster-lab"


def test_a_plan_refuses_what_would_harm_a_running_cluster(tmp_path, sandbox, join):  # noqa: F811
    project = new_project(tmp_path, sandbox)

    def refusal(text, *options):
        (tmp_path / "clusters.yaml").write_text(text)
        project.synth()
        return " ".join(project.tofu(STACK, "plan", "-no-color", *options, check=False).stderr.split())

    assert refusal(LAB) == ""
    join("lab-cp-1", "lab-worker-1", "lab-worker-2")
    project.apply(STACK)

    # No node is asked, so these hold for nodes that do not answer.
    both = refusal(LAB.replace("cpu_cores: 1", "cpu_cores: 2, patches: [{machine: {env: {A: b}}}]"))
    assert "restart lab-worker-1, lab-worker-2 at the same time" in both
    assert "takes a reboot of lab-worker-1, lab-worker-2. Run `homelab clusters upgrade lab`" in both
    assert "restart lab-cp-1 while others join or leave" in refusal(LAB.replace("cpu_cores: 2", "cpu_cores: 4") + POOL)
    assert "clusters recover lab" in refusal(LAB, "-replace=terraform_data.libvirt_volume--lab-cp-1_boot")
    assert refusal(LAB.replace("cpu_cores: 2", "cpu_cores: 4, patches: [{machine: {sysctls: {a.b: '1'}}}]")) == ""
    assert project.changes(STACK)["terraform_data.ready"] == ["delete", "create"]

    # The stand-ins leave the lock file with no memory of the form of the configuration, so the state refuses.
    later = LAB.replace("v1.9.6", "v1.10.9, k8s: v1.32.0")
    assert "is v1.9, and cannot become v1.10" in refusal(later)
    assert "would not find their data" in refusal(later.replace("k8s:", "config: v1.10, k8s:"))

    assert "virsh blockresize lab-worker-1 vdb 9G" in refusal(LAB.replace("data: 5", "data: 9"))
    assert "cannot resize the disk data" in project.homelab("clusters", "plan", check=False).stdout
    durable = project.homelab("clusters", "plan", "--durable-state", check=False)
    assert "cluster-lab would be kept in the checkout" in durable.stderr


@pytest.mark.parametrize(
    ("patch", "reboots"),
    [
        ({"machine": {"files": [{"path": "/var/a"}]}}, True),
        ({"machine": {"udev": {"rules": ["a"]}, "sysctls": {"a": "1"}}}, True),
        ({"machine": {"features": {"diskQuotaSupport": False}}}, True),
        ({"machine": {"aKeyOfALaterTalos": 1}}, True),
        ({"machine": {"kubelet": {"extraArgs": {"v": "2"}}, "features": {"hostDNS": {"enabled": False}}}}, False),
        ({"cluster": {"proxy": {"disabled": True}}}, False),
        ({"kind": "HostnameConfig", "hostname": "a"}, False),
    ],
)
def test_which_patches_take_a_reboot(patch, reboots):
    assert (read_at_boot([patch], Version(1, 12)) != read_at_boot([], Version(1, 12))) is reboots


def test_only_the_step_to_the_form_of_1_12_takes_a_reboot():
    forms = {minor: read_at_boot([], Version(1, minor)) for minor in range(6, 14)}
    assert [minor for minor in range(7, 14) if forms[minor] != forms[minor - 1]] == [12]


def test_the_form_of_the_configuration_changes_only_on_request(tmp_path):
    def contract(versions):
        (tmp_path / "clusters.yaml").write_text(f"{SMALL}  versions: {{{versions}}}\n")
        app = App(outdir=str(tmp_path / "cdktf.out"))
        Clusters(app, tmp_path / "clusters.yaml")
        app.synth()
        document = json.loads((tmp_path / "cdktf.out/stacks" / STACK / "cdk.tf.json").read_text())
        return nodes({STACK: document}, "lab")["lab-cp-1"]["talos_version"]

    edits = ["talos: v1.11.6", "talos: v1.12.6", "talos: v1.12.6, config: v1.12", "talos: v1.12.6"]
    assert [contract(versions) for versions in edits] == ["v1.11", "v1.11", "v1.12", "v1.12"]


def test_one_argument_schedules_encrypted_snapshots(tmp_path, secrets):  # noqa: F811
    def stacks(recipient):
        keys = {"access_key": "etcd", "secret_key": SensitiveVariable("s3"), "recipient": recipient}
        return synth_file(
            tmp_path, SMALL, etcd_snapshots=EtcdSnapshots(bucket="etcd", endpoint="s3.example.com", **keys)
        )

    found = stacks("age1" + "q" * 58)
    control, objection = generate(nodes(found, "lab")["lab-cp-1"], secrets)
    assert not objection
    access = control["main"][0]["machine"]["features"]["kubernetesTalosAPIAccess"]
    resources = found["etcd-snapshots-lab"]["resource"]
    [account], [job] = resources["kubernetes_manifest"].values(), resources["kubernetes_cron_job_v1"].values()
    assert access["allowedRoles"] == account["manifest"]["spec"]["roles"] == ["os:etcd:backup"]
    assert access["allowedKubernetesNamespaces"] == ["etcd-snapshots"]
    assert "AGE_X25519_PUBLIC_KEY" in str(job)
    assert "var.s3" not in str(job)
    assert "TalosAPIAccess" not in str(nodes(found, "lab")["lab-worker-1"])
    with pytest.raises(SynthError, match="not a public age key") as error:
        stacks("AGE-SECRET-KEY-1EXAMPLE")
    assert "1EXAMPLE" not in str(error.value)


def test_durable_state_covers_the_sites_of_a_cluster(project, tmp_path):
    program = f"""
    from cdktf import App
    from cdktf_homelab import AppStack, Clusters, LocalBackend, Site

    app = App()
    clusters = Clusters(app, backend=LocalBackend(folder={str(tmp_path / "elsewhere")!r}))
    AppStack(Site(app, "home", cluster=clusters["lab"]), "wiki")
    app.synth()
    """
    result = project(program, {"clusters.yaml": SMALL}).homelab("clusters", "plan", "--durable-state", check=False)
    assert "The state of wiki would be kept in the checkout" in result.stderr
