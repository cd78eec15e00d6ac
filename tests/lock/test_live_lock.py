"""What each release does to live claims, and what `homelab up` stops. The sandbox stands in for a real cluster."""

import shutil

import pytest

pytestmark = pytest.mark.live

CLAIM = "kubernetes_persistent_volume_claim_v1"


def program(space, claims, options=""):
    lines = [
        "from cdktf import App",
        "from cdktf_homelab import AppStack, Site, VolumeClaim",
        "app = App()",
        'site = Site(app, "home", kubeconfig="kubeconfig")',
        *([f'files = AppStack(site, "files", namespace="{space}")'] if claims is not None else []),
        *(f'VolumeClaim(files, "{name}", size="{size}"{options})' for name, size in (claims or {}).items()),
        "app.synth()",
    ]
    return "\n".join(lines)


@pytest.fixture
def real(project, sandbox):
    """A project that does not know it is on the sandbox, so that the lock file and prevent_destroy apply."""
    return project("", files={"kubeconfig": sandbox.kubeconfig.read_text()})


def claims(sandbox, space):
    items = sandbox.list("PersistentVolumeClaim", namespace=space)
    return {item["metadata"]["name"]: item["metadata"]["uid"] for item in items}


def test_stock_cdktf_is_refused_and_each_release_does_what_it_says(real, sandbox):
    space = "lock-release"
    real.write(program(space, {"kept": "1Gi", "deleted": "1Gi", "shrunk": "2Gi", "last": "1Gi"}))
    real.synth()
    real.apply("files")
    before = claims(sandbox, space)

    real.write(program(space, {"shrunk": "1Gi", "last": "1024Mi"}))
    result = real.deploy("files", check=False)
    assert result.returncode != 0
    assert f"the claim {space}/kept" in result.stdout + result.stderr
    assert claims(sandbox, space) == before

    real.homelab("lock", "release", "files", f"{CLAIM}.kept", "--keep")
    real.homelab("lock", "release", "files", f"{CLAIM}.deleted", f"{CLAIM}.shrunk", "--delete")
    real.homelab("up", "--yes")
    after = claims(sandbox, space)
    assert after.pop("shrunk") != before["shrunk"]
    assert after == {"kept": before["kept"], "last": before["last"]}
    assert '"delete"' not in (real.path / "homelab.lock").read_text()

    # The stack leaves the program. Its claims go, but not the namespace of the one that was kept.
    real.write(program(space, None))
    real.homelab("lock", "release", "files", f"{CLAIM}.shrunk", f"{CLAIM}.last", "--delete")
    real.homelab("up", "--yes")
    assert claims(sandbox, space) == {"kept": before["kept"]}
    assert "deletionTimestamp" not in sandbox.get("Namespace", space)["metadata"]
    assert real.tofu("files", "state", "list").stdout == ""


def test_up_stops_what_synth_cannot_see(real, sandbox):
    def stopped():
        result = real.homelab("up", "--yes", check=False)
        assert result.returncode == 1
        assert claims(sandbox, space) == before
        return " ".join((result.stdout + result.stderr).split())

    space = "lock-plan"
    real.write(program(space, {"data": "1Gi"}, ", prevent_destroy=False"))
    real.synth()
    real.apply("files")
    before = claims(sandbox, space)

    real.tofu("files", "taint", f"{CLAIM}.data")
    assert f"keeps PersistentVolumeClaim {space}/data" in real.homelab("up", "--yes").stdout
    assert claims(sandbox, space) == before

    (real.path / "homelab.lock").unlink()
    real.write(program(space, {}))
    assert f"would delete the claim {space}/data" in stopped()

    # A second project adopts the claim, but describes it wrongly. Its lock file has never seen the live one.
    shutil.rmtree(real.path / "state")
    adopting = "from cdktf_homelab import adopt\nadopt(files)\napp.synth()"
    real.write(program(space, {"data": "512Mi"}, ", prevent_destroy=False").replace("app.synth()", adopting))
    real.synth()
    assert "prevent_destroy" in real.apply("files", check=False).stderr
    assert claims(sandbox, space) == before
