"""`HelmService`, and the options that the typed services share."""

import json

import pytest

from cdktf_homelab import (
    AppStack,
    Capability,
    Cilium,
    FromStore,
    HelmService,
    Manifest,
    Reloader,
    SensitiveVariable,
    VolumeClaim,
)
from tests.platform.helpers import KEY, REPOSITORY, STORE, build, refusal


def service(scope, name="db", **options):
    return HelmService(scope, name, **({"chart": "db", "version": "1.2.3", "repository": REPOSITORY} | options))


def test_on_a_site_it_gets_a_stack_and_a_namespace():
    built = build(lambda site: service(site, timeout=900, pod_security="privileged", values={"a.b": "x,${y}", "n": 1}))
    release = built.release("db")
    assert (release["namespace"], release["version"], release["timeout"]) == ("db", "1.2.3", 900)
    assert release["depends_on"] == ["kubernetes_namespace_v1.db"]
    assert built.values("db") == {"a.b": "x,${y}", "n": 1}
    labels = built.resources("db", "kubernetes_namespace_v1")["db"]["metadata"]["labels"]
    assert labels == {"pod-security.kubernetes.io/enforce": "privileged"}


def test_in_a_stack_it_keeps_its_address_and_its_namespace():
    def fill(site):
        unit = AppStack(site, "unit")
        first = service(unit, provides=[Capability.service("sql")])
        service(unit, "admin", namespace=first, needs=[Capability.service("sql")])

    built = build(fill)
    assert list(built.documents) == ["unit"]
    admin = built.resources("unit", "helm_release")["admin"]
    assert admin["namespace"] == "db"
    gate = "terraform_data.homelab-rollout--helm_release--db"
    assert set(admin["depends_on"]) == {"kubernetes_namespace_v1.db", "helm_release.db", gate}


def test_what_it_provides_orders_other_stacks():
    def fill(site):
        Manifest(AppStack(site, "app"), "main", api_version="db.example.com/v1", kind="Database")
        service(site, provides=[Capability.crds("db.example.com")])

    assert build(fill).after("app") == {"db"}


def test_a_service_or_an_object_in_its_values_is_a_dependency():
    def fill(site):
        claim = VolumeClaim(AppStack(site, "disks"), "data", size="1Gi")
        service(site, values={"claim": claim}, depends_on=[service(site, "first")])

    built = build(fill)
    assert built.after("db") == {"disks", "first"}
    assert built.values("db") == {"claim": "data"}


def test_secrets_that_terraform_knows_make_a_secret_before_the_release():
    built = build(lambda site: service(site, secrets={"login": {"user": "app", "url": f"db://app:{KEY}@db"}}))
    assert built.resources("db", "kubernetes_secret_v1")["login"]["data"] == {
        "user": "app",
        "url": "db://app:${var.key}@db",
    }
    assert "kubernetes_secret_v1.login" in built.release("db")["depends_on"]
    assert "var.key" not in json.dumps(built.release("db"))


def test_secrets_from_the_store_make_external_secrets():
    secrets = {
        "whole": FromStore("db"),
        "single": {"password": FromStore("db", "pw")},
        "mixed": {"password": FromStore("db", "pw"), "user": "app", "motd": "{{ hello }}"},
    }
    found = build(lambda site: service(site, secrets=secrets), existing=STORE).manifests("db", "ExternalSecret")
    reference = {"key": "db", "property": "pw"}
    assert found["whole"]["spec"]["dataFrom"] == [{"extract": {"key": "db"}}]
    assert found["single"]["spec"]["data"] == [{"secretKey": "password", "remoteRef": reference}]
    assert found["mixed"]["spec"]["data"] == [{"secretKey": "value0", "remoteRef": reference}]
    template = found["mixed"]["spec"]["target"]["template"]["data"]
    assert template == {"password": "{{ .value0 }}", "user": "app", "motd": '{{ "{{ hello }}" }}'}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"version": None}, "Pin one exact chart version"),
        ({"version": "1.x"}, "version is '1.x'"),
        ({"repository": None}, "the chart 'db' has no repository"),
        ({"timeout": 0}, "timeout is 0"),
        ({"values": {"password": SensitiveVariable("pw")}}, "the secret 'pw' would be readable"),
        ({"values": {"password": FromStore("db", "pw")}}, "values.password is FromStore"),
        ({"secrets": {"a": {"k": FromStore("db")}}}, "which is not a single value"),
        ({"secrets": {"a": FromStore("db", "pw")}}, "but no key for it"),
        ({"secrets": {"a": {"k": FromStore("db", "pw"), "l": KEY}}}, "mixes values from the store"),
        ({"secrets": {"a": "hunter2"}}, "secrets['a'] is"),
        ({"namespace": "kube-system", "pod_security": "privileged"}, "does not create"),
        ({"provide": []}, "Did you mean 'provides'?"),
    ],
)
def test_bad_input(options, message):
    assert message in refusal(lambda site: service(site, **options), existing=STORE)


def test_a_reader_of_the_store_is_refused_on_a_site_without_one():
    assert "needs secret store openbao" in refusal(lambda site: service(site, secrets={"a": FromStore("db")}))


def test_a_users_values_are_merged_into_a_typed_services():
    built = build(lambda site: Cilium(site, values={"operator": {"replicas": 2}, "hubble": {"enabled": False}}))
    assert built.values("cilium")["operator"] == {"replicas": 2, "rollOutPods": True}
    assert built.values("cilium")["hubble"] == {"enabled": False}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ("reloader", "2.2.16", "https://stakater.github.io/stakater-charts")),
        ({"version": "2.3.0", "repository": REPOSITORY}, ("reloader", "2.3.0", REPOSITORY)),
        ({"chart": "oci://example.com/reloader"}, ("oci://example.com/reloader", "2.2.16", None)),
        ({"chart": "./tests"}, ("../../../tests", None, None)),
    ],
)
def test_a_typed_service_takes_another_copy_of_its_chart(options, expected):
    release = build(lambda site: Reloader(site, **options)).release("reloader")
    assert (release["chart"], release.get("version"), release.get("repository")) == expected


def test_the_underlying_release_can_be_changed():
    assert build(lambda site: Reloader(site).resource.add_override("atomic", True)).release("reloader")["atomic"]
