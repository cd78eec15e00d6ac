"""Synth's work grows no faster than the program. It is counted in lines run, so the machine's speed does not matter."""

import sys
from collections import Counter
from pathlib import Path

import pytest
from cdktf import App
from constructs import Construct

import cdktf_homelab
from cdktf_homelab import (
    AppStack,
    Backup,
    BackupTarget,
    CronJob,
    Deployment,
    GeneratedPassword,
    Secret,
    SensitiveVariable,
    VolumeClaim,
    adopt,
)
from tests.helpers import IMAGE, make_site

LIBRARY = str(Path(cdktf_homelab.__file__).parent)
KEY = SensitiveVariable("key")
TARGET = BackupTarget(endpoint="s3.example.net", bucket="safe", access_key=KEY, secret_key=KEY)
BACKUP = Backup(target=TARGET, password=KEY)


def add_app(stack, name):
    group = Construct(stack, name)
    login = Secret(group, name, data={"PASSWORD": GeneratedPassword(group, name)})
    data = VolumeClaim(group, name, size="1Gi")
    web = Deployment(group, name, image="n8nio/n8n", port=80, env_from=[login], mounts={"/data": data})
    web.waive("unpinned-image", reason="It is a test.")
    web.expose(host=name)
    adopt(web, keep_unset=True)
    reports = VolumeClaim(group, f"{name}-reports", size="1Gi", backup=BACKUP)
    CronJob(group, name, schedule="0 3 * * *", image=IMAGE, mounts={"/data": reports})


def synthesize(folder, apps, one_stack):
    app = App(outdir=str(folder / "cdktf.out"))
    site = make_site(app)
    first = AppStack(site, "first")
    for number in range(apps):
        name = f"app{number}"
        add_app(first if one_stack else AppStack(site, name, namespace=first), name)
    app.synth()


def lines_run(folder, apps, one_stack):
    """How often each line of the library runs in a second synth, which has a lock file to compare with."""
    counts = Counter()

    def count(frame, event, _):
        counts[frame.f_code.co_filename, frame.f_lineno] += event == "line"
        return count

    folder.mkdir()
    (folder / "secrets.sops.yaml").write_text("homelab_password_seed: x\n")
    synthesize(folder, apps, one_stack)
    tracer = sys.gettrace()
    sys.settrace(lambda frame, *_: count if frame.f_code.co_filename.startswith(LIBRARY) else None)
    try:
        synthesize(folder, apps, one_stack)
    finally:
        sys.settrace(tracer)
    return counts


@pytest.mark.parametrize("one_stack", [False, True], ids=["one namespace", "one stack"])
def test_each_further_app_costs_the_same(tmp_path, one_stack):
    one, two, three = (lines_run(tmp_path / str(apps), apps, one_stack) for apps in (1, 2, 3))
    assert three.total() > two.total() > one.total()
    growing = [f"{file}:{line}" for file, line in (three - two) - (two - one)]
    assert not growing, "\n".join(growing)
