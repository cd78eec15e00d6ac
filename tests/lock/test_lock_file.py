"""The lock file's format, its failures, and the check for CI."""

import os
from pathlib import Path

import pytest

from cdktf_homelab import AppStack, VolumeClaim
from cdktf_homelab.core.component import declare
from cdktf_homelab.lock import file
from cdktf_homelab.lock.records import Kind, Release
from tests.lock.folder import wiki

# Users have committed files like this one. Never edit it: a new format gets a fixture of its own.
VERSION_1 = Path(__file__).with_name("fixtures") / "version-1.lock"
TEXT = VERSION_1.read_text()


def version_1_program(size="10Gi"):
    def build(site):
        stack = AppStack(site, "wiki")
        VolumeClaim(stack, "data", size=size, storage_class="fast")
        source = [{"nfs": [{"path": "/media", "server": "nas"}]}]
        spec = {"capacity": {"storage": "1Ti"}, "persistent_volume_source": source}
        body = {"metadata": {"name": "media"}, "spec": spec}
        declare(stack, "kubernetes_persistent_volume_v1", "media", body, provider=None)

    return build


def test_version_1_is_read_and_written_back_unchanged():
    lock = file.read(VERSION_1)
    entries = [entry for record in lock.values() for entry in (*record.holds, *record.released)]
    assert {entry.kind for entry in entries} == set(Kind) - {Kind.GENERATED}
    assert {entry.release for entry in entries} == {None, *Release}
    assert file.render(lock) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_still_protects_and_loses_nothing(folder, encoding):
    saved = TEXT.replace("\n", "\r\n").encode(encoding)
    folder.lock.write_bytes(saved)
    folder.synth(version_1_program())
    assert folder.lock.read_text().replace('      "after": [],\n', "") == TEXT
    assert folder.removed() == ["kubernetes_persistent_volume_claim_v1.old", "kubernetes_stateful_set_v1.db"]
    assert "shrinks from 10Gi" in folder.refused(version_1_program("1Gi"))


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("", "it is empty"),
        (TEXT[:400], "is corrupt"),
        ("\xff\xfe\xfd", "is corrupt"),
        ("[" * 100_000, "is corrupt"),
        ("null", "not an object"),
        ("{}", "no valid 'version'"),
        ('{"version": 1}', "no valid 'stacks'"),
        (TEXT.replace('"version": 1', '"version": 0'), "no format version 0"),
        (TEXT.replace('"version": 1', '"version": 2'), "Upgrade cdktf-homelab"),
        (TEXT.replace('    "home/wiki"', '<<<<<<< HEAD\n    "home/wiki"'), "merge conflict at line 14"),
        (TEXT.replace('"lab/longhorn"', '"home/wiki"'), "delete the wrong line"),
        (TEXT.replace('"lab/longhorn"', '"home/wiki"').replace("\n", ""), "'home/wiki' appears twice"),
        (TEXT.replace('"holds"', '"hold"'), "unknown field 'hold'"),
        (TEXT.replace('"10Gi"', "10"), "no valid 'size'"),
        (TEXT.replace('"claim"', '"clam"'), "'clam' is not a valid"),
        (TEXT.replace(', "release": "moved"', ""), "has no 'release'"),
    ],
    ids=lambda value: value if 0 < len(value) < 30 else "text",
)
def test_a_damaged_file_is_an_error_and_never_a_reset(folder, content, says):
    folder.lock.write_bytes(content.encode("latin-1"))
    assert says in folder.refused(wiki())
    assert says in folder.homelab("release", "wiki", "--delete", status=1)
    assert folder.lock.read_bytes() == content.encode("latin-1")


def test_a_failed_write_leaves_the_old_file_and_the_old_output(folder, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    folder.synth(wiki())
    monkeypatch.setattr(os, "fsync", full)
    assert "homelab.lock cannot be written: No space left" in folder.refused(wiki(size="20Gi"))


PROGRAM = """
    from cdktf import App
    from cdktf_homelab import AppStack, Site, VolumeClaim

    app = App()
    VolumeClaim(AppStack(Site(app, "home", kubeconfig="kubeconfig"), "wiki"), "data", size="SIZE")
    app.synth()
"""


def test_check_fails_when_the_file_is_out_of_date_and_writes_nothing(project):
    p = project(PROGRAM.replace("SIZE", "10Gi"))
    p.synth()
    lock, output = (p.path / "homelab.lock").read_text(), p.document("wiki")
    assert "up to date" in p.homelab("lock", "check").stdout

    p.write(PROGRAM.replace("SIZE", "20Gi"))
    p.env["HOMELAB_SANDBOX"] = str(p.path / "box")  # A sandbox in the shell must not make the check pass.
    result = p.homelab("lock", "check", check=False)
    assert result.returncode == 1
    assert "homelab.lock is out of date for home/wiki" in result.stderr
    assert ((p.path / "homelab.lock").read_text(), p.document("wiki")) == (lock, output)
