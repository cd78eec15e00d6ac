"""The objects around workloads, those that others manage, and those that no construct can say."""

import json
import sys
from pathlib import Path

import pytest

from tests.importer.test_files import homelab_import
from tests.support import ROOT, run

SECRETS, ROUTES = "external-secrets.io/v1", "gateway.networking.k8s.io/v1"
CODE = '"); import os #\n"""${a}%{b}\x1b[31m'


def thing(kind, name, version="v1", metadata=None, **fields):
    metadata = {"name": name, "namespace": "import-trip", **(metadata or {})}
    return {"apiVersion": version, "kind": kind, "metadata": metadata, **fields}


STORED = {
    "refreshInterval": "15m",
    "secretStoreRef": {"kind": "ClusterSecretStore", "name": "vault"},
    "target": {"name": "stored", "creationPolicy": "Owner", "deletionPolicy": "Retain"},
    "dataFrom": [{"extract": {"key": "apps/a", "conversionStrategy": "Default", "decodingStrategy": "None"}}],
}
ON_A_LISTENER = {
    "parentRefs": [{"name": "outside", "namespace": "network", "sectionName": "https"}],
    "hostnames": ["a.example.com"],
    "rules": [{"backendRefs": [{"name": "a", "port": 80}]}],
}
MORE = [
    thing("ConfigMap", "argo", metadata={"annotations": {"argocd.argoproj.io/tracking-id": "a:/ConfigMap:a/a"}}),
    thing("ConfigMap", "hcl", metadata={"managedFields": [{"manager": "HashiCorp"}]}, immutable=False),
    thing("ConfigMap", "code", data={"a": CODE}),
    thing("ConfigMap", "token", data={"a": "${TfToken[TOKEN.1]}"}),
    thing("ConfigMap", "mark", data={"a": "<<homelab-secret:0>>"}),
    thing("ConfigMap", "mac", data={"a": "e\u0301"}),
    thing("ExternalSecret", "stored", SECRETS, spec=STORED),
    thing("ExternalSecret", "broken", SECRETS, spec={"data": [{"secretKey": [1]}], "scaleTargetRef": {"name": []}}),
    thing("HTTPRoute", "listener", ROUTES, spec=ON_A_LISTENER),
    thing("PriorityClass", "low", "scheduling.k8s.io/v1", value=-5, preemptionPolicy="Never"),
]


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stacks")
    (folder / "more.json").write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": MORE}))
    result = homelab_import("--file", Path(__file__).with_name("around.yaml"), folder / "more.json", "--output", folder)
    assert result.exit_code == 0, result.output
    return folder / "import_trip.py", result.stdout


@pytest.mark.parametrize(
    "call",
    [
        'LimitRange(stack, "bounds", default_requests={"cpu": "10m"}, maximum={"memory": "2Gi"})',
        'Traffic(namespace="traefik", ports=[8080, Port(53, protocol="UDP")]), Traffic(pods={})',
        'Traffic(cidr="192.0.2.0/24")], egress=[])',
        'Endpoints(stack, "nas", addresses=["192.0.2.10"], service=nas_service)',
        'ExternalSecret(stack, "login", keys={"PASSWORD": FromStore("apps/login", "password")}, store="vault")',
        'ExternalSecret(stack, "stored", extract="apps/a", refresh="15m", store="vault")',
        "env_from=[login_secret]",
        'HttpRoute(stack, "web", service="app0", port=80, host="web.example.com", public=True, dns=None, '
        'gateway="network/outside")',
        'PriorityClass(stack, "low", value=-5, preempt=False)',
        "volume=import_trip_media_volume",
        "role=import_trip_nodes_clusterrole",
        'annotations={"keel.sh/policy": "minor"}, drift=[DriftRule.keel()])',
        'ConfigMap(stack, "hcl", data={})',
    ],
)
def test_the_code_has(imported, call):
    code = "".join(imported[0].read_text().split()).replace(",)", ")").replace(",]", "]")
    assert "".join(call.split()) in code


@pytest.mark.parametrize(
    "line",
    [
        "ConfigMap argo: Argo CD still manages it. Let go of it with: argocd app delete APP --cascade=false",
        "ConfigMap hcl: Terraform made it. In the old project, run `terraform state rm ADDRESS`",
        "Deployment keeled: Keel updates its images",
        "NetworkPolicy except: its construct cannot say spec.ingress[0].from[0].ipBlock.except",
        "HTTPRoute listener: its construct cannot say spec.parentRefs[0].sectionName",
        "ExternalSecret broken: its construct needs",
        "ConfigMap token, ConfigMap mark: it holds text that synth would take for a cdktf token",
        "ConfigMap mac: it holds text that is not in Unicode's composed form",
        "The code makes what was read, with no difference",
    ],
)
def test_the_report_says(imported, line):
    assert line in imported[1]


def test_the_code_is_clean_and_holds_nothing_that_a_controller_added(imported):
    module, report = imported
    assert "patch=" not in report and "update-time" not in module.read_text()
    run(sys.executable, "-m", "ruff", "check", module, cwd=ROOT)
