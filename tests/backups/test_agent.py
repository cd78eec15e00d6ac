"""The script that runs beside an app, under busybox, with the real restic and a repository in a folder."""

import contextlib
import json
import os
import shutil
import signal
import subprocess

import pytest

from cdktf_homelab import toolchain
from cdktf_homelab.deploy.health.backups import judge
from cdktf_homelab.objects.backups import WRONG_PASSWORD
from tests.pods.programs import UnavailableError, applets, debian_file
from tests.support import ROOT, eventually, require, unavailable

pytestmark = pytest.mark.live
SCRIPT = ROOT / "constructs/cdktf_homelab/workloads/backup_agent.sh"
MARKER = ".homelab-restore"


class Pod:
    def __init__(self, folder, programs, repository):
        self.volume, self.work, self.log = folder / "volume", folder / "work", folder / "log"
        (self.volume / "lost+found").mkdir(parents=True)
        self.work.mkdir()
        self.shell = [str(programs / "sh"), str(SCRIPT)]
        self.env = {
            "PATH": str(programs),
            "TZ": "UTC",
            "HOMELAB_VOLUME": str(self.volume),
            "HOMELAB_WORK": str(self.work),
            "RESTIC_CACHE_DIR": str(self.work / "cache"),
            "RESTIC_REPOSITORY": str(repository),
            "RESTIC_PASSWORD": "right",
            "EVERY": "3600",
            "KEEP": "--keep-within 24h",
        }

    def run(self, *arguments, **env):
        return subprocess.run(
            [*self.shell, *arguments], env=self.env | env, capture_output=True, text=True, timeout=300
        )

    @contextlib.contextmanager
    def running(self, *arguments):
        with self.log.open("a") as log:
            process = subprocess.Popen([*self.shell, *arguments], env=self.env, stdout=log, start_new_session=True)
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def files(self):
        return {
            str(path.relative_to(self.volume)): path.read_text() for path in self.volume.rglob("*") if path.is_file()
        }

    def backups(self):
        return [item["id"] for item in json.loads(self.run("list").stdout)]


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bin")
    try:
        for applet in set(applets()) - {"flock"}:
            (folder / applet).symlink_to(debian_file("busybox"))
    except UnavailableError as error:
        unavailable(str(error))
    (folder / "restic").symlink_to(toolchain.program("restic"))
    (folder / "flock").symlink_to(require("flock"))  # Alpine's busybox has it, and Debian's does not.
    return folder


FILES = {"a.txt": "one", ".hidden": "two", "deep/er/b c": "three"}


@pytest.fixture(scope="module")
def filled(programs, tmp_path_factory):
    """A repository with one backup of `FILES`."""
    folder = tmp_path_factory.mktemp("filled")
    pod = Pod(folder, programs, folder / "repository")
    assert "no backup yet" in pod.run("restore").stdout
    assert [path.name for path in pod.volume.iterdir()] == ["lost+found"]
    for name, text in FILES.items():
        (pod.volume / name).parent.mkdir(parents=True, exist_ok=True)
        (pod.volume / name).write_text(text)
    (pod.volume / "a.txt").chmod(0o640)
    with pod.running("serve"):
        result = pod.run("now")
    assert result.returncode == 0, result.stderr
    state = judge(pod.log.read_text(), 3600, 0)
    assert state.age is not None
    assert state.cause is None
    return folder / "repository"


@pytest.fixture
def pod(programs, filled, tmp_path):
    return Pod(tmp_path, programs, shutil.copytree(filled, tmp_path / "repository"))


def test_two_pods_that_start_together_fill_a_new_volume_once(pod):
    starts = [subprocess.Popen([*pod.shell, "restore"], env=pod.env, stdout=subprocess.PIPE, text=True) for _ in "ab"]
    said = [start.communicate()[0] for start in starts]
    assert [start.returncode for start in starts] == [0, 0]
    assert sum("Summary: Restored" in text for text in said) == 1
    assert pod.files() == FILES
    assert (pod.volume / "a.txt").stat().st_mode & 0o777 == 0o640
    assert (pod.volume / "lost+found").is_dir()


def test_a_volume_with_data_is_left_alone_without_a_look_at_the_store(pod):
    (pod.volume / "mine").write_text("newer")
    assert pod.run("restore", RESTIC_PASSWORD="wrong").returncode == 0
    assert pod.files() == {"mine": "newer"}


def test_a_wrong_password_keeps_the_app_waiting_until_it_is_mended(pod):
    result = pod.run("restore", RESTIC_PASSWORD="wrong")
    assert result.returncode == WRONG_PASSWORD
    assert "The password does not open the backups" in result.stderr
    assert "The app waits" in result.stderr
    assert pod.run("restore").returncode == 0
    assert pod.files() == FILES


def test_a_backup_that_cannot_be_read_is_not_taken_for_none(pod):
    [snapshot] = (pod.work.parent / "repository/snapshots").iterdir()
    snapshot.chmod(0o600)
    snapshot.write_bytes(b"spoilt" * 50)
    result = pod.run("restore")
    assert result.returncode == 1
    assert "Cannot read the latest backup" in result.stderr


def test_a_restore_that_was_cut_short_is_finished_and_never_backed_up(pod):
    [backup] = pod.backups()
    (pod.volume / "a.txt").write_text("on")
    (pod.volume / "later").write_text("not in the backup")
    pod.run("stage", backup)
    with pod.running("serve"):
        assert "A restore waits" in pod.run("now").stderr

    packs = pod.work.parent / "repository/index"
    packs.rename(packs.with_name("away"))
    assert pod.run("restore").returncode == 1
    assert pod.files()[MARKER].strip() == backup
    packs.with_name("away").rename(packs)
    assert pod.run("restore").returncode == 0
    assert pod.files() == FILES


def test_an_empty_volume_pushes_no_backup_out(pod):
    before = pod.backups()
    with pod.running("serve"):
        assert "nothing to back up" in pod.run("now").stdout
    assert pod.backups() == before


def test_backups_come_by_themselves_and_old_ones_go(pod):
    [old] = pod.backups()
    (pod.volume / "new").write_text("four")
    pod.env |= {"EVERY": "1", "KEEP": "--keep-last 1"}
    with pod.running("serve"):
        eventually(lambda: pod.log.read_text().count("Done.") >= 2)
    assert pod.backups()
    assert old not in pod.backups()


def test_a_dump_stands_in_for_the_volume_and_one_that_fails_is_no_backup(pod):
    (pod.volume / "live").write_text("torn")
    pod.env["DUMPER"] = "homelab-dump-data"
    command = 'echo whole > "$DUMP/live"; test -e "$HOMELAB_VOLUME/up"; true'
    with pod.running("dumper", command), pod.running("serve") as server:
        failed = pod.run("now")
        assert failed.returncode == 1
        assert "The dump command failed with exit code 1" in failed.stderr
        assert "The dump command failed" in judge(pod.log.read_text(), 3600, 0).cause.text
        assert server.poll() is None
        assert len(pod.backups()) == 1
        (pod.volume / "up").touch()
        assert pod.run("now").returncode == 0
    for name in ("live", "up"):
        (pod.volume / name).unlink()
    assert pod.run("restore").returncode == 0
    assert pod.files() == {"live": "whole\n"}
