"""The lock file guards generated passwords that stored data may depend on, and protected Secrets."""

import json

import pytest

from cdktf_homelab import (
    AppStack,
    Deployment,
    Existing,
    GeneratedPassword,
    HelmRelease,
    Secret,
    SensitiveVariable,
    VolumeClaim,
    move,
)
from cdktf_homelab.lock.plans import guarded_changes

PASSWORD = "the generated password random_password.db"
CHART = {"chart": "oci://ghcr.io/example/db", "version": "1.0.0"}
BESIDE = {
    "a claim": lambda stack: VolumeClaim(stack, "data", size="1Gi"),
    "a chart": lambda stack: HelmRelease(stack, "db", **CHART),
    "a claim made by hand": lambda stack: Deployment(stack, "db", image="db:1", mounts={"/d": Existing.claim("d")}),
    "another stack's claim": lambda stack: VolumeClaim(
        AppStack(stack._location.parent.construct, "other", namespace=stack), "data", size="1Gi"
    ),
}


def app(name="db", beside=BESIDE["a claim"], protect=False, **options):
    def build(site):
        stack = AppStack(site, "wiki")
        Secret(stack, "login", data={"password": GeneratedPassword(stack, name, **options)}, prevent_destroy=protect)
        if beside:
            beside(stack)

    return build


@pytest.mark.parametrize("options", [*({"beside": b} for b in BESIDE.values()), {"beside": None, "protect": True}])
def test_an_edit_that_makes_a_new_password_is_refused(folder, options):
    folder.synth(app(**options))
    assert f"{PASSWORD} is no longer declared" in folder.refused(app("database", **options))
    assert f"{PASSWORD} changes length from '32' to '40'" in folder.refused(app(length=40, **options))
    assert "pass rotation=1" in folder.refused(app(special=True, **options))


def test_a_password_with_no_data_near_it_may_change(folder):
    folder.synth(app(beside=None))
    assert folder.synth(app("other", beside=None, length=40)) == []


def test_a_password_stays_guarded_when_its_data_is_kept_unmanaged(folder):
    folder.synth(app())
    folder.homelab("release", "wiki", "kubernetes_persistent_volume_claim_v1.data", "--keep")
    folder.synth(app(beside=None))
    assert PASSWORD in folder.refused(app(beside=None, length=40))


def test_rotation_is_one_argument_and_only_goes_up(folder):
    folder.synth(app())
    assert "random_password.db" in folder.protected()
    folder.synth(app(rotation=1, length=40))
    assert folder.document()["resource"]["random_password"]["db"]["keepers"] == {"rotation": "1"}
    assert "random_password.db" not in folder.protected()
    assert "pass rotation=2" in folder.refused(app(length=40))


def moving(moved, rotation=0):
    def build(site):
        old = AppStack(site, "wiki")
        home = old if moved is None else AppStack(site, "new", namespace=old)
        data, password = VolumeClaim(home, "data", size="1Gi"), GeneratedPassword(home, "db", rotation=rotation)
        Deployment(home, "db", image="db:1", env={"PASSWORD": password}, mounts={"/d": data})
        if moved:
            move({"claim": data, "stack": home}[moved], from_stack=old)

    return build


def test_a_move_cannot_leave_the_password_behind(folder):
    folder.synth(moving(None))
    assert PASSWORD in folder.refused(moving(""))
    assert f"{PASSWORD} is now declared in the stack 'new'" in folder.refused(moving("claim"))
    folder.synth(moving("stack"))
    assert "random_password.db" in folder.removed()
    assert "would keep its live value" in folder.refused(moving("stack", rotation=1))
    folder.synth(moving("", rotation=1))


def test_namesakes_in_two_stacks_are_two_passwords(folder):
    def blog(site):
        stack = AppStack(site, "blog")
        VolumeClaim(stack, "data", size="1Gi"), GeneratedPassword(stack, "db")

    folder.synth(app(), blog)
    assert "blog" not in folder.refused(app("other"), blog)


def test_a_protected_secret_may_gain_keys_but_not_lose_or_rewire_one(folder):
    def secret(**sources):
        data = {key: SensitiveVariable(name) for key, name in sources.items()}
        return lambda site: Secret(AppStack(site, "wiki"), "key", data=data, prevent_destroy=True)

    folder.synth(secret(a="one"))
    folder.synth(secret(a="one", b="two"))
    assert "key b from 'var.two' to unset" in folder.refused(secret(a="one"))
    folder.follow(folder.refused(secret(a="three", b="two")), "--delete")
    folder.synth(secret(a="three", b="two"))


def test_a_file_of_the_first_release_passes_the_check_and_gains_the_new_entries(project):
    site = project("""
        from cdktf import App
        from cdktf_homelab import AppStack, GeneratedPassword, Secret, Site
        app = App()
        site = Site(app, "home", kubeconfig="kubeconfig")
        stack, _ = AppStack(site, "wiki"), AppStack(site, "plain")
        Secret(stack, "key", data={"a": GeneratedPassword(stack, "db")}, prevent_destroy=True)
        app.synth()
    """)
    holds = [
        {"address": "kubernetes_namespace_v1.wiki", "kind": "namespace", "name": "wiki"},
        {
            "address": "kubernetes_secret_v1.key",
            "kind": "protected resource",
            "namespace": "wiki",
            "name": "Secret/key",
        },
    ]
    record = {"program": "main.py", "state": "local:state/home/wiki.tfstate", "holds": holds}
    lock = site.path / "homelab.lock"
    lock.write_text(old := json.dumps({"version": 1, "stacks": {"home/wiki": record}}))
    assert "Run `cdktf synth` once" in site.homelab("lock", "check").stdout
    assert lock.read_text() == old
    assert site.synth().stderr == ""
    assert ("generated password" in lock.read_text(), "home/plain" in lock.read_text()) == (True, True)


def step(address, actions, before):
    type_, name = address.split(".")
    change = {"actions": actions, "before": before}
    return {"address": address, "mode": "managed", "type": type_, "name": name, "change": change}


@pytest.mark.parametrize(
    ("steps", "stopped"),
    [
        ([step("libvirt_volume.a", ["delete"], {"name": "web_data_files.qcow2"})], ["libvirt_volume.a"]),
        ([step("libvirt_volume.a", ["delete"], {"name": "web_boot.qcow2"})], []),
        ([step("random_password.a", ["delete"], {"length": 32})], []),
        (
            [
                step("random_password.a", ["delete"], {"length": 32}),
                step("libvirt_volume.a", ["no-op"], {"name": "web_data_files.qcow2"}),
            ],
            ["random_password.a"],
        ),
    ],
)
def test_the_state_alone_shows_what_holds_data(folder, steps, stopped):
    losses = guarded_changes(folder.path, "any", {}, {"resource_changes": steps})
    assert [loss.address for loss in losses] == stopped
