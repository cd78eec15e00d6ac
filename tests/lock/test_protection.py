"""What synth does so that a destroy, a departed stack, a sandbox or a merge loses nothing in silence."""

import subprocess

import pytest

from cdktf_homelab import AppStack, ClaimTemplate, HelmRelease, StatefulSet, VolumeClaim
from cdktf_homelab.lock import file
from tests.lock.folder import CLAIM, NAMESPACE, nothing, wiki
from tests.support import require


def plain(site):
    AppStack(site, "plain")


def test_recorded_data_cannot_be_destroyed_until_it_is_released(folder):
    def build(site):
        base = AppStack(site, "base", namespace="wiki")
        stack = AppStack(site, "wiki", namespace=base)
        VolumeClaim(stack, "data", size="1Gi", prevent_destroy=False)
        StatefulSet(stack, "db", image="db:1", port=80, mounts={"/d": ClaimTemplate("d", size="1Gi")})

    folder.synth(build, plain)
    assert [folder.protected(name) for name in ("base", "wiki", "plain")] == [[NAMESPACE], [CLAIM], []]
    folder.homelab("release", "base", "--delete")
    folder.homelab("release", "wiki", CLAIM, "--delete")
    folder.synth(build, plain)
    assert (folder.protected("base"), folder.protected()) == ([NAMESPACE], [])
    folder.homelab("release", "wiki", "--delete")
    folder.synth(build, plain)
    assert folder.protected("base") == []


def test_a_release_and_a_stack_take_prevent_destroy(folder):
    def chart(name):
        options = {"chart": "oci://ghcr.io/example/db", "version": "1.0.0", "prevent_destroy": True}
        return lambda site: HelmRelease(AppStack(site, "wiki"), name, **options)

    folder.synth(chart("db"), lambda site: AppStack(site, "mail", prevent_destroy=True))
    message = folder.refused(chart("database"), lambda site: AppStack(site, "mail", namespace="post"))
    assert "wiki/Helm release/db is no longer declared" in message
    assert "Namespace/mail is no longer declared" in message
    guest = folder.refused(lambda site: AppStack(site, "a", namespace="default", prevent_destroy=True))
    assert "which it does not create" in guest


def test_a_stack_that_leaves_is_named_until_it_is_let_go(folder):
    folder.synth(plain)
    for _ in range(2):
        [warning] = folder.synth(nothing)
        assert ("'home/plain' has left the program" in warning, folder.stacks()) == (True, [])
    assert "has left" in folder.homelab("list")
    folder.homelab("release", "plain", "--delete")
    assert (folder.synth(nothing), folder.stacks()) == ([warning], [])
    assert folder.synth(plain) == []
    folder.follow(folder.synth(nothing)[0], "--keep")
    assert (folder.synth(nothing), file.read(folder.lock)) == ([], {})


def test_a_stack_may_be_let_go_before_it_leaves(folder):
    folder.synth(plain)
    folder.homelab("release", "plain", "--keep")
    folder.synth(plain)
    assert folder.synth(nothing) == []


def test_pruning_data_still_needs_its_release(folder, monkeypatch):
    folder.synth(wiki())
    monkeypatch.setenv("HOMELAB_PRUNE", "1")
    assert "it holds the claim wiki/data" in folder.refused(nothing)
    folder.homelab("release", "wiki", CLAIM, "--keep")
    folder.synth(nothing)
    assert folder.removed() == [NAMESPACE, CLAIM]


def test_a_sandbox_says_where_it_differs_or_with_a_lock_file_does_not(folder, monkeypatch):
    def lifecycle():
        return folder.document()["resource"]["kubernetes_persistent_volume_claim_v1"]["data"]["lifecycle"]

    folder.synth(wiki())
    monkeypatch.setenv("HOMELAB_SANDBOX", str(folder.path / "box"))
    refusal, note = folder.synth(wiki(size="1Gi"))
    assert "the real site would refuse: in the stack 'wiki', the claim wiki/data shrinks" in refusal
    assert ("drops prevent_destroy" in note, "prevent_destroy" in lifecycle()) == (True, False)
    assert folder.synth(wiki()) == [note]
    monkeypatch.setenv("HOMELAB_LOCK", "box/homelab.lock")
    assert (folder.synth(wiki()), lifecycle()["prevent_destroy"]) == ([], True)


def site_with(**stacks):
    def build(site):
        for name, claims in stacks.items():
            stack = AppStack(site, name)
            for claim, size in claims.items():
                VolumeClaim(stack, claim, size=f"{size}Gi")

    return build


@pytest.mark.parametrize(
    ("ours", "theirs", "both"),
    [
        ({"m": {"a": 1, "b": 1}}, {"m": {"a": 1, "c": 1}}, {"m": {"a": 1, "b": 1, "c": 1}}),
        ({"m": {"a": 5}}, {"m": {"a": 3}}, {"m": {"a": 5}}),
        ({"x": {"a": 1}}, {"y": {"b": 2}}, {"x": {"a": 1}, "y": {"b": 2}}),
        ({"b": {"a": 1}}, {"c": {}}, {"b": {"a": 1}, "c": {}}),
        ({"x": {}}, {"y": {}}, {"x": {}, "y": {}}),
    ],
)
def test_keeping_both_sides_of_a_real_conflict_gives_the_file_of_both_programs(folder, ours, theirs, both):
    def text(stacks):
        folder.lock.unlink(missing_ok=True)
        folder.synth(site_with(**{"m": {"a": 1}} | stacks))
        return folder.lock.read_text()

    expected = text(both)
    for name, stacks in (("ours", ours), ("base", {}), ("theirs", theirs)):
        (folder.path / name).write_text(text(stacks))
    merge = subprocess.run(
        [require("git"), "merge-file", "-p", "ours", "base", "theirs"], capture_output=True, text=True
    )
    assert merge.returncode > 0
    lines = merge.stdout.splitlines(keepends=True)
    folder.lock.write_text("".join(line for line in lines if line[0] not in "<=>"))
    assert file.render(file.read(folder.lock)) == expected
    folder.synth(site_with(**{"m": {"a": 1}} | both))
    assert folder.lock.read_text() == expected
