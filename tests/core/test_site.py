"""Sites, their backends, and the sandbox's effect on synth."""

import json

import pytest
from cdktf import App, GcsBackend

from cdktf_homelab import AppStack, KubernetesBackend, LocalBackend, PostgresBackend, S3Backend, Site, SynthError
from cdktf_homelab.testing import synthesize
from tests.helpers import make_site, program, refusal, resource, synth, synth_site


def backend(**options):
    return synth(lambda stack: None, **options)["terraform"]["backend"]


def test_local_state_lies_outside_the_output_by_relative_path():
    assert backend() == {"local": {"path": "../../../state/home/app.tfstate"}}
    assert backend(backend=LocalBackend(folder="../x")) == {"local": {"path": "../../../../x/home/app.tfstate"}}


def test_local_state_never_lands_in_the_root_or_in_the_output(monkeypatch):
    monkeypatch.setenv("HOME", "/home/someone")
    assert backend(backend=LocalBackend(folder="~/state")) == {
        "local": {"path": "/home/someone/state/home/app.tfstate"}
    }
    assert backend(backend=LocalBackend(folder="")) == {"local": {"path": "../../../home/app.tfstate"}}


def test_an_empty_bucket_is_refused():
    assert "empty bucket" in refusal(lambda stack: None, backend=S3Backend(bucket=""))


def test_team_backends_keep_one_locked_state_for_each_stack():
    s3 = backend(backend=S3Backend(bucket="b", endpoint="s3.example.com", prefix="lab/"))["s3"]
    assert (s3["key"], s3["use_lockfile"], s3["endpoints"]) == (
        "lab/home/app.tfstate",
        True,
        {"s3": "https://s3.example.com"},
    )
    assert backend(backend=PostgresBackend()) == {"pg": {"schema_name": "homelab__home__app"}}
    assert backend(backend=KubernetesBackend(), context="admin")["kubernetes"] == {
        "secret_suffix": "home--app-state",
        "namespace": "kube-system",
        "config_path": "../../../kubeconfig",
        "config_context": "admin",
    }


def test_names_that_a_backend_must_respell_keep_their_states_apart():
    names = ["a-b", "a_b", "a.b", "A-b"]
    documents = synth_site(
        lambda site: [AppStack(site, n, namespace="default") for n in names], backend=PostgresBackend()
    )
    assert len({document["terraform"]["backend"]["pg"]["schema_name"] for document in documents.values()}) == 4


def test_a_cdktf_backend_in_the_stack_wins():
    assert synth(lambda stack: GcsBackend(stack, bucket="b"))["terraform"]["backend"] == {"gcs": {"bucket": "b"}}


def test_both_providers_use_the_named_kubeconfig():
    providers = synth(lambda stack: None, kubeconfig="~/.kube/a.yaml", context="admin")["provider"]
    access = {"config_path": "~/.kube/a.yaml", "config_context": "admin"}
    assert providers == {"kubernetes": [access], "helm": [{"kubernetes": access}]}


def test_a_site_never_falls_back_to_the_current_context():
    assert "it names no cluster" in refusal(lambda stack: None, kubeconfig=None)


def test_stack_names_are_unique_across_sites():
    with pytest.raises(SynthError, match="'wiki' is already taken by a/wiki"):
        synthesize(lambda app: [AppStack(Site(app, name, kubeconfig=name), "wiki") for name in "ab"])


WAITING = program("""
    stack = AppStack(site, "app")
    Deployment(stack, "web", image=IMAGE, port=80).expose(type="LoadBalancer")
    Job(stack, "job", image=IMAGE)
    HelmRelease(stack, "chart", chart="oci://example.com/chart", version="1.0.0")
""")


@pytest.mark.parametrize("sandboxed", [False, True])
def test_waits_are_off_in_the_sandbox_and_only_there(project, tmp_path, sandboxed):
    site = project(WAITING, env={"HOMELAB_SANDBOX": str(tmp_path)} if sandboxed else {})
    site.synth()
    document = site.document("app")
    gates = document["resource"]["terraform_data"]
    waits = {
        "homelab-rollout--kubernetes_deployment_v1--web" in gates,
        resource(document, "service_v1", "web")["wait_for_load_balancer"],
        "homelab-rollout--kubernetes_job_v1--job" in gates,
        document["resource"]["helm_release"]["chart"]["wait"],
    }
    assert waits == {not sandboxed}
    for path in (
        document["terraform"]["backend"]["local"]["path"],
        document["provider"]["kubernetes"][0]["config_path"],
    ):
        assert path.startswith(str(tmp_path)) == sandboxed


def test_in_the_sandbox_a_programs_own_providers_target_it_too(tmp_path, monkeypatch):
    from cdktf_cdktf_provider_kubernetes.provider import KubernetesProvider

    monkeypatch.setenv("HOMELAB_SANDBOX", str(tmp_path))
    app = App(outdir=str(tmp_path / "cdktf.out"))
    stack = AppStack(make_site(app), "app")
    KubernetesProvider(stack, "own", config_path="real.yaml")
    KubernetesProvider(stack, "second", alias="second", config_path="other.yaml", config_context="admin")
    app.synth()
    document = json.loads((tmp_path / "cdktf.out/stacks/app/cdk.tf.json").read_text())
    access = {"config_path": str(tmp_path / "kubeconfig")}
    assert document["provider"]["kubernetes"] == [access, {**access, "alias": "second"}]


@pytest.mark.live
def test_the_kubernetes_backend_holds_state_on_a_real_server(project, sandbox):
    site = project(f"""
        from cdktf import App
        from cdktf_homelab import AppStack, KubernetesBackend, Site

        app = App()
        AppStack(Site(app, "team", kubeconfig={str(sandbox.kubeconfig)!r}, backend=KubernetesBackend()), "backend-1")
        app.synth()
    """)
    site.synth()
    site.apply("backend-1")
    for kind, prefix in (("Secret", ""), ("Lease", "lock-")):
        assert sandbox.get(kind, f"{prefix}tfstate-default-team--backend-1-state", namespace="kube-system")
    assert not (site.path / "state").exists()
