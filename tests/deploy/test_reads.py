"""What a document tells of its plan: what it reads, or that only a plan can say."""

import pytest

from cdktf_homelab.deploy.health.survey import Ref
from cdktf_homelab.deploy.unchanged.reads import ANY, Doubt, reads_of

PLACE = {"metadata": {"name": "web", "namespace": "wiki"}}


def holding(text):
    return {"resource": {"kubernetes_config_map_v1": {"web": PLACE | {"data": {"key": text}}}}}


def release(**arguments):
    return {"resource": {"helm_release": {"web": {"name": "web", "namespace": "wiki", **arguments}}}}


DOUBTS = {
    "another provider's resource": {"resource": {"local_file": {"motd": {"filename": "motd"}}}},
    "another provider": {"terraform": {"required_providers": {"http": {}}}},
    "a module": {"module": {"dns": {"source": "./dns"}}},
    "another state": {"data": {"terraform_remote_state": {"other": {"backend": "local"}}}},
    "a data source that is not one kind": {"data": {"kubernetes_all_namespaces": {"all": {}}}},
    "a data source in a check": {"check": {"up": {"data": {"kubernetes_service_v1": {"web": PLACE}}, "assert": {}}}},
    "part of another's object": {"resource": {"kubernetes_labels": {"web": PLACE}}},
    "a second cluster": {"provider": {"kubernetes": [{"config_path": "a"}, {"alias": "b", "config_path": "b"}]}},
    "a host beside the kubeconfig": {"provider": {"kubernetes": {"config_path": "a", "host": "https://192.0.2.1"}}},
    "Helm on another cluster": {
        "provider": {"kubernetes": {"config_path": "a"}, "helm": {"kubernetes": {"config_path": "b"}}}
    },
    "rendered charts": {"provider": {"helm": {"experiments": {"manifest": True}}}},
    "a manifest from an expression": {"resource": {"kubernetes_manifest": {"web": {"manifest": "${local.web}"}}}},
    "the latest chart": release(chart="web", repository="https://charts.example.com"),
    "a range of charts": release(chart="web", repository="https://charts.example.com", version="1.2.x"),
    "the time": holding("at ${timestamp()}"),
    "the time in a directive": holding('%{ if plantimestamp() == "" }never%{ endif }'),
    "a random value": holding("${uuid()}"),
    "a template": holding('${templatefile("page.tpl", {})}'),
    "a folder's files": holding('${jsonencode(fileset(".", "*"))}'),
    "a computed path": holding('${file("${path.module}/page")}'),
}


@pytest.mark.parametrize("case", DOUBTS)
def test_what_cannot_be_vouched_for_is_a_doubt(case, tmp_path):
    with pytest.raises(Doubt):
        reads_of(DOUBTS[case], tmp_path)


def test_text_that_only_looks_like_an_expression_is_no_doubt(tmp_path):
    reads = reads_of(holding("print(uuid(), file(name), '$${status}')"), tmp_path)
    assert (reads.objects, reads.files, reads.sees_status) == ([Ref("ConfigMap", "wiki", "web")], [], False)


def test_files_are_found_in_calls_and_as_charts(tmp_path):
    (tmp_path / "chart").mkdir()
    assert reads_of(holding('${filebase64("../logo.png")}'), tmp_path).files == [tmp_path / "../logo.png"]
    assert reads_of(release(chart="./chart"), tmp_path).files == [tmp_path / "chart/Chart.yaml"]
    assert reads_of(release(chart="web", version="v1.2.3-rc.1"), tmp_path).objects == [
        Ref("HelmRelease", "wiki", "web")
    ]


def test_a_name_that_only_the_plan_knows_stands_for_every_name(tmp_path):
    document = {
        "resource": {"kubernetes_secret_v1": {"each": {"metadata": {"name": "${each.key}", "namespace": "wiki"}}}},
        "data": {"kubernetes_resources": {"all": {"api_version": "traefik.io/v1alpha1", "kind": "Middleware"}}},
    }
    reads = reads_of(document, tmp_path)
    assert reads.objects == [Ref("Secret", "wiki", ANY), Ref("Middleware", ANY, ANY, "traefik.io/v1alpha1")]
    assert reads.definitions == ["traefik.io"]


@pytest.mark.parametrize(
    ("expression", "sees_status"),
    [
        ("kubernetes_service_v1.web.status[0].load_balancer[0].ingress[0].ip", True),
        ("kubernetes_service_v1.web.metadata[0].resource_version", True),
        ("jsonencode(kubernetes_service_v1.web)", True),
        ("jsonencode(data.kubernetes_resources.pods.objects)", True),
        ("kubernetes_service_v1.web.metadata[0].name", False),
        ("kubernetes_service_v1.web.spec[0].cluster_ip", False),
        ("length(data.kubernetes_resources.adopt-web.objects)", False),
    ],
)
def test_a_status_counts_only_where_an_expression_can_see_it(expression, sees_status, tmp_path):
    assert reads_of(holding(f"${{{expression}}}"), tmp_path).sees_status is sees_status
