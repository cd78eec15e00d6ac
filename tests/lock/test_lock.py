"""What synth records, which edits it refuses, and which it lets through."""

import pytest
from cdktf import TerraformResource, TerraformStack
from constructs import Construct

from cdktf_homelab import (
    AppStack,
    Autoresize,
    ConfigMap,
    LocalBackend,
    NfsVolume,
    S3Backend,
    VolumeClaim,
)
from tests.lock.folder import CLAIM, NAMESPACE, nothing, resources, wiki

WIKI = {"home/wiki": ["the claim wiki/data", "the namespace wiki"]}


def plain(site):
    ConfigMap(AppStack(site, "plain"), "config", data={"a": "b"})


def test_only_what_holds_data_has_an_entry(folder):
    folder.synth(plain)
    assert folder.held() == {}
    folder.synth(plain, wiki())
    assert folder.held() == WIKI
    folder.synth(wiki())


def test_the_file_depends_on_neither_the_order_of_the_code_nor_the_checkout(folder):
    def blog(site):
        VolumeClaim(AppStack(site, "blog"), "posts", size="1Gi")

    folder.synth(wiki(), blog)
    text = folder.lock.read_text()
    folder.lock.unlink()
    folder.synth(blog, wiki())
    assert folder.lock.read_text() == text
    assert str(folder.path) not in text


@pytest.mark.parametrize(
    ("edit", "says"),
    [
        (wiki(name=None), "the claim wiki/data is no longer declared"),
        (nothing, "the stack is no longer in the program, but it holds the claim wiki/data"),
        (wiki(name="files"), "the claim wiki/data is no longer declared"),
        (wiki(name="files", logical_id="data"), "the claim wiki/data becomes wiki/files"),
        (wiki(namespace="default", logical_id="data"), "the claim wiki/data becomes default/data"),
        (wiki(logical_id="other"), f"adopt(construct, replaces=['{CLAIM}'])"),
        (wiki(stack="pages"), "move(construct, from_stack='wiki')"),
        (wiki(size="9Gi"), "the claim wiki/data shrinks from 10Gi to 9Gi"),
        (wiki(size="10G"), "shrinks from 10Gi to 10G"),
        (wiki(storage_class="fast"), "changes storage_class from unset to 'fast'"),
        (wiki(access="ReadWriteMany"), "changes access_modes"),
    ],
)
def test_an_edit_that_would_lose_a_claim_is_refused(folder, edit, says):
    folder.synth(wiki())
    assert says in folder.refused(edit)


def test_respelling_and_regrouping_change_nothing(folder):
    def regrouped(site):
        VolumeClaim(Construct(Construct(AppStack(site, "wiki"), "outer"), "inner"), "data", size="10Gi")

    folder.synth(wiki())
    written = folder.lock.stat().st_ino, folder.lock.read_text()
    for edit in (wiki(size="10240Mi"), wiki(size=str(10 * 2**30)), wiki(labels={"a": "b"}), regrouped):
        folder.synth(edit)
        assert (folder.lock.stat().st_ino, folder.lock.read_text()) == written


def test_growth_passes_and_becomes_the_new_floor(folder):
    folder.synth(wiki())
    assert folder.synth(wiki(size="200Gi")) == []
    message = folder.refused(wiki(size="20Gi"))
    folder.follow(message, "forget")  # The 200 was a slip, and never deployed.
    folder.synth(wiki(size="20Gi"))
    assert "shrinks from 20Gi" in folder.refused(wiki())


def test_switching_autoresize_off_is_refused_because_the_claim_may_have_grown(folder):
    folder.synth(wiki(autoresize=Autoresize(limit="50Gi")))
    assert "kubectl -n wiki get pvc data" in folder.refused(wiki())


def test_a_volume_cannot_change_its_source(folder):
    def shared(path):
        return lambda site: NfsVolume(AppStack(site, "wiki"), "media", server="nas.example.com", path=path)

    folder.synth(shared("/a"))
    assert "changes source_digest" in folder.refused(shared("/b"))


def test_a_namespace_is_protected_by_a_claim_in_another_stack(folder):
    def base(site):
        AppStack(site, "base", namespace="shared")

    def tenant(site):
        VolumeClaim(AppStack(site, "tenant", namespace="shared", create_namespace=False), "data", size="1Gi")

    folder.synth(base, tenant)
    message = folder.refused(lambda site: AppStack(site, "base", create_namespace=False), tenant)
    assert "the namespace shared is no longer declared" in message
    assert "and the claim shared/data with it" in message


@pytest.mark.parametrize("ordinary", [False, True], ids=["library stack", "ordinary CDKTF stack"])
def test_raw_resources_count(folder, ordinary):
    from cdktf_cdktf_provider_kubernetes.namespace import Namespace
    from cdktf_cdktf_provider_kubernetes.provider import KubernetesProvider

    def raw(size):
        def build(site):
            stack = TerraformStack(site, "raw") if ordinary else AppStack(site, "raw", create_namespace=False)
            if ordinary:
                KubernetesProvider(stack, "kubernetes")
            namespace = Namespace(stack, "space", metadata={"name": "mail"})
            if size:
                claim = TerraformResource(stack, "box", terraform_resource_type="kubernetes_persistent_volume_claim")
                claim.add_override("metadata", {"name": "box", "namespace": namespace.metadata.name})
                claim.add_override("spec", {"resources": {"requests": {"storage": size}}})

        return build

    folder.synth(raw("2Gi"))
    assert folder.held() == {"home/raw": ["the claim mail/box", "the namespace mail"]}
    assert "shrinks" in folder.refused(raw("1Gi"))
    folder.follow(folder.refused(raw(None)), "--keep")
    folder.synth(raw(None))
    assert folder.removed("raw") == ["kubernetes_persistent_volume_claim.box"]


def test_selecting_stacks_weakens_nothing(folder, monkeypatch):
    monkeypatch.setenv("HOMELAB_STACKS", "plain")
    folder.synth(plain, wiki())
    assert folder.stacks() == ["plain"]
    assert folder.held() == WIKI
    assert "shrinks" in folder.refused(plain, wiki(size="1Gi"))


def test_a_synth_with_other_problems_writes_no_lock_file(folder):
    assert "Not_A_Name" in folder.refused(wiki(), lambda site: ConfigMap(AppStack(site, "b"), "Not_A_Name", data={}))


def test_the_sandbox_neither_writes_nor_enforces_unless_asked(folder, monkeypatch):
    folder.synth(wiki())
    text = folder.lock.read_text()
    monkeypatch.setenv("HOMELAB_SANDBOX", str(folder.path / "box"))
    folder.synth(wiki(size="1Gi"))
    assert "sandbox" in folder.homelab("release", "wiki", "--delete", status=1)
    monkeypatch.setenv("HOMELAB_LOCK", "box/own.lock")
    folder.synth(wiki(size="2Gi"))
    assert "shrinks from 2Gi" in folder.refused(wiki(size="1Gi"))
    assert folder.lock.read_text() == text


def test_two_programs_share_a_folder(folder):
    disk = resources({"libvirt_volume.disk": {"name": "disk", "capacity": 2**30}})
    folder.synth(wiki(), disk)
    first = folder.held()
    folder.synth(wiki(size="1Gi"), site="staging", script="staging.py")
    text = folder.lock.read_text()
    assert folder.held() == first | {"staging/wiki": WIKI["home/wiki"]}
    folder.synth(wiki(), disk)
    (folder.path / "staging.py").unlink()
    folder.synth(wiki(), disk)
    assert folder.lock.read_text() == text
    assert "the data disk disk" in folder.refused(wiki())


def test_a_renamed_or_removed_site_is_refused(folder):
    folder.synth(wiki())
    assert "the site 'home' is no longer in the program" in folder.refused(nothing, site="lab")
    message = folder.refused(wiki(), site="lab")
    assert "local:state/home/wiki.tfstate, and the stack now uses local:state/lab/wiki.tfstate" in message
    (folder.path / "main.py").unlink()
    assert folder.refused(wiki(), site="lab", script="renamed.py") == message
    folder.follow(message, "forget")
    folder.synth(wiki(), site="lab")
    assert list(folder.held()) == ["lab/wiki"]


@pytest.mark.parametrize("backend", [LocalBackend(folder="elsewhere"), S3Backend(bucket="state")])
def test_another_backend_is_refused_until_the_state_has_been_moved(folder, backend):
    folder.synth(wiki())
    folder.follow(folder.refused(wiki(), backend=backend), "forget")
    folder.synth(wiki(), backend=backend)
    assert folder.held() == WIKI
    assert "move the state" in folder.refused(wiki())


def test_release_to_delete(folder):
    folder.synth(wiki())
    folder.follow(folder.refused(wiki(name=None)), "--delete")
    folder.synth(wiki(name=None))
    assert (folder.removed(), folder.held()) == ([], {})
    folder.synth(wiki())  # Changing one's mind restores the protection.
    assert "no longer declared" in folder.refused(wiki(name=None))


def test_release_to_replace_lifts_prevent_destroy_until_it_is_pruned(folder):
    def protected():
        lifecycle = folder.document()["resource"]["kubernetes_persistent_volume_claim_v1"]["data"]["lifecycle"]
        return lifecycle.get("prevent_destroy", False)

    folder.synth(wiki())
    assert protected()
    folder.follow(folder.refused(wiki(size="5Gi")), "--delete")
    for _ in range(2):
        folder.synth(wiki(size="5Gi"))
        assert not protected()
    assert "shrinks from 5Gi" in folder.refused(wiki(size="1Gi"))
    folder.homelab("prune", "wiki")
    folder.synth(wiki(size="5Gi"))
    assert protected()


def test_a_release_may_come_before_the_edit(folder):
    folder.synth(wiki())
    folder.homelab("release", "wiki", CLAIM, "--keep")
    folder.synth(wiki())
    assert folder.removed() == []
    assert "[released: keep]" in folder.homelab("list")
    assert "shrinks" in folder.refused(wiki(size="1Gi"))
    folder.synth(wiki(name=None))
    assert folder.removed() == [CLAIM]


def test_a_kept_claim_keeps_its_namespace_and_its_address(folder):
    def bare(site):
        AppStack(site, "wiki", create_namespace=False)

    folder.synth(wiki())
    folder.homelab("release", "wiki", CLAIM, "--keep")
    assert "is to be kept" in folder.refused(wiki(name="files", logical_id="data"))
    folder.synth(wiki(name=None))
    folder.homelab("prune", "wiki")
    assert "is to be kept" in folder.refused(wiki(name="files", logical_id="data"))
    assert "shrinks" in folder.refused(wiki(size="1Gi"))
    folder.homelab("release", "wiki", NAMESPACE, "--delete")
    message = folder.refused(bare)
    assert "deleting the namespace wiki would take the claim wiki/data with it" in message
    folder.follow(message, "--keep")
    folder.synth(bare)
    assert folder.removed() == [NAMESPACE, CLAIM]


@pytest.mark.parametrize(("choice", "removed"), [("--keep", [NAMESPACE, CLAIM]), ("--delete", [])])
def test_a_namespace_follows_the_last_claim_in_it(folder, choice, removed):
    folder.synth(wiki())
    folder.homelab("release", "wiki", CLAIM, choice)
    folder.synth(lambda site: AppStack(site, "wiki", create_namespace=False))
    assert folder.removed() == removed


def test_a_departed_stack_that_is_kept_stays_safe_when_its_name_returns(folder):
    folder.synth(wiki())
    folder.follow(folder.refused(nothing), "--keep")
    folder.synth(nothing)
    assert folder.stacks() == []
    folder.synth(wiki(name=None))
    assert folder.removed() == [CLAIM]


def test_an_old_release_does_not_empty_a_stack_that_is_kept(folder):
    folder.synth(wiki(name="first"))
    folder.homelab("release", "wiki", CLAIM.replace("data", "first"), "--delete")
    folder.synth(wiki())
    folder.homelab("release", "wiki", "--keep")
    for _ in range(2):
        folder.synth(nothing)
        assert folder.stacks() == []


def test_a_departed_stack_that_is_deleted_lingers_empty_until_it_is_pruned(folder):
    folder.synth(wiki())
    before = folder.document()
    folder.follow(folder.refused(nothing), "--delete")
    [warning] = folder.synth(nothing)
    assert "the next deploy deletes it" in warning
    after = folder.document()
    assert folder.stacks() == ["wiki"]
    assert "resource" not in after
    assert (after["terraform"], after["provider"]) == (before["terraform"], before["provider"])
    folder.homelab("prune", "wiki")
    folder.synth(nothing)
    assert folder.stacks() == []
    assert "wiki" not in folder.lock.read_text()


def test_a_departed_stack_that_cannot_be_stood_in_for_is_a_warning(folder):
    folder.synth(resources({"libvirt_volume.disk": {"name": "disk", "capacity": 2**30}}))
    folder.follow(folder.refused(nothing), "--delete")
    [warning] = folder.synth(nothing)
    assert "cdktf destroy infra" in warning
    folder.follow(warning, "prune")
    assert folder.synth(nothing) == []


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["release", "wiki"], 2, "either --delete"),
        (["release", "wiki", "--keep", "--delete"], 2, "either --delete"),
        (["release", "wiky", "--delete"], 1, "Did you mean 'wiki'?"),
        (["release", "wiki", CLAIM, f"{CLAIM}2", "--delete"], 1, f"Did you mean '{CLAIM}'?"),
        (["forget", "other/*"], 1, "no stack 'other/*'"),
    ],
)
def test_a_mistaken_command_changes_nothing(folder, arguments, status, says):
    folder.synth(wiki())
    text = folder.lock.read_text()
    assert says in folder.homelab(*arguments, status=status)
    assert folder.lock.read_text() == text


def test_a_stack_name_in_two_sites_must_be_qualified(folder):
    folder.synth(wiki())
    folder.synth(wiki(), site="staging", script="staging.py")
    assert "home/wiki, staging/wiki" in folder.homelab("release", "wiki", "--delete", status=1)
    folder.homelab("release", "staging/*", "--delete")
    assert "no longer declared" in folder.refused(wiki(name=None))


def test_an_old_release_is_no_request_to_delete_a_stack_that_leaves_later(folder, monkeypatch):
    def without_data(site):
        AppStack(site, "wiki")

    folder.synth(wiki())
    folder.homelab("release", "wiki", CLAIM, "--delete")
    folder.synth(without_data)
    for _ in range(2):
        [warning] = folder.synth(nothing)
        assert ("homelab up --prune" in warning, folder.stacks()) == (True, [])
    monkeypatch.setenv("HOMELAB_PRUNE", "1")
    folder.synth(nothing)
    assert folder.stacks() == ["wiki"]
