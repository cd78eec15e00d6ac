"""Follows the tutorial on real pods: every file, edit and command is taken from its pages.

With HOMELAB_TEST_PICTURE=1, the deploy that fails becomes the README's picture.
"""

import os
import re
import sys
from pathlib import Path

import pytest

from cdktf_homelab.toolchain.settings import cache_folder
from tests.backups.store import ACCESS_KEY, PORT, SECRET_KEY, Store, load_restic
from tests.docs.terminal import Terminal
from tests.pods import images
from tests.pods.cluster import NODE_ADDRESS
from tests.pods.machine import reserved_port
from tests.support import ROOT, require

PAGES = sorted((ROOT / "docs" / "tutorial").glob("*.md"))
PICTURE = ROOT / "docs" / "failed-deploy.svg"
BLOCK = re.compile(r'^```(\w*)(?: title="(.*?)")?\n(.*?)^```', re.S | re.M)
SECRETS = {"backup_access_key": ACCESS_KEY, "backup_secret_key": SECRET_KEY, "backup_password": "open sesame"}
# What differs from run to run: durations, counts of crashes, times, ids of backups, sizes and public keys.
VARYING = re.compile(
    r"\b(\d+m )?\d+ ?(s|seconds?|times|restarts?|bytes)\b|\d{4}-\d\d-\d\d [\d:]+|\b[0-9a-f]{8}\b|age1\w+|─+"
)


@pytest.fixture
def terminal(pods, tmp_path):
    """What the tutorial asks of its reader: a checkout, a cluster and a bucket. The library is not installed yet."""
    home = tmp_path / "home"
    (home / ".kube").mkdir(parents=True)
    (home / ".kube" / "home.yaml").write_text(pods.kubeconfig.read_text())
    (home / "cdktf-homelab").symlink_to(ROOT)
    require("uv")
    own = ("VIRTUAL_ENV", "NO_COLOR", "CI", "SOPS_", "XDG_", "UV_TOOL_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    path = [folder for folder in os.get_exec_path() if folder != str(Path(sys.executable).parent)]
    env |= {
        "PATH": os.pathsep.join([str(home / ".local" / "bin"), *path]),
        "HOMELAB_CACHE": str(cache_folder()),
        "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache"),
        "UV_PYTHON": sys.executable,
        "UV_NO_PROGRESS": "1",
        "TZ": "UTC",
        "UV_CONSTRAINT": str(ROOT / "scripts" / "toolchain" / "requirements-runtime.txt"),
    }
    with reserved_port() as port:
        store = Store(pods.machine, tmp_path / "store", port)
        try:
            store.start()
            pods.load(images.build(), "docker.io/library/busybox:1.37")
            load_restic(pods)
            store.wait()
            yield Terminal(home, env)
        finally:
            store.stop()


def edit(file, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    assert file.read_text().count(old) == 1, old
    file.write_text(file.read_text().replace(old, new))


def steady_lines(text):
    return [" ".join(VARYING.sub("N", line).split()) for line in text.splitlines() if line.strip()]


def differences(shown, printed):
    """Stacks run side by side, so the order of the lines is free. Without `...`, the page must show them all."""
    shown, printed = steady_lines(shown), steady_lines(printed)
    found = [f"not printed: {line}" for line in shown if line not in ("...", *printed)]
    if "..." not in shown:
        found += [f"not shown: {line}" for line in printed if line not in shown]
    return found


def follow(page, terminal):
    """Yields the screen of each command, with the output that the page shows for it."""
    for language, name, text in BLOCK.findall(page.read_text()):
        file = Path(terminal.env["PWD"], name)
        if language == "python":
            file.write_text(text)
        elif language == "diff":
            edit(file, text.replace("https://s3.example.com", f"http://{NODE_ADDRESS}:{PORT}"))
        else:
            assert (language, text[:2]) == ("console", "$ "), f"{page.name} has a block that nothing runs:\n{text}"
            for step in re.split(r"^\$ ", text, flags=re.M)[1:]:
                command, _, shown = step.partition("\n")
                yield terminal.run(command, answer=SECRETS.get(command.split()[-1], "")), shown


def test_the_tutorial_does_what_it_says(terminal):
    failed, wrong = [], []
    for page in PAGES:
        for screen, shown in follow(page, terminal):
            print(f"$ {screen.command}\n{screen.text.plain}")
            wrong += [f"{page.name}, `{screen.command}`: {line}" for line in differences(shown, screen.text.plain)]
            if screen.status:
                assert page.name == "2-break-and-mend.md", f"`{screen.command}` failed"
                failed.append(screen)
    refused, crashed = failed
    if os.environ.get("HOMELAB_TEST_PICTURE"):
        PICTURE.write_text(crashed.svg(), encoding="utf-8")
    assert (refused.status, crashed.status) == (1, 1)
    assert not wrong, "\n".join(wrong)


def test_a_line_that_a_page_invents_or_hides_is_noticed():
    assert differences("web: applied in 4s\n", "web:  applied in 17s") == []
    assert differences("web: applied\n...\n", "Warning\nweb: failed") == ["not printed: web: applied"]
    assert differences("web: applied\n", "Warning\nweb: applied") == ["not shown: Warning"]
