"""What real apps need arrives on the API server, and plans nothing afterwards."""

import base64
import json

import pytest

from tests.helpers import program
from tests.kubernetes.real_apps import PINNED
from tests.support import Project, eventually, require, run

CODE = """
    from tests.kubernetes.real_apps import build
    build(AppStack(site, "real"), people={})
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory, sandbox):
    app = Project(tmp_path_factory.mktemp("real"), program(CODE.format(True)), sandbox=sandbox)
    app.synth()
    app.apply("real")
    return app


@pytest.fixture
def live(app, sandbox):
    return lambda kind, name, namespace="real": sandbox.get(kind, name, namespace=namespace)


def test_the_second_plan_is_empty(app):
    assert app.plan("real") == 0


def test_a_deployment(live):
    spec = live("Deployment", "web")["spec"]
    pod = spec["template"]["spec"]
    [container] = pod["containers"]
    assert spec["progressDeadlineSeconds"] == 120
    assert "serviceAccountName" not in pod
    assert "annotations" not in spec["template"]["metadata"]
    assert (pod["dnsPolicy"], pod["dnsConfig"]["nameservers"]) == ("None", ["192.0.2.53"])
    assert [volume["name"] for volume in pod["volumes"]] == ["root", "extra", "settings", "scratch"]
    assert pod["volumes"][1]["secret"]["optional"] is True
    assert pod["volumes"][2]["configMap"]["items"] == [{"key": "a", "path": "conf/a.ini"}]
    assert (container["image"], container["imagePullPolicy"]) == (PINNED, "IfNotPresent")
    assert container["volumeMounts"][2]["mountPropagation"] == "HostToContainer"
    assert container["env"][0]["valueFrom"]["secretKeyRef"] == {"name": "extra", "key": "a", "optional": True}
    assert [variable["valueFrom"]["resourceFieldRef"] for variable in container["env"][1:]] == [
        {"resource": "limits.cpu", "divisor": "0"},
        {"resource": "limits.memory", "divisor": "1Mi"},
    ]
    assert pod["runtimeClassName"] == "nvidia"
    assert container["envFrom"] == [{"configMapRef": {"name": "more", "optional": True}}]
    assert container["readinessProbe"]["httpGet"]["host"] == "127.0.0.1"
    assert container["startupProbe"]["grpc"] == {"port": 9000, "service": "app"}


def test_a_priority_class(live):
    low = live("PriorityClass", "real-low")
    assert (low["value"], low["preemptionPolicy"], low["description"]) == (-10, "Never", "${low}")
    assert live("Deployment", "web")["spec"]["template"]["spec"]["priorityClassName"] == "real-low"


def test_a_cron_job(live):
    job = live("CronJob", "sweep")["spec"]["jobTemplate"]
    assert job["metadata"] == {"labels": {"a": "b"}, "annotations": {"c": "d"}}
    assert not job["spec"]["template"].get("metadata")


def test_a_stateful_set(live):
    spec = live("StatefulSet", "db")["spec"]
    assert (spec["updateStrategy"]["rollingUpdate"], spec["revisionHistoryLimit"]) == ({"partition": 0}, 3)
    assert [port["port"] for port in live("Service", "db-headless")["spec"]["ports"]] == [5432]
    claim = spec["volumeClaimTemplates"][0]["metadata"]
    assert (claim["labels"]["a"], claim["annotations"]["backup.example.com/when"]) == ("b", "daily")


def test_an_ingress(live):
    ingress = live("Ingress", "web")
    assert "tls" not in ingress["spec"]
    assert list(ingress["metadata"]["annotations"].values()) == ["traefik-forward-auth@kubernetescrd"]
    paths = ingress["spec"]["rules"][0]["http"]["paths"]
    assert [(path["path"], path["pathType"], *path["backend"]["service"].values()) for path in paths] == [
        ("/", "ImplementationSpecific", "web", {"name": "http"}),
        ("/nas", "Exact", "nas", {"number": 80}),
        ("/chart", "ImplementationSpecific", "chart", {"name": "web"}),
    ]


def test_endpoints_have_the_names_and_targets_of_their_services_ports(live):
    [subset] = live("Endpoints", "nas")["subsets"]
    assert {address["ip"] for address in subset["addresses"]} == {"192.0.2.10", "192.0.2.11"}
    assert {port["name"]: port["port"] for port in subset["ports"]} == {"tcp-80": 5000, "https": 443}


@pytest.mark.parametrize(("claim", "volume"), [("media", "real-media"), ("disk", "real-disk"), ("csi", "real-csi")])
def test_a_claim_binds_to_its_volume(live, claim, volume):
    eventually(lambda: live("PersistentVolumeClaim", claim)["status"]["phase"] == "Bound")
    assert live("PersistentVolume", volume)["spec"]["claimRef"]["name"] == claim


def test_the_sources_of_volumes(live):
    disk, nfs, csi, media = (live("PersistentVolume", f"real-{n}")["spec"] for n in ("disk", "nfs", "csi", "media"))
    assert disk["local"] == {"path": "/mnt/a"}
    assert disk["nodeAffinity"]["required"]["nodeSelectorTerms"][0]["matchExpressions"][0]["values"] == ["one"]
    assert (nfs["nfs"], nfs.get("storageClassName")) == ({"server": "192.0.2.10", "path": "/a"}, None)
    assert (csi["csi"]["volumeAttributes"], csi["mountOptions"]) == ({"source": "//nas/a"}, ["ro"])
    assert media["storageClassName"] == "nfs"


def test_an_external_secret_shapes_its_secret(live):
    template = live("ExternalSecret", "db")["spec"]["target"]["template"]
    assert template["metadata"] == {"labels": {"a": "b"}, "annotations": {"c": "d"}}


def test_bindings_allow_what_they_say_and_let_go_of_people(app, live, sandbox):
    def can(*question):
        command = (require("kubectl"), "--kubeconfig", sandbox.kubeconfig, "auth", "can-i", *question)
        return run(*command, check=False).stdout.strip() == "yes"

    agent = "--as=system:serviceaccount:real:agent"
    assert live("Role", "real-reader") and live("ClusterRoleBinding", "real-reader")
    assert can("get", "/metrics", agent)
    assert can("list", "deployments", "-n", "default", "--as=ann@example.com")
    assert can("list", "jobs", "-n", "default", "--as=bob", "--as-group=admins")
    assert can("list", "jobs", "-n", "default", "--as=system:serviceaccount:kube-system:other")
    assert not can("list", "jobs", "-n", "real", "--as=ann@example.com")
    app.write(program(CODE.format(False)))
    app.synth()
    app.apply("real")
    eventually(lambda: not can("list", "jobs", "-n", "default", "--as=ann@example.com"))
    assert can("list", "jobs", "-n", "default", agent)


CHART = {
    "chart/Chart.yaml": "apiVersion: v2\nname: echo\nversion: 1.0.0\n",
    "chart/templates/secret.yaml": (
        "apiVersion: v1\nkind: Secret\nmetadata: {name: echo}\ndata: {values: {{ toJson .Values | b64enc }} }\n"
    ),
    "first.yaml": "\ufeff# A comment.\r\na: first\r\nb: first\r\nc: first\r\nshell: ${HOME}\r\n",
    "second.yaml": "---\nb: second\nc: second\n",
    "empty.yaml": "# Nothing yet.\n",
}


def test_a_release_gets_its_files_and_secrets_exactly_and_no_plan_shows_them(project, sandbox):
    password = r"{hunter2,a=b}\ ${x} 'q' \,"
    code = program("""
        from pathlib import Path
        password = SensitiveVariable("password")
        secrets = {"auth.password": password, "auth.url": f"{{a,b}}${password}\\\\", "pin": SensitiveVariable("pin")}
        HelmRelease(
            AppStack(site, "real-chart"), "echo", chart="./chart", atomic=True, values={"c": "values"},
            values_files=[Path("first.yaml"), Path("second.yaml"), Path("empty.yaml")],
            secret_values=secrets,
        )
    """)
    app = project(code, CHART, sandbox=sandbox, env={"TF_VAR_password": password, "TF_VAR_pin": "0123"})
    app.synth()
    shown = app.apply("real-chart").stdout
    values = json.loads(base64.b64decode(sandbox.get("Secret", "echo", namespace="real-chart")["data"]["values"]))
    assert values == {
        **{"a": "first", "b": "second", "c": "values", "shell": "${HOME}", "pin": "0123"},
        "auth": {"password": password, "url": f"{{a,b}}${password}\\"},
    }
    assert app.plan("real-chart") == 0
    shown += app.tofu("real-chart", "plan", "-no-color", "-var=password=hunter3").stdout
    assert "updated in-place" in shown
    assert "hunter" not in shown
